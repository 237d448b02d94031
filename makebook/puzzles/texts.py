"""Finding the user's words that no font could print."""

from collections.abc import Iterator

from layouts.pages.pupil import asks_for_a_name
from layouts.style import Style
from layouts.text.shaping import missing_character
from makebook.edition.model import Settings
from makebook.errors import Setting
from makebook.kinds import KINDS
from makebook.spec.insert import InsertSection
from makebook.spec.mixing import parts_with_paths
from makebook.spec.models import Spec
from makebook.spec.source import Problems

_BOOK_TEXTS = "title subtitle author seed dedication introduction copyright isbn name volume"


def check_texts(
    spec: Spec, settings: Settings, style: Style, problems: Problems, warnings: Problems
) -> None:
    names = [(("pupils",), pupil.name) for pupil in settings.pupils]
    for setting, text in (*_printed_texts(spec), *names):
        if asks_for_a_name(text) and not (spec.name or spec.pupils):
            warnings.add(
                setting, "{name} is printed as it stands. Add name: or pupils: to fill it."
            )
        if reason := unprintable(style, text):
            problems.add(setting, reason)


def unprintable(style: Style, text: str) -> str:
    """The reason, if any. A text may be set in several roles, so each must be able to print it."""
    faces = dict.fromkeys(style.faces.values())
    if sign := next(filter(None, (missing_character(face, text) for face in faces)), None):
        return (
            f'no font has the character "{sign}" (U+{ord(sign):04X}). Remove it, or add a '
            ".ttf or .otf file that has it to fonts.fallback."
        )
    return ""


def _printed_texts(spec: Spec) -> Iterator[tuple[Setting, str]]:
    for key in _BOOK_TEXTS.split():
        yield (key,), str(getattr(spec, key) or "")
    yield ("cover", "blurb"), spec.cover.blurb
    yield ("cover", "badge"), spec.cover.badge
    for number, section in enumerate(spec.sections):
        yield ("sections", number, "title"), section.title
        if isinstance(section, InsertSection):
            yield ("sections", number, "text"), section.text
        else:
            yield ("sections", number, "caption"), " ".join(section.caption)
        for setting, keys in parts_with_paths(section, number):
            yield (*setting, "caption"), " ".join(keys.caption)
            for key, text in KINDS[keys.kind].printed_texts(keys):
                yield (*setting, key), text
