"""Telling the user that the page holds fewer of our words than the level takes."""

from dataclasses import dataclass

from generator.levels import Level
from makebook.kinds.kind import Supply
from makebook.kinds.words.section import WordsSection

_OPENING = "the page cannot hold all the words of this level"
_SLIGHT = 0.2  # of the words: a puzzle that loses no more is still of its level


@dataclass(frozen=True)
class Shortfall:
    """Options carry this from `variations`, which can warn, to `deal_sized`, which knows what was
    cut and must drop it, since it cannot go to a worker."""

    section: WordsSection
    supply: Supply

    def note(self, level: Level, wanted: int, taken: int) -> None:
        """Once for a section, however many puzzles and pupils it has."""
        supply = self.supply
        said = (p for p in supply.warnings.found if _OPENING in p.message)
        if wanted - taken <= _SLIGHT * wanted or any(
            problem.path[:2] == supply.setting[:2] for problem in said
        ):
            return
        fix = "a smaller per_page" if (self.section.per_page or 1) > 1 else "a larger page"
        supply.warn(
            (),
            f"{_OPENING}, so puzzles have fewer, such as {taken} in place of {wanted} at {level}. "
            f"For more, choose {fix}.",
        )
