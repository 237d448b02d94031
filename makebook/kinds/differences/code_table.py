"""The options in a spot-the-difference puzzle's printed code. Only ever add at the ends."""

from collections.abc import Sequence

from makebook.kinds.code_table import CodeField, CodeTable, choice_field
from makebook.kinds.pictures.code_fields import NAMES, picture_field

_SPAN = 24  # of the library's names. A topic's stand together, so a bit for each is shortest


def _pack_neighbours(names: Sequence[str]) -> list[int] | None:
    if any(name not in NAMES for name in names):
        return None
    first, *rest = sorted(map(NAMES.index, names))
    if rest and rest[-1] - first > _SPAN:
        return None
    return [first, sum(1 << place - first - 1 for place in rest)]


def _unpack_neighbours(numbers: Sequence[int]) -> list[str]:
    first, bits = numbers[0], 2 * numbers[1] + 1
    return [NAMES[first + step] for step in range(bits.bit_length()) if bits >> step & 1]


CODES = CodeTable(
    "F",
    (
        CodeField("differences", 1, lambda count: [count], lambda numbers: numbers[0]),
        CodeField("picture", 2, _pack_neighbours, _unpack_neighbours),
        picture_field(),
        choice_field("side_by_side", False, True),
    ),
)
