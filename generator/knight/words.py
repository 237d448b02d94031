"""A sentence as the letters that go on the squares."""

import regex

_LETTER = regex.compile(r"[\p{L}\p{N}]")


def letters_of(sentence: str) -> tuple[tuple[str, ...], ...]:
    """The letters of each word. A letter keeps its marks; punctuation takes no square."""
    words = (filter(_LETTER.match, regex.findall(r"\X", word)) for word in sentence.split())
    return tuple(letters for word in words if (letters := tuple(word)))
