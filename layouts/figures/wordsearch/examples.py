"""The small puzzle of the how-to-play page, in each language. The tests verify them."""

from generator.wordsearch.model import Direction, Hidden, Wordsearch
from layouts.text.shaping import letters

_SIDE = 5
# Across the top row, down the first column, and on the diagonal from the second row and column.
_PLACES = ((1, 1), (5, _SIDE), (6, _SIDE + 1))
_EXAMPLES = {
    "en": (("fish", "bird", "cat"), "MFISH BCOLE INAWP RUGTY DELOK"),
    "es": (("gato", "luna", "sol"), "RGATO LSIDE UMOBR NEVLI ADRES"),
    "fr": (("chat", "lune", "mer"), "SCHAT LMRID UVESA NIBRO EDALP"),
    "de": (("Haus", "Mond", "Eis"), "RHAUS MELTB OGIRE NUFSK DERLT"),
    "pt": (("gato", "bola", "mar"), "EGATO BMIDS OVALE LENRI ASDEV"),
    "ru": (("рыба", "луна", "кот"), "ВРЫБА ЛКЕМИ УДОСЛ НИВТЕ АМЕЛЗ"),
    "ta": (("மரம்", "கடல்", "படம்"), "வமரம்ச கபலநய டழடவர ல்தனம்ள சயறலந"),
}


def example_in(language: str, diagonal: bool) -> Wordsearch:
    tag = tag if (tag := language.partition("-")[0]) in _EXAMPLES else "en"
    texts, rows = _EXAMPLES[tag]
    words = [
        Hidden(text, tuple(start + step * n for n in range(len(letters(text)))))
        for text, (start, step) in zip(texts, _PLACES[: 2 + diagonal])
    ]
    ways: tuple[Direction, ...] = ("right", "down", "down-right")
    grid = tuple(letters(rows.replace(" ", "")))
    return Wordsearch(_SIDE, _SIDE, grid, tuple(words), ways[: 2 + diagonal], 1, tag)
