"""Taking in the user's fixed text, and checking it against the book's fonts and names."""

from collections.abc import Mapping

from layouts.style import Style
from layouts.text.catalogue import LANGUAGES, placeholders
from layouts.text.shaping import missing_character
from makebook import limits
from makebook.edition.model import Settings
from makebook.edition.voicing import stored_catalogue
from makebook.errors import Problem
from makebook.files.assets import Assets
from makebook.spec.fixed_text import OWNER, braced, takes_owner
from makebook.spec.own_catalogue import OwnCatalogue, read_catalogue
from makebook.spec.source import Problems


def keep_catalogue(language: str, assets: Assets) -> OwnCatalogue | None:
    if language in LANGUAGES:
        return None
    data = assets.read(language, ("language",), limits.SPEC_BYTES)
    own = read_catalogue(data, str(assets.path(language, ("language",))))
    assets.kept[language] = stored_catalogue(own.tag, own.texts)
    return own


def check_wording(
    settings: Settings,
    own: OwnCatalogue | None,
    style: Style,
    problems: Problems,
    warnings: Problems,
) -> None:
    if own:
        warnings.found += own.warnings
    texts = {**(own.texts if own else {}), **settings.wording}

    def problem(key: str, reason: str) -> Problem:
        if own and key not in settings.wording:
            return own.source.problem((key,), reason)
        return problems.source.problem(("wording", key), reason)

    problems.found += [problem(*each) for each in _unprintable(texts, style)]
    for key, text in texts.items():
        names = braced(name for name in placeholders(text) if name in OWNER and takes_owner(key))
        if names and settings.pupils:
            reason = f"this text is the same for all pupils. Put {names} in a title or a caption."
            problems.found.append(problem(key, reason))
        elif names and not settings.owner:
            reason = f"{names} is printed as it stands. Add name: to fill it."
            warnings.found.append(problem(key, reason))


def _unprintable(texts: Mapping[str, str], style: Style) -> list[tuple[str, str]]:
    """Only the first, since one font mends a whole script."""
    faces = dict.fromkeys(style.faces.values())
    signs = {
        key: sign
        for key, text in texts.items()
        for face in faces
        if (sign := missing_character(face, text))
    }
    more = f" {len(signs)} texts have such characters." if len(signs) > 1 else ""
    return [
        (
            key,
            f'no font has the character "{sign}" (U+{ord(sign):04X}).{more} Add a .ttf or .otf '
            "file that has it to the spec's fonts.fallback.",
        )
        for key, sign in list(signs.items())[:1]
    ]
