"""What the user should know of the pictures that were dealt."""

from collections.abc import Iterable

from generator.levels import LEVELS
from generator.nonogram.draft import is_drawn
from generator.nonogram.fit import fit
from makebook.kinds.kind import Supply
from makebook.kinds.nonogram.dealing import Choice, Deal
from makebook.kinds.nonogram.section import NonogramSection
from makebook.kinds.nonogram.sketches import sketches_of
from makebook.kinds.nonogram.suiting import objection
from makebook.kinds.pictures.choosing import is_own


def warn_of_left_out(deal: Deal, supply: Supply) -> None:
    for art, (size, level) in deal.passed_over.items():
        if is_own(art) and art.name not in deal.shown:
            reason = objection(art, size, level)
            supply.warn((), f"your picture {art.name} is left out of nonogram puzzles: {reason}")


def warn_of_repeats(deal: Deal, section: NonogramSection, supply: Supply) -> None:
    if len(deal.shown) == deal.shown.total():
        return
    ways = ["lower the count"]
    if section.size:
        ways.append("remove size")
    if section.topic:
        ways.append("use more topics or pictures")
    if {"easy", "medium"}.isdisjoint(supply.levels):
        ways.append("mix in easy and medium puzzles")
    supply.warn(
        ("count",),
        f"too few pictures suit the level and size, so these {deal.shown.total()} nonograms show "
        f"only {len(deal.shown)}. A picture that comes again is a different puzzle. For fewer "
        f"repeats, {', or '.join(ways)}.",
    )


def warn_of_mends(chosen: Iterable[Choice], supply: Supply) -> None:
    """In pixel art, where the user chose every square."""
    for art, size, level in (choice for choice in chosen if is_own(choice[0])):
        sketch = sketches_of(art, size)[0]
        if not (is_drawn(sketch) and (draft := fit(sketch, LEVELS.index(level)))):
            continue
        squares = sorted(draft.changes or (square for square, _ in draft.givens))
        places = "; ".join(f"row {s // size[0] + 1}, column {s % size[0] + 1}" for s in squares)
        if places:
            outcome = "changes" if draft.changes else "gives away"
            supply.warn(
                (),
                f"your picture {art.name} cannot be solved without a guess as it is drawn, so "
                f"its {size[0]}x{size[1]} puzzle {outcome} {places}. "
                "To choose for yourself, draw it differently there.",
            )
