"""A section that is pages of the user's own, not puzzles."""

from typing import Annotated, ClassVar, Self, get_args

from pydantic import model_validator

from layouts.errors import BadSetting
from layouts.pages.manuscript import InsertKind
from makebook.spec import values
from makebook.spec.asking import About, Ask
from makebook.spec.values import FileName, Line, Model, Switch, choice, whole

# The keys that each sort of page can use, beside count.
_USES = {
    "text": ("title", "text"),
    "image": ("title", "text", "image", "fill"),
    "blank": (),
    "notes": ("title",),
    "divider": ("title", "text", "image"),
}
_NEEDS = {"text": "text", "image": "image"}


class InsertSection(Model):
    """Text, a picture, a divider, lines for notes or a blank page."""

    about: ClassVar[About] = About("A page of your own")

    page: Annotated[
        InsertKind,
        *choice(get_args(InsertKind), picture="image", photo="image"),
        Ask("Sort of page", common=True, names={"image": "Picture", "notes": "Lines for notes"}),
    ]
    """A divider is a title page for the section that follows."""
    title: Annotated[Line, Ask("Heading", common=True)] = ""
    """Its heading. A divider without one takes that of the next section."""
    text: Annotated[str, *values.text(30_000, lines=True), Ask("Text", common=True)] = ""
    """Each line is a paragraph. Under a picture it is the caption."""
    image: Annotated[FileName, Ask("Picture", common=True, upload="picture")] = ""
    """For a picture page or a divider."""
    fill: Annotated[Switch, Ask("Fill the page")] = False
    """Crop the picture to cover the whole page."""
    count: Annotated[int, *whole(1, 100), Ask("How many")] = 1
    """How many such pages."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if (needed := _NEEDS.get(self.page)) and not getattr(self, needed):
            raise BadSetting(("page",), f"this page needs its {needed}. Add a line {needed}: ...")
        for key in ("title", "text", "image", "fill"):
            if getattr(self, key) and key not in _USES[self.page]:
                others = " or ".join(name for name, keys in _USES.items() if key in keys)
                raise BadSetting(
                    (key,), f"page: {self.page} has no {key}. Remove it, or write page: {others}."
                )
        return self
