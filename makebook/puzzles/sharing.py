"""From a spec's sections to one order for each puzzle of the book."""

from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate
from typing import Any

from generator.levels import Level, ramp
from layouts.pages.slot import nominal_slot
from makebook import limits
from makebook.edition.model import Record
from makebook.kinds import KINDS
from makebook.kinds.kind import Supply
from makebook.puzzles.clerk import Clerk, Part
from makebook.puzzles.order import Order
from makebook.puzzles.personal import personal_keys
from makebook.puzzles.settings import book_topic
from makebook.spec.insert import InsertSection
from makebook.spec.mixing import parts_with_paths
from makebook.spec.models import Spec
from makebook.spec.section import KindSection, Section
from makebook.spec.source import Problems

DEFAULT_COUNT = 6


def share_out(
    spec: Spec,
    clerk: Clerk,
    avoided: Sequence[Record],
    supply: Supply,
    problems: Problems,
    room: int,
) -> list[Order]:
    """The orders of a book, or of one pupil's sheets: `room` of them at most."""
    for number, section in enumerate(spec.sections):
        if isinstance(section, InsertSection):
            continue
        wanted, parts = parts_with_paths(section, number), list[Part]()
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
                parts.append(Part(setting, personal, variations, captions, bool(keys.caption), own))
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
    parts: list[Part],
    levels: list[Level],
    clerk: Clerk,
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
    kind: str, avoided: Sequence[Record], orders: Sequence[Order], parts: Sequence[Part]
) -> Callable[[Any], bool]:
    """Knows this kind's puzzles in earlier books, and the user's own so far."""

    @cache
    def identities() -> set[int]:
        puzzles = [record.puzzle for record in avoided if record.kind == kind]
        puzzles += [order.variation.ready for order in orders if order.kind == kind]
        puzzles += [v.ready for part in parts if part.keys.kind == kind for v in part.variations]
        return {KINDS[kind].identity(puzzle) for puzzle in puzzles if puzzle}

    return lambda puzzle: KINDS[kind].identity(puzzle) in identities()


def _natural_count(parts: list[Part], as_written: list[KindSection]) -> int:
    """It does not depend on a pupil's level."""

    def natural(part: Part, keys: KindSection) -> int:
        if keys.dealt_ahead or part.variations[0].ready:
            return len(part.variations)
        usual = 1 if part.variations[0].personal else -(-DEFAULT_COUNT // len(parts))
        return max(usual, len(part.variations), len(keys.levels))

    return len(parts) * max(map(natural, parts, as_written))


def _warn_of_count(parts: list[Part], count: int, supply: Supply) -> None:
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


def _level(parts: list[Part], position: int, count: int) -> Level:
    turn, place = divmod(position, len(parts))
    if isinstance(counts := parts[place].keys.difficulty, dict):
        return list(counts)[bisect(list(accumulate(counts.values())), position)]
    return ramp(parts[place].keys.levels, turn, len(range(place, count, len(parts))))
