"""From a spec's sections to one order for each puzzle of the book."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from generator.levels import Level, level_of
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
from makebook.puzzles.order import Order, recipe_of
from makebook.spec.mixing import AnySection, parts_with_paths
from makebook.spec.models import Spec
from makebook.spec.section import KindSection
from makebook.spec.source import Problems

DEFAULT_COUNT = 6
_ELSEWHERE = "already in this book, or in one under avoid"


@dataclass(frozen=True)
class _Part:
    setting: Setting
    keys: KindSection
    variations: list[Variation[Any, Any]]
    skipped: int = 0  # of the user's own puzzles, which are printed elsewhere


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
                printed = partial(_printed, keys.kind, avoided, clerk.orders, parts)
                parts.append(_part(keys, replace(supply, setting=setting), printed))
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
        with problems.under("sections", number):
            for place, turn, level in _turns(parts, count):
                clerk.take(number, place, parts[place], turn, level, slot)
    return clerk.orders


def _printed(
    kind: str, avoided: Sequence[Record], orders: Sequence[Order], parts: Sequence[_Part]
) -> set[int]:
    """The identities of this kind's puzzles in earlier books, and of the user's own so far."""
    puzzles = [record.puzzle for record in avoided if record.kind == kind]
    puzzles += [order.variation.ready for order in orders if order.kind == kind]
    puzzles += [v.ready for part in parts if part.keys.kind == kind for v in part.variations]
    return {KINDS[kind].identity(puzzle) for puzzle in puzzles if puzzle}


def _part(keys: KindSection, supply: Supply, printed: Callable[[], set[int]]) -> _Part:
    """Without those of the user's own puzzles that are already printed."""
    kind = KINDS[keys.kind]
    found = kind.variations(keys, supply)
    if not found[0].ready:
        return _Part(supply.setting, keys, found)
    taken, count = printed(), keys.count
    while True:
        new = [variation for variation in found if kind.identity(variation.ready) not in taken]
        skipped = len(found) - len(new)
        if not (count and keys.count) or len(found) < count or len(new) >= keys.count:
            break
        count = keys.count + skipped  # a kind reads no more than the count, so ask for more
        found = kind.variations(keys.model_copy(update={"count": count}), supply)
    if not new:
        raise BadSetting(
            (), f"all of your puzzles here are {_ELSEWHERE}. Supply others, or remove the section."
        )
    if skipped:
        verb = "is" if skipped == 1 else "are"
        supply.warn((), f"{skipped} of your puzzles here {verb} {_ELSEWHERE}, and {verb} skipped.")
    return _Part(supply.setting, keys, new, skipped)


def _count(section: AnySection, parts: list[_Part]) -> int:
    def natural(part: _Part) -> int:
        if part.variations[0].ready:
            return len(part.variations)
        usual = 1 if part.variations[0].personal else -(-DEFAULT_COUNT // len(parts))
        return max(usual, len(part.variations), len(part.keys.levels))

    return section.count or len(parts) * max(map(natural, parts))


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
            besides = f", besides {part.skipped} {_ELSEWHERE}" if part.skipped else ""
            raise BadSetting(
                ("count",),
                f"you supplied only {len(part.variations)} puzzles{besides}. "
                "Lower the count, or leave it out.",
            )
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
