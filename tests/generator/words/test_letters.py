import hashlib
import unicodedata

import pytest

from generator.words.filler import FREQUENCIES, alphabet, filler_weights
from generator.words.letters import language_of, letters_of
from generator.words.model import Word
from generator.words.rude import rude_words


@pytest.mark.parametrize(
    ("language", "text", "squares"),
    [
        ("en", "Jack-o’-lantern", "J A C K O L A N T E R N"),
        ("en", "café ﬁn", "C A F E F I N"),
        ("en", "R2-D2™", "R 2 D 2"),
        ("en", "Hawaiʻi", "H A W A I I"),
        ("es-MX", "pingüino, ñú", "P I N G U I N O Ñ U"),
        ("fr", "cœur, ça", "C O E U R C A"),
        ("pt", "maçã", "M A C A"),
        ("de", "Füße ẞ é", "F Ü S S E S S E"),
        ("ru", "ёжик, ча́й", "Ё Ж И К Ч А Й"),
        ("pl", "żółć", "Ż Ó Ł Ć"),
        ("cs", "řeka", "Ř E K A"),
        ("tr", "ılık iz", "I L I K İ Z"),
        ("da", "æble", "Æ B L E"),
        ("el", "γάτος", "Γ Α Τ Ο Σ"),
        ("ta", "சிங்கம்", "சி ங் க ம்"),
        ("ta", "ஸ்ரீ லக்ஷ்மி கொடி", "ஸ்ரீ ல க்ஷ் மி கொ டி"),
        ("und", "ねこ", "ね こ"),
    ],
)
def test_a_square_holds_what_readers_call_a_letter(language, text, squares):
    for form in ("NFC", "NFD"):
        assert letters_of(unicodedata.normalize(form, text), language) == tuple(squares.split())


@pytest.mark.parametrize(
    ("words", "book", "language"),
    [
        ("café naïve", "en", "en"),
        ("niño león", "en", "es"),
        ("żaba król", "en", "pl"),
        ("Löwe", "en", "de"),
        ("pingüino", "es", "es"),
        ("кот", "en", "ru"),
        ("யானை", "fr", "ta"),
        ("cat", "ru", "en"),
        ("ねこ", "en", "und"),
        ("maçã", "pt-BR", "pt"),
    ],
)
def test_the_words_may_be_in_another_language_than_the_book(words, book, language):
    assert language_of(words.split(), book) == language


def filler(language, *texts):
    return dict(filler_weights(language, [Word(t, letters_of(t, language)) for t in texts]))


def test_filler_hides_every_letter_of_the_words():
    assert filler("en", "cat") == alphabet("en")
    assert filler("en", "R2D2").keys() == {*alphabet("en"), "2"}
    assert filler("cs", "řeka").keys() == {*alphabet("en"), "Ř"}
    assert filler("el", "γάτα") == {"Γ": 1, "Α": 2, "Τ": 1}
    assert filler("en", "кот").keys() == set("КОТ")


def test_each_alphabet_is_whole_and_of_single_squares():
    sizes = {"en": 26, "es": 27, "fr": 26, "de": 29, "pt": 26, "pl": 32, "ru": 33}
    assert {language: len(alphabet(language)) for language in sizes} == sizes
    for language, table in FREQUENCIES.items():
        assert len(alphabet(language)) == len(table.split())
        assert all(letters_of(letter, language) == (letter,) for letter in alphabet(language))


def test_rude_words_are_known_in_each_spelling():
    for word in ("SHIT", "COÑO", "CONO", "MERDE", "SCHEISS", "MÖSE", "MOESE", "PORRA", "ЖОП"):
        assert tuple(word) in rude_words()
    assert ("கூ", "தி") in rude_words()
    assert all(len(word) > 2 or word[0] > "\u0b80" for word in rude_words())


def test_what_seeds_draw_on_is_frozen():
    def digest(data):
        return hashlib.sha256(ascii(data).encode()).hexdigest()[:16]

    assert digest(sorted(rude_words())) == "ab8e4b314eeca6a2"
    assert digest([filler_weights(language, ()) for language in FREQUENCIES]) == "aaed5f34c18e0f5a"
