"""The spec's colours."""

import re
from typing import Annotated

from PIL import ImageColor

from makebook.spec.asking import Ask
from makebook.spec.values import Model, reads
from makebook.words import shown


def _colour(value: object) -> str:
    typed = str(value).strip().lower().replace(" ", "")
    try:
        return (
            "#"
            + bytes(
                ImageColor.getrgb(f"#{typed}" if re.fullmatch("[0-9a-f]{6}", typed) else typed)[:3]
            ).hex()
        )
    except ValueError:
        raise ValueError(
            f'{shown(value)} is not a colour. Write a name such as teal, or "#0f8b8d" in quotes.'
        ) from None


Colour = Annotated[str, *reads(_colour, {"type": "string"}), Ask(control="colour")] | None


class Colours(Model):
    accent: Annotated[Colour, Ask("Accent colour", common=True, default="the style's own")] = None
    """Headings, numbers and tints. With black ink, colours show only on the cover."""
    ink: Annotated[Colour, Ask("Text and line colour", default="the style's own")] = None
    """Text, walls and grids."""
    answer: Annotated[Colour, Ask("Answer colour", default="the style's own")] = None
    """Answer paths."""
    cover: Annotated[Colour, Ask("Cover colour")] = None
    """The cover's background. By default the accent, if you set one."""
    highlight: Annotated[Colour, Ask("Cover highlight colour", default="the style's own")] = None
    """The cover's band and badge."""
