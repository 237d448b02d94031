"""Filling the plan's orders with verified puzzles, none of them twice."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from generator.errors import BrokenPuzzle, Impossible
from generator.levels import Level
from generator.rng import Rng
from layouts.errors import BadSetting
from makebook.codes import SEED_BITS
from makebook.edition import Record, canonical
from makebook.errors import BuildError
from makebook.kinds import KINDS
from makebook.plan import Order
from makebook.workers import Workers

TRIES_FOR_UNLIKE = 150  # after these, a disguised copy of an earlier puzzle will do
TRIES = 600


class Job(NamedTuple):
    kind: str
    options: Any
    level: Level
    seed: int


class Made(NamedTuple):
    puzzle: Any
    identity: int
    likeness: int | None
    stored: str  # as the edition holds it; workers write this, to spare the main process


Cache = dict[Job, Made | Impossible]


def make(job: Job) -> Made | Impossible:
    try:
        return checked(job.kind, KINDS[job.kind].generate(job.options, job.level, Rng(job.seed)))
    except Impossible as refusal:
        return refusal


def checked(name: str, puzzle: Any) -> Made:
    kind = KINDS[name]
    prove(name, puzzle)
    return Made(
        puzzle, kind.identity(puzzle), kind.likeness(puzzle), canonical(kind.to_json(puzzle))
    )


def prove(name: str, puzzle: Any) -> None:
    try:
        KINDS[name].verify(puzzle)
    except BrokenPuzzle as fault:
        raise BuildError(
            f"A {name} puzzle failed its check ({fault}), so nothing was printed. "
            "This is a fault in makebook: please report it with your spec and seed."
        ) from None


@dataclass
class Maker:
    """`cache` may outlive a build, so that unchanged puzzles are not made again."""

    seed: int | str
    workers: Workers
    cache: Cache = field(default_factory=dict)

    def stand_ins(self, orders: Sequence[Order]) -> list[Record]:
        """The first puzzle of each recipe in the place of all: enough to try the layout."""
        firsts = {order.recipe: order for order in orders if order.recipe and not order.index}
        self._prefetch([self._job(order, 0) for order in firsts.values()], "Trying the layout")
        records: dict[object, Record] = {}
        keys = [(order.setting, order.recipe or order.index) for order in orders]
        for key, order in zip(keys, orders):
            if key not in records:
                ready = order.variation.ready
                made = Made(ready, 0, None, "") if ready else self._made(firsts[order.recipe], 0)
                records[key] = self._record(0, order, made, order.index)
        return [replace(records[key], number=number) for number, key in enumerate(keys, 1)]

    def fill(self, orders: Sequence[Order], avoided: Iterable[Record]) -> list[Record]:
        seen: set[int | None] = set()
        for record in avoided:
            seen |= {
                KINDS[record.kind].identity(record.puzzle),
                KINDS[record.kind].likeness(record.puzzle),
            }
        seen.discard(None)
        waiting, attempt = [order for order in orders if order.recipe], 0
        while (
            waiting and attempt < TRIES_FOR_UNLIKE
        ):  # a series may share its seed with every volume
            self._prefetch([self._job(order, attempt) for order in waiting], "Making puzzles")
            waiting = [order for order in waiting if self._made(order, attempt).identity in seen]
            attempt += 1

        # The earliest of a recipe choose first, so that more puzzles or sections change none.
        spent: set[str] = set()
        chosen: dict[int, tuple[Made, int]] = {}
        for place in sorted(
            range(len(orders)),
            key=lambda n: (bool(orders[n].recipe), orders[n].index, orders[n].recipe),
        ):
            made, seed = self._choose(orders[place], seen, spent)
            seen |= {made.identity, made.likeness} - {None}
            chosen[place] = made, seed

        ramps = defaultdict(list)
        for place, order in enumerate(orders):
            if len(order.keys.levels) > 1 and order.recipe:
                ramps[order.setting, order.recipe].append(place)
        for places in ramps.values():
            chosen |= dict(
                zip(places, sorted((chosen[n] for n in places), key=lambda c: c[0].puzzle.rating))
            )
        return [
            self._record(place + 1, order, *chosen[place]) for place, order in enumerate(orders)
        ]

    def _choose(self, order: Order, seen: set[int | None], spent: set[str]) -> tuple[Made, int]:
        """`spent` are the recipes that have only disguised copies left to give."""
        if order.variation.ready:
            made = checked(order.keys.kind, order.variation.ready)
            if made.identity in seen:
                reason = (
                    "one of your puzzles here is also in an earlier section, or in a "
                    "book under avoid. Remove it."
                )
                raise BadSetting(order.setting, reason)
            return made, made.identity >> 64 - SEED_BITS
        fallback = None
        for attempt in range(TRIES):
            made = self._made(order, attempt)
            if made.identity not in seen:
                found = made, order.seed(self.seed, attempt)
                if made.likeness not in seen:
                    return found
                fallback = fallback or found
            if fallback and (attempt >= TRIES_FOR_UNLIKE or order.recipe in spent):
                spent.add(order.recipe)
                return fallback
        raise BadSetting(
            (*order.setting, "count"),
            f"there are too few different {order.level} puzzles of this sort: only {order.index} "
            "could be found, and none may appear twice. Lower the count, or use a larger size.",
        )

    def _job(self, order: Order, attempt: int) -> Job:
        return Job(
            order.keys.kind, order.variation.options, order.level, order.seed(self.seed, attempt)
        )

    def _prefetch(self, jobs: list[Job], label: str) -> None:
        new = [job for job in jobs if job not in self.cache]
        made = self.workers.map(make, new, label, already=len(jobs) - len(new))
        self.cache.update(zip(new, made, strict=True))

    def _made(self, order: Order, attempt: int) -> Made:
        job = self._job(order, attempt)
        if isinstance(made := self.cache.get(job) or make(job), Impossible):
            raise BadSetting((*order.setting, made.option), made.reason)
        return made

    def _record(self, number: int, order: Order, made: Made, seed: int) -> Record:
        where = (order.section, order.part)
        return Record(
            number, order.keys.kind, order.level, order.code(seed), *where, made.puzzle, made.stored
        )
