"""The letters that fill a grid round its words, so that no word stands out.

Frozen once released, since seeds draw on it. The frequencies are model-made estimates.
"""

from collections import Counter
from collections.abc import Sequence

from generator.words.letters import primary, script_of
from generator.words.model import Word

# In a thousand letters of text.
FREQUENCIES = {
    "en": "E125 T91 A82 O75 I70 N67 S63 H58 R61 D43 L41 C29 U28 M24 W22 F22 G20 Y19 P20 B15 V10 "
    "K8 J2 X2 Q1 Z1",
    "es": "E135 A125 O87 S79 R68 N67 I62 D57 L50 C46 T46 U39 M31 P25 B14 G10 V9 Y9 Q8 H7 F7 Z5 "
    "J4 Ñ3 X2 K1 W1",
    "fr": "E165 A81 S79 I75 T72 N71 R66 U63 O57 L55 D37 C33 M30 P28 V16 Q12 F11 B9 G9 H8 J5 X4 "
    "Y3 Z2 K1 W1",
    "de": "E165 N98 I75 S75 R70 A61 T61 D50 H47 U40 L35 C30 G30 M25 O25 B19 W18 F17 K13 Z11 P8 "
    "V7 Ü7 Ä6 Ö3 J3 Y1 X1 Q1",
    "pt": "A146 E126 O107 S78 R65 I62 N50 D50 M47 U46 T43 C40 L28 P25 V17 G13 H13 Q11 B10 F10 Z5 "
    "J4 X2 K1 W1 Y1",
    "pl": "A89 I82 O78 E77 Z56 N55 R47 W46 S43 T40 C40 Y38 K35 D33 P31 M28 U25 J23 L21 Ł18 B15 "
    "G14 Ę11 H11 Ą10 Ó9 Ż8 Ś7 Ć4 F3 Ń2 Ź1",
    "ru": "О110 Е84 А80 И74 Н67 Т63 С55 Р47 В45 Л44 К35 М32 Д30 П28 У26 Я20 Ы19 Ь17 Г17 З16 Б16 "
    "Ч14 Й12 Х10 Ж9 Ш7 Ю6 Ц5 Щ4 Э3 Ф3 Ё2 Ъ1",
    "ta": "க46 ம்44 த36 க்34 ன்30 த்30 ப29 ல்28 வ27 து24 ம21 ர்20 ப்20 தி19 கு18 ட17 ய17 ரு17 ட்16 "
    "அ15 ள்15 ர14 ந்13 டு13 ன12 ல12 வி12 இ11 டி10 ரி10 ச10 கி9 ற9 ண்9 ங்9 பு8 கா8 சி8 பா8 எ8 "
    "மு7 யி7 லை7 ற்7 ள7 வா7 உ6 தா6 மா6 பி6 று6 ச்6 ந6 ஆ5 தை5 டை5 னி5 ண5 றி5 யா5 சு5 லி4 ளி4 "
    "கை4 வு4 ரை4 னை4 மை4 மி4 நா4 ரா4 யு4 செ4 கொ4 போ4 வே3 ழ3 ளை3 ழி3 ணி3 நி3 பெ3 ய்3 சா3 லா3 "
    "ஒ3 கோ3 றை3 லு3 ழு2 வை2 வெ2 தே2 பூ2 மே2 நீ2 கூ2 டா2 னா2 ளு2 பொ2 தொ2 ழ்2 ழை1 மீ1 தீ1 வீ1 "
    "மூ1 சை1 பே1 கே1 சே1 தெ1 சொ1 தோ1 நெ1 ஞ்1 ஏ1 ஓ1 ஊ1 ஈ1 ஐ1",
}
_OWN_SHARE = 750  # a letter outside the alphabet gets its share of the words, of this weight
_RAREST = 5  # such a letter must turn up in a grid of ordinary size


def alphabet(language: str) -> dict[str, int]:
    """Each letter with its frequency. Empty for a language that has no table."""
    entries = FREQUENCIES.get(primary(language), "").split()
    pairs = ((entry.rstrip("0123456789"), entry) for entry in entries)
    return {letter: int(entry[len(letter) :]) for letter, entry in pairs}


def filler_weights(language: str, words: Sequence[Word]) -> tuple[tuple[str, int], ...]:
    """(letter, weight), in a fixed order. Every letter of the words is among them."""
    own = Counter(letter for word in words for letter in word.letters)
    weights = alphabet(language) or (alphabet("en") if not own else {})
    scripts = {script_of(letter) for letter in weights}
    if own and not any(script_of(letter) in scripts for letter in own):
        is_latin = all(script_of(letter) in ("LATIN", "DIGIT") for letter in own)
        if not is_latin or all(map(str.isdecimal, own)):
            return tuple(sorted(own.items()))
        # Another language in Latin letters: its own lead, and the rest give them company.
        weights = {
            letter: max(1, weight // 3) + 600 * own[letter] // own.total()
            for letter, weight in alphabet("en").items()
        }
    for letter, count in own.items():
        if letter not in weights:
            weights[letter] = max(_RAREST, _OWN_SHARE * count // own.total())
    return tuple(sorted(weights.items()))
