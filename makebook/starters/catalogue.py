"""Writing a catalogue of the fixed text, for the user to translate or reword."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from layouts.text.catalogue import LANGUAGES, catalogue
from makebook.errors import refusal
from makebook.spec.own_catalogue import language_tag
from makebook.spec.wording import our_language
from makebook.starters.write import write_new

DEFAULT_FILE = "catalogue.toml"
_HEADER = """\
# All the fixed text of a book. Change the words between the quotes, and put this in your spec:
#     language: {name}
# To change only a few, copy their keys to the spec instead:
#     wording:
#       book.answers: Solutions
# A word in {{braces}} is filled in: move it or leave it out, but do not translate it.
# "" leaves a text out. A line that you delete is printed in English.

# The tag of your language, such as it, he or zh-TW, for the PDF and for plural forms.
language = "{tag}"
"""
_NOTES = {
    "book.how_to_play": "{name} is the name of the puzzle.",
    "book.puzzle": "{first} and {last} are the numbers of puzzles.",
    "cover.puzzles_one": "After a number. Few is for languages with a form for 2, 3 or the like.",
    "hints.pictures": "Nine names in this order, with commas between them.",
}


def write_catalogue(path: Path, language: str) -> Path:
    """A language that is not ours starts from English."""
    with suppress(ValueError):
        language = our_language(language)
    try:
        tag = language_tag(language)
    except ValueError as error:
        raise refusal("--language", f"{error} Ours are: {', '.join(LANGUAGES)}.") from None
    if path.is_dir():
        path /= DEFAULT_FILE
    elif not path.suffix:
        path = path.with_suffix(".toml")
    elif path.suffix.lower() != ".toml":
        raise refusal(path, f"a catalogue is written as TOML. Name it {path.stem}.toml.")
    write_new(path, _HEADER.format(name=path.name, tag=tag) + "\n".join(_rows(tag)) + "\n")
    return path


def _rows(tag: str) -> Iterator[str]:
    english = catalogue("en")
    texts = catalogue(next((ours for ours in LANGUAGES if ours == tag.partition("-")[0]), "en"))
    for table in dict.fromkeys(key.partition(".")[0] for key in english):
        yield f"\n[{table}]"
        for key in (key for key in english if key.startswith(f"{table}.")):
            if key in _NOTES:
                yield f"# {_NOTES[key]}"
            if tag != "en":  # the original, to check a translation against
                yield f"# {english[key]}"
            yield f"{key.partition('.')[2]} = {json.dumps(texts[key], ensure_ascii=False)}"
