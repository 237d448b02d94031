"""From a spec's sections to one order for each puzzle of the book."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from generator.levels import Level, level_of
from layouts.drawing import Point
from layouts.pages.slot import nominal_slot
from layouts.style import Style
from makebook import limits
from makebook.edition.model import Record
from makebook.errors import Setting
from makebook.kinds import KINDS
from makebook.kinds.dealing import Dealer
from makebook.kinds.kind import Supply, Variation
from makebook.puzzles.order import Order, recipe_of
from makebook.spec.mixing import AnySection, parts_with_paths
from makebook.spec.models import Spec
from makebook.spec.section import KindSection
from makebook.spec.source import Problems

DEFAULT_COUNT = 6


@dataclass(frozen=True)
class _Part:
    setting: Setting
    keys: KindSection
    variations: list[Variation[Any, Any]]


def share_out(
    spec: Spec,
    seed: int | str,
    style: Style,
    avoided: Sequence[Record],
    supply: Supply,
    problems: Problems,
) -> list[Order]:
    clerk = _Clerk(seed, supply.version, style)
    for number, section in enumerate(spec.sections):
        wanted, parts = parts_with_paths(section, number), list[_Part]()
        for setting, keys in wanted:
            with problems.under(*setting):
                printed = _printed(keys.kind, avoided, clerk.orders, parts)
                own = replace(supply, setting=setting, is_printed=printed)
                parts.append(_Part(setting, keys, KINDS[keys.kind].variations(keys, own)))
        if len(parts) < len(wanted):
            continue
        count = _count(section, parts)
        if len(clerk.orders) + count > limits.PUZZLES:
            problems.add(
                ("sections", number, "count"),
                f"this takes the book past the limit of {limits.PUZZLES:,} puzzles. "
                "Split it into volumes.",
            )
            break
        slot = nominal_slot(spec.page.press, style, section.per_page)
        _warn_of_count(parts, count, replace(supply, setting=("sections", number)))
        with problems.under("sections", number):
            for place, turn, level in _turns(parts, count):
                clerk.take(number, place, parts[place], turn, level, slot)
    return clerk.orders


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


def _count(section: AnySection, parts: list[_Part]) -> int:
    def natural(part: _Part) -> int:
        if part.variations[0].ready:
            return len(part.variations)
        usual = 1 if part.variations[0].personal else -(-DEFAULT_COUNT // len(parts))
        return max(usual, len(part.variations), len(part.keys.levels))

    return section.count or len(parts) * max(map(natural, parts))


def _warn_of_count(parts: list[_Part], count: int, supply: Supply) -> None:
    """Where the user's own puzzles are more or fewer than their turns."""
    for place, part in enumerate(parts):
        own, turns = len(part.variations), len(range(place, count, len(parts)))
        if part.variations[0].ready and own != turns:
            outcome = (
                f"{turns - own} fewer are printed" if own < turns else f"{own - turns} are left out"
            )
            supply.warn(
                ("count",), f"{own} of your puzzles have {turns} places here, so {outcome}."
            )


def _turns(parts: list[_Part], count: int) -> Iterator[tuple[int, int, Level]]:
    """For each puzzle: its part, how many that part has had, and its level."""
    for position in range(count):
        turn, place = divmod(position, len(parts))
        yield (
            place,
            turn,
            ramp(parts[place].keys.levels, turn, len(range(place, count, len(parts)))),
        )


def ramp(levels: tuple[Level, ...], position: int, count: int) -> Level:
    """Levels share the puzzles evenly. Too few puzzles still reach the last level."""
    if 1 < count < len(levels):
        return levels[position * (len(levels) - 1) // (count - 1)]
    return levels[position * len(levels) // count]


class _Clerk:
    """Takes the book's orders in turn, and numbers those of each recipe."""

    def __init__(self, seed: int | str, version: int, style: Style) -> None:
        self.orders: list[Order] = []
        self._seed, self._version, self._style = seed, version, style
        self._dealers = {name: Dealer(seed, name) for name in KINDS}
        self._taken: Counter[str] = Counter()

    def take(
        self, section: int, place: int, part: _Part, turn: int, level: Level, slot: Point
    ) -> None:
        kind, variation = KINDS[part.keys.kind], part.variations[turn % len(part.variations)]
        if not variation.ready:
            options = kind.deal(variation.options, level, self._dealers[kind.name])
            options = kind.sized(part.keys, options, level, slot, self._style)
            variation = replace(variation, options=options)
            recipe = recipe_of(kind.name, level, options)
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
        )
        self.orders.append(order)
        self._taken[recipe] += 1
