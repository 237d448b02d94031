"""A word as the letters on its squares, counted as the readers of its language count them.

A square holds one grapheme, in capitals. A Latin accent stays only where it makes a letter of its
own, so the language matters for Latin words alone: each other script has one rule.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

import regex

# The languages that drop accents, with the marked letters that they keep. All others keep all.
_KEPT = {"en": "", "fr": "", "pt": "", "it": "", "nl": "", "ca": "Ç", "es": "Ñ", "de": "ÄÖÜ"}
_PLAIN = {"Œ": "OE", "Æ": "AE", "Ø": "O", "Ł": "L", "Đ": "D"}
_DOTTED_I = ("tr", "az")
# Tamil counts the borrowed ksha and shri as one letter each, though Unicode sees two.
_SQUARE = regex.compile(r"[ஸஶ]்ரீ|க்(?=ஷ)\X|\X")
_LETTER = regex.compile(r"(?![ʹ-ʿـ])[\p{L}\p{N}]")  # less the apostrophes that pass for letters
_UNSEEN = regex.compile(r"[\p{Cf}\p{Variation_Selector}]")
_SCRIPTS = {"LATIN": "en", "CYRILLIC": "ru", "TAMIL": "ta", "GREEK": "el"}
_WRITTEN_IN = {
    "CYRILLIC": "ru uk be bg sr mk kk",
    "TAMIL": "ta",
    "GREEK": "el",
    "": "ar fa ur he hi mr ne bn pa gu te kn ml si th lo my km ka hy am ko ja zh und",
}
# Letters that betray a language, the surest first.
_SIGNS = {
    "pl": "łąężźćńś",
    "cs": "řěůťďň",
    "tr": "ığşİ",
    "hu": "őű",
    "ro": "șță",
    "lv": "ģķļņ",
    "is": "þð",
    "da": "ø",
    "sv": "å",
    "hr": "čšžđ",
    "es": "ñ",
    "pt": "ãõ",
    "de": "ßäö",
}


def primary(language: str) -> str:
    """pt, from pt-BR."""
    return language.replace("_", "-").partition("-")[0].lower()


@lru_cache(maxsize=1 << 12)
def letters_of(text: str, language: str) -> tuple[str, ...]:
    """One for each square. Spaces and punctuation take none; digits do."""
    language = primary(language)
    graphemes = _SQUARE.findall(unicodedata.normalize("NFC", text))
    return tuple(letter for grapheme in graphemes for letter in _squares(grapheme, language))


@lru_cache(maxsize=1 << 12)
def _squares(grapheme: str, language: str) -> tuple[str, ...]:
    if not _LETTER.match(grapheme):
        return ()
    grapheme = _UNSEEN.sub("", grapheme)
    wide = unicodedata.normalize("NFKC", grapheme)  # ligatures, and letters of other widths
    script = script_of(wide)
    if script == "LATIN":
        dotted = wide.replace("i", "İ") if language in _DOTTED_I else wide
        capitals = regex.findall(
            r"\X", unicodedata.normalize("NFC", dotted.replace("ẞ", "ß").upper())
        )
        letters = [letter for letter in capitals if _LETTER.match(letter)]
        if language in _KEPT:
            letters = [each if each in _KEPT[language] else _bare(each) for each in letters]
        return tuple(regex.findall(r"\X", "".join(letters)))
    if script == "GREEK":
        return tuple(_bare(wide).upper())
    if script == "CYRILLIC":  # a learner's stress mark is no part of the letter
        return (grapheme.upper().replace("\u0301", "").replace("\u0300", ""),)
    if wide.isdecimal():
        return tuple(wide)
    return (grapheme.upper() if script == "ARMENIAN" and grapheme != "և" else grapheme,)


def _bare(letter: str) -> str:
    base = unicodedata.normalize("NFD", letter)[0]
    return _PLAIN.get(base, base)


def script_of(letter: str) -> str:
    """As Unicode's names begin: LATIN, CYRILLIC, TAMIL, DIGIT."""
    return unicodedata.name(letter[0], "").partition(" ")[0]


def language_of(texts: Iterable[str], book_language: str) -> str:
    """The book's, unless the words' script or letters are another's. `und` is any other script."""
    text, book = unicodedata.normalize("NFC", " ".join(texts)), primary(book_language)
    scripts: Counter[str] = Counter()
    for sign, times in Counter(text).items():
        if sign.isalpha():
            scripts[script_of(sign)] += times
    if not scripts:
        return book
    script = max(scripts, key=scripts.__getitem__)
    usual = next((name for name, tags in _WRITTEN_IN.items() if book in tags.split()), "LATIN")
    if script != "LATIN":
        if usual == (script if script in _SCRIPTS else ""):
            return book
        is_ukrainian = regex.search("[іїєґ]", text.lower())
        return "uk" if is_ukrainian else _SCRIPTS.get(script, "und")
    if usual != "LATIN":
        book = "en"
    if book not in _KEPT:
        return book
    used = set(text.lower()) | (set(text) & {"İ"})
    found = next((tag for tag, signs in _SIGNS.items() if not used.isdisjoint(signs)), None)
    return found or ("de" if book == "en" and "ü" in used else book)
