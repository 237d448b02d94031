"""The spec's keys about the cover."""

from typing import Annotated, Self, get_args

from pydantic import model_validator

from layouts.covers.choices import DesignName
from makebook.limits import PUZZLES
from makebook.spec.asking import Ask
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
        Ask(
            "Design",
            common=True,
            pictures="cover",
            names={"numerals": "Big number", "picture": "Your picture"},
        ),
    ] = None
    """The look of the front. By default the one that suits the book."""
    blurb: Annotated[str, *text(2000, lines=True), Ask("Text on the back", common=True)] = ""
    """A line that starts with - is a bullet point. By default a general description."""
    image: Annotated[FileName, Ask("Front picture", common=True, upload="picture")] = ""
    """A picture for the front."""
    lettering: Annotated[Switch, Ask("Title on the picture")] = True
    """Print the title and author with the image. Turn it off if the image has its own."""
    badge: Annotated[str, *text(30), Ask("Badge", common=True)] = ""
    """An age or a level for the front, such as Ages 4-8."""
    samples: Annotated[
        tuple[int, ...] | None,
        *reads(_samples, _SAMPLES_SCHEMA),
        Ask("Sample puzzles", takes="a list of numbers, or `none`", control="line"),
    ] = None
    """The numbers of up to three puzzles to show, such as "1, 20", the first on the front; or
    "none". By default chosen to suit the book."""
    back_image: Annotated[FileName, Ask("Back picture", upload="picture")] = ""
    """A picture for the back, under the text."""
    spine: Annotated[
        float | None,
        *reads(read_spine, {"type": ["number", "string"]}),
        Ask("Spine width", takes="a length", default="worked out from the pages"),
    ] = None
    """The spine's width from the printer's calculator, such as 0.45in or 11.4mm."""

    @model_validator(mode="after")
    def _has_its_picture(self) -> Self:
        if self.design == "picture" and not self.image:
            raise ValueError("design: picture needs a picture. Add image: with its file's name.")
        return self
