"""Breaking text into lines, in the order in which it is read."""

from collections.abc import Iterator
from functools import lru_cache

import regex

from layouts.text.direction import standing_alone
from layouts.text.fonts import Face
from layouts.text.shaping import letters, shape

Span = tuple[int, int]

_WORD = regex.compile("[^ ]+")
# Chinese and Japanese; Thai, Lao, Khmer and Burmese; Tibetan; and the space that has no width.
_UNSPACED = regex.compile(r"[\p{lb=ID}\p{lb=SA}\p{Tibetan}\u200b]")


def words(text: str) -> list[str]:
    """The pieces that a line does not break, unless one alone is too long."""
    return [row[start:end] for row in text.splitlines() for start, end in _word_spans(row)]


def _word_spans(paragraph: str) -> Iterator[Span]:
    for word in _WORD.finditer(paragraph):
        if word[0].isascii() or not _UNSPACED.search(word[0]):
            yield word.span()
            continue
        from icu4py.breakers import LineBreaker  # large, and few books need its dictionaries

        start = word.start()
        for piece in LineBreaker(word[0], "en@lb=strict"):  # no line starts with a small kana
            yield start, (start := start + len(piece))


@lru_cache(maxsize=1 << 12)
def lines(face: Face, text: str, ems: float) -> tuple[str, ...]:
    return tuple(
        line
        for paragraph in text.splitlines()
        for line in standing_alone(paragraph, _line_spans(face, paragraph, ems) or [(0, 0)])
    )


def _line_spans(face: Face, paragraph: str, ems: float) -> list[Span]:
    def fits(start: int, end: int) -> bool:
        return shape(face, paragraph[start:end]).width <= ems

    spans: list[Span] = []
    for start, end in _word_spans(paragraph):
        if spans and fits(spans[-1][0], end):
            spans[-1] = spans[-1][0], end
        elif fits(start, end):
            spans.append((start, end))
        else:
            at = start
            for letter in letters(paragraph[start:end]):
                if at > start and not fits(start, at + len(letter)):
                    spans.append((start, at))
                    start = at
                at += len(letter)
            spans.append((start, end))
    return spans
