"""Generating and verifying single puzzles, each only once."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.errors import BrokenPuzzle, Impossible
from generator.levels import Level
from generator.rng import Rng
from layouts.errors import BadSetting
from makebook.errors import BuildError
from makebook.files.json_data import canonical
from makebook.kinds import KINDS
from makebook.puzzles.codes import SEED_BITS
from makebook.puzzles.order import Order
from makebook.workers import Workers

REDRAWS = 100  # of a flawed puzzle


class Job(NamedTuple):
    kind: str
    options: Any
    level: Level
    seed: int
    version: int


class Made(NamedTuple):
    puzzle: Any
    seed: int  # for its code
    identity: int
    likeness: int | None
    stored: str  # as the edition holds it; workers write this, to spare the main process
    refusal: BadSetting | None = None  # of a sample that could not be made, and has no puzzle


Cache = dict[Job, Made | Impossible]


def job_for(order: Order, seed: int) -> Job:
    return Job(order.kind, order.variation.options, order.level, seed, order.version)


def generated(job: Job) -> Any:
    """A flawed puzzle is drawn again from the same seed, so that its code still gives it."""
    kind, rng = KINDS[job.kind], Rng(job.seed)
    kept = job.version == 1 and kind.keeps_flaws_v1(job.options)
    for draws_left in reversed(range(REDRAWS)):
        puzzle = kind.generate(job.options, job.level, rng, job.version)
        if kept or not (flaw := kind.flaw(puzzle, job.options)):
            break
        if not draws_left:
            raise Impossible(str(flaw.setting[0]), flaw.reason)
    prove(job.kind, puzzle)
    return puzzle


def prove(name: str, puzzle: Any) -> None:
    try:
        KINDS[name].verify(puzzle)
    except BrokenPuzzle as fault:
        raise BuildError(
            f"A {name} puzzle failed its check ({fault}), so nothing was printed. "
            "This is a fault in makebook: please report it with your spec and seed."
        ) from None


def _made(name: str, puzzle: Any, seed: int | None) -> Made:
    kind = KINDS[name]
    identity, stored = kind.identity(puzzle), canonical(kind.to_json(puzzle))
    seed = identity >> 64 - SEED_BITS if seed is None else seed
    return Made(puzzle, seed, identity, kind.likeness(puzzle), stored)


def _make(job: Job) -> Made | Impossible:
    try:
        return _made(job.kind, generated(job), job.seed)
    except Impossible as refusal:
        return refusal


@dataclass
class Maker:
    """`cache` may outlive a build, so that unchanged puzzles are not made again."""

    workers: Workers
    cache: Cache = field(default_factory=dict)

    def prepare(self, orders: Sequence[Order], attempt: int, label: str) -> None:
        """Have the workers make what `made` will be asked for."""
        jobs = [job_for(order, order.seed(attempt)) for order in orders if order.recipe]
        new = [job for job in jobs if job not in self.cache]
        outcomes = self.workers.map(_make, new, label, already=len(jobs) - len(new))
        self.cache.update(zip(new, outcomes, strict=True))

    def missing(self, orders: Sequence[Order]) -> int:
        """How many of these have not been made yet."""
        return sum(job_for(o, o.seed(0)) not in self.cache for o in orders if o.recipe)

    def made(self, order: Order, attempt: int) -> Made:
        self.workers.stop_if_cancelled()
        if own := order.variation.ready:
            prove(order.kind, own)
            return _made(order.kind, own, None)
        if (job := job_for(order, order.seed(attempt))) not in self.cache:
            self.cache[job] = _make(job)
        if isinstance(outcome := self.cache[job], Impossible):
            raise BadSetting((*order.setting, outcome.option), outcome.reason)
        return outcome

    def samples(self, orders: Sequence[Order]) -> list[Made]:
        """For each order, the first puzzle of its recipe: enough to try the layout, which
        reports those that could not be made together with its own faults."""
        firsts = {o.recipe or o.index: o for o in orders if not (o.recipe and o.index)}
        self.prepare(list(firsts.values()), 0, "Trying the layout")
        made: dict[object, Made] = {}
        for key, order in firsts.items():
            try:
                made[key] = self.made(order, 0)
            except BadSetting as fault:
                made[key] = Made(None, 0, 0, None, "", fault)
        return [made[order.recipe or order.index] for order in orders]
