"""Lists that were saved in an old Windows or Mac encoding, as Excel's plain "CSV" still does."""

import re
from itertools import pairwise
from pathlib import Path

from makebook.errors import Problem

# The commonest first, since it wins a tie.
_CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "mac_roman": "Mac Roman",
}
_WORD = re.compile(r"[^\x00-@\[-`{-~]+")


def as_unicode(data: bytes, path: Path, warnings: list[Problem]) -> bytes:
    """Such text as UTF-8, with a warning, for its encoding is a guess. Anything else as it is."""
    if b"\0" in data or data.startswith((b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"%PDF")):
        return data
    try:
        data.decode()
    except UnicodeDecodeError:
        texts = {name: data.decode(name, "replace") for name in _CODE_PAGES}
    else:
        return data
    name = min(texts, key=lambda name: sum(map(_oddness, _special_words(texts[name]))))
    examples = ", ".join(_special_words(texts[name])[:5])
    note = (
        f"this file is not UTF-8, so it is read as {_CODE_PAGES[name]}: {examples}. If that is "
        'misspelt, save it as "CSV UTF-8".'
    )
    warnings.append(Problem(str(path), None, note))
    return texts[name].encode()


def _special_words(text: str) -> list[str]:
    return [word for word in dict.fromkeys(_WORD.findall(text)) if not word.isascii()]


def _oddness(word: str) -> int:
    """How many things in it no language would write."""
    symbols = sum(
        not sign.isalpha() and sign not in "\xa0–" for sign in re.sub("(?<=[OD])’", "", word)
    )
    capitals = sum(a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(word))
    cyrillic, plain = bool(re.search("[Ѐ-ӿ]", word)), bool(re.search("[A-Za-z]", word))
    # Cyrillic is never mixed with Latin, and no Latin word is all accents.
    return symbols + capitals + 2 * (plain if cyrillic else not plain and len(word) > 2)
