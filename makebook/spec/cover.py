"""The spec's keys about the cover."""

from typing import Annotated, Self, get_args

from pydantic import model_validator

from layouts.covers.choices import DesignName
from makebook.limits import PUZZLES
from makebook.spec.lengths import read_spine
from makebook.spec.values import (
    FileName,
    Model,
    Switch,
    choice,
    integer,
    listed_words,
    reads,
    text,
)

MOST_SAMPLES = 3
_SAMPLES_SCHEMA = {"type": ["array", "integer", "string", "boolean"], "examples": [[1, 20], "none"]}


def _samples(value: object) -> tuple[int, ...]:
    if str(value).strip().lower() in ("none", "false", "no", "off", "0"):
        return ()
    try:
        numbers = tuple(dict.fromkeys(integer(n, 1, PUZZLES) for n in listed_words(value)))
    except ValueError as error:
        raise ValueError(f"{error} Samples are puzzles' numbers, as in [1, 20], or none.") from None
    if len(numbers) > MOST_SAMPLES:
        raise ValueError(f"a cover has room for {MOST_SAMPLES} samples. Choose fewer.")
    return numbers


class Cover(Model):
    design: Annotated[
        DesignName | None,
        *choice(get_args(DesignName), large_print="calm", image="picture", number="numerals"),
    ] = None
    """The look of the front. Without it, makebook takes the one that suits the book."""
    blurb: Annotated[str, *text(2000, lines=True)] = ""
    """The text on the back. A line that starts with - is a bullet point."""
    image: FileName = ""
    """A picture for the front."""
    lettering: Switch = True
    """Print the title and author with the image. Turn it off if the image has its own."""
    badge: Annotated[str, *text(30)] = ""
    """An age or a level for the front, such as Ages 4-8."""
    samples: Annotated[tuple[int, ...] | None, *reads(_samples, _SAMPLES_SCHEMA)] = None
    """The numbers of up to three puzzles to show, the first on the front; or none."""
    back_image: FileName = ""
    """A picture for the back, under the blurb."""
    spine: Annotated[float | None, *reads(read_spine, {"type": ["number", "string"]})] = None
    """The spine's width from the printer's calculator, such as 0.45in or 11.4mm."""

    @model_validator(mode="after")
    def _has_its_picture(self) -> Self:
        if self.design == "picture" and not self.image:
            raise ValueError("design: picture needs a picture. Add image: with its file's name.")
        return self
