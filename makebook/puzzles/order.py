"""The order for one puzzle, and the recipe from which it takes its seed."""

import json
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import Any

from generator.levels import Level
from generator.rng import digest
from layouts.drawing import Point
from layouts.style import Style
from makebook.errors import Setting
from makebook.kinds import KINDS
from makebook.kinds.kind import Variation
from makebook.puzzles.codes import SEED_BITS, Code, encode
from makebook.spec.section import KindSection


@dataclass(frozen=True)
class Order:
    section: int
    part: int  # within a mixed section
    setting: Setting  # where the spec asks for it
    keys: KindSection
    turn: int  # how many puzzles came from these keys before it
    kind: str
    variation: Variation[Any, Any]
    level: Level
    look: Any
    in_ramp: bool
    recipe: str  # empty for the user's own puzzle
    index: int  # among the book's puzzles of this recipe
    book_seed: int | str
    version: int
    caption: str | None
    pupil: int | None

    def seed(self, attempt: int) -> int:
        return digest(str(self.book_seed), self.recipe, self.index, attempt) >> 64 - SEED_BITS

    def code(self, seed: int) -> str:
        settings = changed_options(self.variation.options) | KINDS[self.kind].coded_look(self.look)
        known = None if self.variation.personal else settings
        return encode(Code(self.kind, self.level, seed, known, self.version))

    def rekeyed(self, keys: KindSection, slot: Point, style: Style) -> "Order":
        """As it would print with other keys or in another space. Its recipe stays."""
        kind = KINDS[self.kind]
        options = kind.sized(keys, self.variation.options, self.level, slot, style)
        variation = replace(self.variation, options=options)
        return replace(
            self, keys=keys, variation=variation, look=kind.look_of(keys, options, self.turn)
        )


def changed_options(options: Any) -> dict[str, object]:
    """Defaults are left out, so that a new option changes no recipe. So is a field that is not
    compared: it follows from the others."""
    pairs = ((field, getattr(options, field.name)) for field in fields(options) if field.compare)
    return {field.name: value for field, value in pairs if value != field.default}


@lru_cache(maxsize=1 << 12)
def recipe_of(kind: str, level: Level, options: Any) -> str:
    parts = [kind, level, changed_options(options)]
    return json.dumps(
        parts, sort_keys=True, separators=(",", ":"), default=lambda mask: digest(vars(mask))
    )
