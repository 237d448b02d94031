"""The spec's colours."""

import re
from typing import Annotated

from PIL import ImageColor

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


Colour = Annotated[str, *reads(_colour, {"type": "string"})] | None


class Colours(Model):
    accent: Colour = None
    """Headings, numbers and tints."""
    ink: Colour = None
    """Text, walls and grids."""
    answer: Colour = None
    """Answer paths."""
    cover: Colour = None
    """The cover's background. By default the accent, if you set one."""
    highlight: Colour = None
    """The cover's band and badge."""
