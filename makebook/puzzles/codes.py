"""The short code printed under each puzzle, which recreates it.

In Crockford's base 32: the kind's letter; one sign for the version, the level and whether the
puzzle is personal; seven signs of seed; the options that differ from their defaults; and three
check signs. The check is a remainder modulo a prime, so it catches every single wrong sign and
every swap of two neighbours.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from generator.levels import LEVELS, Level
from makebook.errors import refusal
from makebook.kinds import KINDS
from makebook.kinds.code_table import ALPHABET
from makebook.version import VERSIONS

SEED_BITS = 35
_PRIME = 32749
_LOOKALIKES = str.maketrans("OIL", "011")
_MORE = 16  # added to a sign when its number goes on in the next


@dataclass(frozen=True)
class Code:
    kind: str
    level: Level
    seed: int
    settings: Mapping[str, object] | None  # None: it also takes the user's own words or picture
    version: int


def encode(code: Code) -> str:
    kind = KINDS[code.kind]
    options = _packed(code) if code.settings is not None else None
    sort = 2 * VERSIONS.index(code.version) + (options is None)
    signs = [ALPHABET.index(kind.codes.letter), LEVELS.index(code.level) + len(LEVELS) * sort]
    signs += [code.seed >> shift & 31 for shift in range(SEED_BITS - 5, -1, -5)]
    signs += options or []
    return "-".join(re.findall(".{1,4}", "".join(ALPHABET[sign] for sign in signs + _check(signs))))


def _packed(code: Code) -> list[int] | None:
    signs = []
    for key, value in (code.settings or {}).items():
        forms = (
            (n, f.pack(value)) for n, f in enumerate(KINDS[code.kind].codes.fields) if f.key == key
        )
        index, numbers = next(((n, numbers) for n, numbers in forms if numbers), (0, None))
        if numbers is None:
            return None
        signs.append(index)
        for number in numbers:
            while number >= _MORE:
                signs.append(_MORE + number % _MORE)
                number //= _MORE
            signs.append(number)
    return signs


def _check(signs: list[int]) -> list[int]:
    remainder = 1
    for sign in signs:
        remainder = (remainder * 32 + sign) % _PRIME
    remainder = remainder * 32**3 % _PRIME
    remainder = -remainder % _PRIME  # so that the whole code, read as a number, divides evenly
    return [remainder >> 10, remainder >> 5 & 31, remainder & 31]


def normal(text: str) -> str:
    """Without separators, and with the letters that look like digits read as those."""
    return re.sub(r"[-–—\s]", "", text).upper().translate(_LOOKALIKES)


def decode(text: str) -> Code:
    typed = normal(text)
    signs = [ALPHABET.find(sign) for sign in typed]
    if not 12 <= len(signs) <= 80 or -1 in signs or _check(signs[:-3]) != signs[-3:]:
        raise refusal(
            "",
            f"the code {text[:80]!r} is mistyped. Compare it with the one printed under the "
            "puzzle.",
        )
    try:
        kind = {kind.codes.letter: kind for kind in KINDS.values()}[typed[0]]
        sort, level = divmod(signs[1], len(LEVELS))
        settings = {}
        rest = iter(signs[9:-3])
        for index in rest:
            field = kind.codes.fields[index]
            settings[field.key] = field.unpack([_number(rest) for _ in range(field.length)])
        seed = sum(sign << 5 * place for place, sign in enumerate(reversed(signs[2:9])))
        return Code(
            kind.name, LEVELS[level], seed, None if sort % 2 else settings, VERSIONS[sort // 2]
        )
    except (LookupError, StopIteration):
        raise refusal("", f"the code {text!r} is from a newer makebook. Update makebook.") from None


def _number(signs: Iterator[int]) -> int:
    sign = next(signs)
    return sign if sign < _MORE else sign - _MORE + _MORE * _number(signs)
