"""Filling a plan's orders so that no puzzle comes twice, and few in disguise."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from layouts.errors import BadSetting
from makebook.edition.model import Edition, Record
from makebook.kinds import KINDS
from makebook.puzzles import turns, turns_v1
from makebook.puzzles.making import Made, Maker
from makebook.puzzles.order import Order
from makebook.puzzles.plan import Plan
from makebook.puzzles.redo import NO_OTHER, Redraw, ratings_around

TRIES_FOR_UNLIKE = 150  # after these, a disguised copy of an earlier puzzle will do
TRIES = 600
TRIES_FOR_ANOTHER = 40
MOST_COMPARED = 10  # new puzzles, for the one that best fits its place in a ramp


def make_edition(plan: Plan, maker: Maker) -> Edition:
    orders, rules = plan.orders, turns_v1 if plan.version == 1 else turns
    book = _Chooser(maker, plan.avoided)
    book.prepare(orders)
    # Each pupil chooses alone, so that a new one changes nobody else's puzzles.
    choosers: dict[int | None, _Chooser] = defaultdict(book.fresh_copy)
    chosen = {}
    for place in rules.sequence(orders):
        order = orders[place]
        chosen[place] = choosers[order.pupil].choose(order, rules.circles(order))
    firsts = _rising(orders, chosen)
    filled = list(zip(orders, firsts))
    # Only now, so that no other puzzle gives way to one of these, or moves in its ramp.
    for redraw in plan.redraws:
        order = orders[place := redraw.place]
        ratings = ratings_around(place, orders, firsts)
        if other := choosers[order.pupil].another(redraw, order, rules.circles(order), ratings):
            filled[place] = other
        else:
            plan.warn(BadSetting(("redo", redraw.entry), NO_OTHER.format(place + 1)))
    records = [_record(place + 1, order, made) for place, (order, made) in enumerate(filled)]
    for (order, _), record in zip(filled, records):
        plan.warn_of_flaw(order, record.puzzle)
    _warn_of_twins(plan, records)
    return Edition(plan.name, plan.seed, plan.settings, records, plan.spec, plan.assets, plan.date)


class _Chooser:
    def __init__(self, maker: Maker, avoided: Sequence[Record]) -> None:
        self._maker = maker
        self._taken = {KINDS[record.kind].identity(record.puzzle) for record in avoided}
        self._avoided_likenesses = {KINDS[r.kind].likeness(r.puzzle) for r in avoided} - {None}
        self._likenesses: set[tuple[Hashable, int]] = set()  # each with a circle that has it
        self._spent: set[Hashable] = set()  # recipes with only disguised copies left

    def fresh_copy(self) -> "_Chooser":
        """Of one that has not yet chosen."""
        fresh = _Chooser(self._maker, ())
        fresh._taken, fresh._avoided_likenesses = set(self._taken), self._avoided_likenesses
        return fresh

    def prepare(self, orders: Sequence[Order]) -> None:
        """Each order's first puzzle that is in no earlier book; a series may share its seed."""
        waiting = [order for order in orders if order.recipe]
        for attempt in range(TRIES_FOR_UNLIKE):
            self._maker.prepare(waiting, attempt, "Making puzzles")
            waiting = [o for o in waiting if self._maker.made(o, attempt).identity in self._taken]

    def choose(self, order: Order, circles: tuple[Hashable, ...]) -> Made:
        """A puzzle that is new to the book and, if it can be, unlike any in these circles."""
        made = self._search(order, circles) if order.recipe else self._maker.made(order, 0)
        self._note(made, circles)
        return made

    def another(
        self,
        redraw: Redraw,
        first: Order,
        circles: tuple[Hashable, ...],
        ratings: tuple[float, float],
    ) -> tuple[Order, Made] | None:
        """New to the book and its earlier draws; if it can be, unlike them and rated in range."""
        found: list[tuple[tuple[bool, float], Order, Made]] = []
        for order in (redraw.order, first):
            for attempt in range(TRIES * redraw.times, TRIES * redraw.times + TRIES_FOR_ANOTHER):
                try:
                    made = self._maker.made(order, attempt)
                except BadSetting:
                    break
                if made.identity not in self._taken:
                    rating = made.puzzle.rating
                    miss = max(ratings[0] - rating, rating - ratings[1], 0)
                    found.append(((self._is_disguised_copy(made, circles), miss), order, made))
                    if not any(found[-1][0]) or len(found) == MOST_COMPARED:
                        break
            if found:
                _, order, made = min(found, key=lambda each: each[0])
                self._note(made, circles)
                return order, made
        return None

    def _note(self, made: Made, circles: tuple[Hashable, ...]) -> None:
        self._taken.add(made.identity)
        if made.likeness is not None:
            self._likenesses.update((circle, made.likeness) for circle in circles)

    def _search(self, order: Order, circles: tuple[Hashable, ...]) -> Made:
        fallback = None
        for attempt in range(TRIES):
            made = self._maker.made(order, attempt)
            if made.identity not in self._taken:
                if not self._is_disguised_copy(made, circles):
                    return made
                fallback = fallback or made
            if fallback and (attempt >= TRIES_FOR_UNLIKE or (order.recipe, circles) in self._spent):
                self._spent.add((order.recipe, circles))
                return fallback
        raise BadSetting(
            (*order.setting, "count"),
            f"there are too few different {order.level} puzzles of this sort: only {order.index} "
            "could be found, and none may appear twice. Lower the count, or use a larger size.",
        )

    def _is_disguised_copy(self, made: Made, circles: tuple[Hashable, ...]) -> bool:
        return made.likeness in self._avoided_likenesses or any(
            (circle, made.likeness) in self._likenesses for circle in circles
        )


def _rising(orders: Sequence[Order], chosen: dict[int, Made]) -> list[Made]:
    """In the book's order, with the like puzzles of each ramp in order of rating."""
    made = [chosen[place] for place in range(len(orders))]
    ramps = defaultdict(list)
    for place, order in enumerate(orders):
        if order.in_ramp and order.recipe:
            ramps[order.pupil, order.setting, order.recipe].append(place)
    for places in ramps.values():
        for place, source in zip(places, sorted(places, key=lambda n: chosen[n].puzzle.rating)):
            made[place] = chosen[source]
    return made


def _warn_of_twins(plan: Plan, records: Sequence[Record]) -> None:
    sets, owners = defaultdict(list), defaultdict(list)
    for record in records:
        if record.pupil is not None:
            sets[record.pupil].append(record.stored)
    for pupil, puzzles in sets.items():
        owners[tuple(puzzles)].append(plan.settings.pupils[pupil].name)
    if twins := next((names for names in owners.values() if len(names) > 1), None):
        reason = "get the same puzzles, for there are few of this sort. Add a larger puzzle."
        plan.warn(BadSetting(("pupils",), f"{' and '.join(twins[:2])} {reason}"))


def _record(number: int, order: Order, made: Made) -> Record:
    return Record(
        number,
        order.kind,
        order.level,
        order.code(made.seed),
        order.section,
        order.part,
        made.puzzle,
        order.look,
        made.stored,
        order.caption,
        order.pupil,
    )
