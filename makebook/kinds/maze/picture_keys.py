"""How a maze section names its outlines, and the pictures at its ends."""

from typing import Annotated

from generator.outlines.shapes import SHAPES
from layouts.art.icons import PAIRS
from makebook.spec.values import ONE_OR_MANY_WORDS, choice

Shapes = Annotated[tuple[Annotated[str, *choice(SHAPES)], ...], ONE_OR_MANY_WORDS]
Icons = Annotated[tuple[Annotated[str, *choice(list(PAIRS))], ...], ONE_OR_MANY_WORDS]
