"""The keys of a dots section."""

from typing import Annotated, Literal

from generator.dots.labels import ALPHABETS, STEPS, alphabet_for
from generator.dots.model import DotsOptions
from generator.dots.sizing import LARGEST, LARGEST_TYPE, SMALLEST
from makebook.spec.asking import About, Ask
from makebook.spec.section import KindSection
from makebook.spec.values import choice, whole

FEWEST, MOST = 5, 200  # dots

_LABELS = choice(
    ("ones", "twos", "fives", "tens", "letters", "small-letters"),
    numbers="ones",
    capitals="letters",
    capital_letters="letters",
    uppercase="letters",
    alphabet="letters",
    abc="letters",
    lowercase="small-letters",
    **{"1": "ones", "2": "twos", "5": "fives", "10": "tens"},
    **{"1s": "ones", "2s": "twos", "5s": "fives", "10s": "tens"},
)
_ALPHABET_NAMES: dict[object, str] = {
    "en": "English",
    "es": "Spanish",
    "ru": "Russian",
    "ta": "Tamil",
    "pl": "Polish",
    "el": "Greek",
    "uk": "Ukrainian",
}
_ALPHABETS = choice(tuple(ALPHABETS), de="en", fr="en", pt="en", latin="en")


class DotsSection(KindSection):
    """Join the dots in order to draw a picture."""

    about = About("Dot-to-dot", "Pictures", common=("topic", "picture"))
    dealt_ahead = True

    kind: Literal["dots"]
    dots: Annotated[int, *whole(FEWEST, MOST), Ask("Number of dots", common=True)] | None = None
    """In each picture. By default from 10 to 100 by level, as far as the page allows."""
    labels: Annotated[
        str,
        *_LABELS,
        Ask(
            "Count in",
            common=True,
            names={
                "ones": "Ones (1, 2, 3)",
                "twos": "Twos (2, 4, 6)",
                "fives": "Fives (5, 10, 15)",
                "tens": "Tens (10, 20, 30)",
                "letters": "Capitals (A, B, C)",
                "small-letters": "Small letters (a, b, c)",
            },
        ),
    ] = "ones"
    """Count in ones, twos, fives or tens, or follow capital or small letters."""
    alphabet: Annotated[str, *_ALPHABETS, Ask("Alphabet", names=_ALPHABET_NAMES)] | None = None
    """The language whose letters label the dots. By default the book's."""
    least_size: Annotated[int, *whole(SMALLEST, LARGEST), Ask("Least size (mm)")] | None = None
    """The least length of its longer side in print, in millimetres. By default to suit the page."""
    label_size: Annotated[int, *whole(7, LARGEST_TYPE), Ask("Label size (pt)")] | None = None
    """The labels' type size in points, at that least size. By default larger for fewer dots."""

    def asked(self, language: str) -> DotsOptions:
        """With 0 for what is left to the page."""
        alphabet = "en" if self.labels in STEPS else self.alphabet or alphabet_for(language)
        sizes = self.least_size or 0, self.label_size or 0
        return DotsOptions(self.dots or 0, self.labels, alphabet, *sizes)
