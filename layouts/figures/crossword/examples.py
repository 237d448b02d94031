"""The small crossword of the how-to-play page, in each language. The tests verify them all."""

from generator.crossword.model import Crossword, Entry, Style
from layouts.art import library
from layouts.art.art import Art
from layouts.text import shaping

ACROSS, DOWN = (0, 1), (1, 0)
# A word, its picture, its first row and column, its way and its clue. Model-made.
_EXAMPLES = {
    "en": (
        ("house", "house", 3, 0, ACROSS, "A place to live"),
        ("fish", "fish", 0, 0, DOWN, "It has fins"),
        ("bee", "bee", 2, 4, DOWN, "It makes honey"),
    ),
    "es": (
        ("abeja", "bee", 1, 0, ACROSS, "Hace miel"),
        ("casa", "house", 0, 0, DOWN, "Lugar para vivir"),
        ("pez", "fish", 0, 2, DOWN, "Tiene aletas"),
    ),
    "fr": (
        ("maison", "house", 0, 0, DOWN, "On y habite"),
        ("abeille", "bee", 1, 0, ACROSS, "Elle fait du miel"),
        ("lune", "moon", 1, 4, DOWN, "Elle brille la nuit"),
    ),
    "de": (
        ("Fisch", "fish", 1, 0, ACROSS, "Er hat Flossen"),
        ("Biene", "bee", 0, 1, DOWN, "Sie macht Honig"),
        ("Haus", "house", 1, 4, DOWN, "Darin wohnt man"),
    ),
    "pt": (
        ("abelha", "bee", 1, 0, ACROSS, "Faz mel"),
        ("casa", "house", 0, 0, DOWN, "Lugar para morar"),
        ("peixe", "fish", 0, 2, DOWN, "Nada no mar"),
    ),
    "ru": (
        ("ракета", "rocket", 2, 0, ACROSS, "Летит в космос"),
        ("кит", "whale", 0, 4, DOWN, "Морской великан"),
        ("краб", "crab", 1, 0, DOWN, "Ходит боком"),
    ),
    "ta": (
        ("நண்டு", "crab", 0, 1, DOWN, "பக்கவாட்டில் நடக்கும்"),
        ("வீடு", "house", 2, 0, ACROSS, "நாம் வாழும் இடம்"),
        ("நட்சத்திரம்", "star", 0, 1, ACROSS, "இரவில் மின்னும்"),
    ),
}


def example_of(language: str, style: Style) -> tuple[Crossword, tuple[Art, ...]]:
    """With its pictures. English stands in for a language that has none."""
    language = own if (own := language.partition("-")[0]) in _EXAMPLES else "en"
    placed = [
        {(row + n * down, column + n * across): letter for n, letter in enumerate(letters)}
        for text, _, row, column, (down, across), _ in _EXAMPLES[language]
        if (letters := shaping.letters(text.upper()))
    ]
    squares = {square: letter for word in placed for square, letter in word.items()}
    rows, columns = max(r for r, _ in squares) + 1, max(c for _, c in squares) + 1
    starts = sorted({min(word) for word in placed})
    words = tuple(
        Entry(
            text,
            clue * (style == "clues"),
            starts.index(min(word)) + 1,
            tuple(row * columns + column for row, column in word),
            picture * (style == "pictures"),
        )
        for (text, picture, *_, clue), word in zip(_EXAMPLES[language], placed)
    )
    grid = tuple(squares.get((r, c), "") for r in range(rows) for c in range(columns))
    arts = tuple(library.pictures()[word.picture] for word in words if word.picture)
    return Crossword(rows, columns, grid, words, (), style, 1, language), arts
