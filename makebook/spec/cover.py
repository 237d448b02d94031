"""The spec's keys about the cover."""

from typing import Annotated

from makebook.spec.values import (
    FileName,
    Model,
    Switch,
    text,
)


class Cover(Model):
    blurb: Annotated[str, *text(2000, lines=True)] = ""
    """The text on the back."""
    image: FileName = ""
    """A picture to fill the front, in place of the puzzle art."""
    lettering: Switch = True
    """Print the title and author over the image. Turn it off if the image has its own."""
