"""What the dots are called. Frozen once released, since seeds draw on it."""

from generator.words.letters import primary

STEPS = {"ones": 1, "twos": 2, "fives": 5, "tens": 10}
_LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# As children recite them. Tamil has its vowels and then its consonants.
ALPHABETS = {
    "en": _LATIN,
    "es": _LATIN.replace("N", "NÑ"),
    "ru": "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    "ta": "அஆஇஈஉஊஎஏஐஒஓகஙசஞடணதநபமயரலவழளறன",
    "pl": "AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ",
    "el": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "uk": "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
}
_BROAD = "MWmwЖМФШЩЫЮжмфшщыюΜΦΨ"


def alphabet_for(language: str) -> str:
    return primary(language) if primary(language) in ALPHABETS else "en"


def letters_of(alphabet: str) -> list[str]:
    letters = list(ALPHABETS[alphabet])
    if alphabet == "ta":
        letters.insert(letters.index("க"), "ஔ")
    return letters


def labels_for(counting: str, alphabet: str, count: int) -> tuple[str, ...]:
    """Fewer than `count` where the alphabet runs out."""
    if step := STEPS.get(counting):
        return tuple(str(step * (place + 1)) for place in range(count))
    letters = letters_of(alphabet)[:count]
    return tuple(map(str.lower, letters) if counting == "small-letters" else letters)


def label_width(label: str) -> float:
    """In ems. A broader font is set smaller, to stay within this."""
    if label.isdecimal():
        return 0.62 * len(label)
    if label.lower() == label.upper():  # Tamil
        return 2.1 if label == "ஔ" else 1.7 if label in "ஆஊண" else 1.3
    return 1.12 if label in _BROAD else 0.86
