"""From a spec's sections to one order for each puzzle of the book."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate
from typing import Any

from generator.levels import Level, level_of, ramp
from generator.rng import digest
from layouts.drawing import Point
from layouts.errors import BadSetting
from layouts.pages.slot import nominal_slot
from layouts.style import Style
from makebook import limits
from makebook.edition.model import Record
from makebook.errors import Setting
from makebook.kinds import KINDS
from makebook.kinds.dealing import Dealer
from makebook.kinds.kind import Supply, Variation
from makebook.puzzles.class_list import Member
from makebook.puzzles.order import Order, recipe_of
from makebook.puzzles.personal import personal_keys
from makebook.puzzles.settings import book_topic
from makebook.spec.insert import InsertSection
from makebook.spec.mixing import parts_with_paths
from makebook.spec.models import Spec
from makebook.spec.section import KindSection, Section
from makebook.spec.source import Problems

DEFAULT_COUNT = 6


@dataclass(frozen=True)
class _Part:
    setting: Setting
    keys: KindSection
    variations: list[Variation[Any, Any]]
    captions: tuple[str, ...]
    has_own_captions: bool  # which cycle with its turns, and not with the section's puzzles
    supply: Supply


def share_out(
    spec: Spec,
    clerk: "Clerk",
    avoided: Sequence[Record],
    supply: Supply,
    problems: Problems,
    room: int,
) -> list[Order]:
    """The orders of a book, or of one pupil's sheets: `room` of them at most."""
    for number, section in enumerate(spec.sections):
        if isinstance(section, InsertSection):
            continue
        wanted, parts = parts_with_paths(section, number), list[_Part]()
        count = section.count or len(section.counted_levels)
        slot = nominal_slot(spec.page.press, clerk.style, section.per_page)
        supply = replace(supply, slot=slot, smallest_type=clerk.style.sizes.smallest)
        for setting, keys in wanted:
            with problems.under(*setting):
                printed = _printed(keys.kind, avoided, clerk.orders, parts)
                usual = -(-DEFAULT_COUNT // len(wanted))
                own = replace(supply, setting=setting, is_printed=printed, usual_count=usual)
                personal = _dressed(personal_keys(keys, clerk.member, own), section, spec)
                if keys.dealt_ahead:  # only to learn how many it needs, whatever a pupil's level
                    plain = personal.model_copy(update={"difficulty": keys.difficulty})
                    unheard = replace(own, warnings=Problems(problems.source))
                    variations = [] if count else KINDS[keys.kind].variations(plain, unheard)
                else:
                    variations = KINDS[keys.kind].variations(personal, own)
                captions = keys.caption or section.caption
                parts.append(
                    _Part(setting, personal, variations, captions, bool(keys.caption), own)
                )
        if len(parts) < len(wanted):
            continue
        count = count or _natural_count(parts, [keys for _, keys in wanted])
        if len(clerk.orders) + count > room:
            problems.add(
                ("sections", number, "count"),
                f"this takes the book past the limit of {limits.PUZZLES:,} puzzles. "
                "Split it into volumes.",
            )
            break
        levels = [_level(parts, position, count) for position in range(count)]
        if not _deal_ahead(parts, levels, clerk, problems):
            continue
        _warn_of_count(parts, count, replace(supply, setting=("sections", number)))
        with problems.under("sections", number):
            for position, level in enumerate(levels):
                clerk.take(number, parts, position, level, slot)
    return clerk.orders


def _deal_ahead(
    parts: list[_Part],
    levels: list[Level],
    clerk: "Clerk",
    problems: Problems,
) -> bool:
    """Gives a variation for each of its puzzles to a part that asks. False if one is refused."""
    known = len(problems.found)
    for place, part in enumerate(parts):
        if part.keys.dealt_ahead and (own := tuple(levels[place :: len(parts)])):
            with problems.under(*part.setting):
                told = replace(part.supply, levels=own, dealer=clerk.dealers[part.keys.kind])
                variations = KINDS[part.keys.kind].variations(part.keys, told)
                parts[place] = replace(part, variations=variations)
        elif part.keys.dealt_ahead:
            part.supply.warn((), "the section's count leaves this no puzzle. Raise the count.")
    return len(problems.found) == known


def _dressed(keys: KindSection, section: Section, spec: Spec) -> KindSection:
    """With the topic and pictures that it takes from its section or its book."""
    topic = keys.topic or section.topic or book_topic(spec)
    return keys.model_copy(update={"topic": topic, "picture": keys.picture or section.picture})


def _printed(
    kind: str, avoided: Sequence[Record], orders: Sequence[Order], parts: Sequence[_Part]
) -> Callable[[Any], bool]:
    """Knows this kind's puzzles in earlier books, and the user's own so far."""

    @cache
    def identities() -> set[int]:
        puzzles = [record.puzzle for record in avoided if record.kind == kind]
        puzzles += [order.variation.ready for order in orders if order.kind == kind]
        puzzles += [v.ready for part in parts if part.keys.kind == kind for v in part.variations]
        return {KINDS[kind].identity(puzzle) for puzzle in puzzles if puzzle}

    return lambda puzzle: KINDS[kind].identity(puzzle) in identities()


def _natural_count(parts: list[_Part], as_written: list[KindSection]) -> int:
    """It does not depend on a pupil's level."""

    def natural(part: _Part, keys: KindSection) -> int:
        if keys.dealt_ahead or part.variations[0].ready:
            return len(part.variations)
        usual = 1 if part.variations[0].personal else -(-DEFAULT_COUNT // len(parts))
        return max(usual, len(part.variations), len(keys.levels))

    return len(parts) * max(map(natural, parts, as_written))


def _warn_of_count(parts: list[_Part], count: int, supply: Supply) -> None:
    """Where the user's own puzzles are more or fewer than their turns."""
    for place, part in enumerate(parts):
        own, turns = len(part.variations), len(range(place, count, len(parts)))
        if own and part.variations[0].ready and own != turns:
            outcome = (
                f"{turns - own} fewer are printed" if own < turns else f"{own - turns} are left out"
            )
            supply.warn(
                ("count",), f"{own} of your puzzles have {turns} places here, so {outcome}."
            )


def _level(parts: list[_Part], position: int, count: int) -> Level:
    turn, place = divmod(position, len(parts))
    if isinstance(counts := parts[place].keys.difficulty, dict):
        return list(counts)[bisect(list(accumulate(counts.values())), position)]
    return ramp(parts[place].keys.levels, turn, len(range(place, count, len(parts))))


class Clerk:
    """Takes the orders of a book or of one pupil in turn, and numbers those of each recipe."""

    def __init__(
        self, seed: int | str, version: int, style: Style, member: Member | None, pupil: int | None
    ) -> None:
        """`member` is whom they are for; `pupil` their place in the class, if this is one."""
        self.orders: list[Order] = []
        self.style, self.member, self._pupil = style, member, pupil
        if member and pupil is not None:  # not from that place, so that a new pupil changes nobody
            seed = digest(str(seed), member.pupil.name, member.pupil.namesakes)
        self._seed, self._version = seed, version
        self.dealers = {name: Dealer(seed, name) for name in KINDS}
        self._taken: Counter[str] = Counter()
        self._parts: dict[Setting, tuple[_Part, Point]] = {}  # each with its slot

    def take(
        self, section: int, parts: list[_Part], position: int, level: Level, slot: Point
    ) -> None:
        turn, place = divmod(position, len(parts))
        part = parts[place]
        kind, variation = KINDS[part.keys.kind], part.variations[turn % len(part.variations)]
        if not variation.ready:
            level = variation.level or level
            variation = self._dealt(part, variation, level, slot)
            recipe = recipe_of(kind.name, level, variation.options)
        elif turn < len(part.variations):
            level, recipe = level_of(variation.ready.rating), ""
        else:
            return
        order = Order(
            section,
            place,
            part.setting,
            part.keys,
            turn,
            kind.name,
            variation,
            level,
            kind.look_of(part.keys, variation.options, turn),
            len(part.keys.levels) > 1,
            recipe,
            self._taken[recipe],
            self._seed,
            self._version,
            self._caption(part, turn if part.has_own_captions else position),
            self._pupil,
        )
        self.orders.append(order)
        self._parts[part.setting] = part, slot
        self._taken[recipe] += 1

    def again(self, order: Order) -> Order:
        """With the next words or pictures. Asked once all are taken, it changes no other's."""
        (part, slot), kind = self._parts[order.setting], KINDS[order.kind]
        variation = part.variations[order.turn % len(part.variations)]
        if part.keys.dealt_ahead and part.keys.redealt and not part.keys.picture:
            unheard, dealer = Problems(part.supply.warnings.source), self.dealers[kind.name]
            told = replace(part.supply, levels=(order.level,), dealer=dealer, warnings=unheard)
            with suppress(BadSetting):
                fresh = kind.variations(part.keys, told)[0]
                variation = fresh if fresh.level in (None, order.level) else variation
        variation = self._dealt(part, variation, order.level, slot)
        return replace(
            order,
            variation=variation,
            look=kind.look_of(part.keys, variation.options, order.turn),
            recipe=recipe_of(kind.name, order.level, variation.options),
        )

    def _dealt(
        self, part: _Part, variation: Variation[Any, Any], level: Level, slot: Point
    ) -> Variation[Any, Any]:
        kind = KINDS[part.keys.kind]
        options = kind.deal(variation.options, level, self.dealers[kind.name])
        options = kind.sized(part.keys, options, level, slot, self.style)
        return replace(variation, options=kind.deal_sized(options, level, self.dealers[kind.name]))

    def _caption(self, part: _Part, turn: int) -> str | None:
        if not part.captions:
            return None
        caption = part.captions[turn % len(part.captions)]
        return self.member.pupil.fill(caption) if self.member else caption
