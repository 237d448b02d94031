"""The space that a puzzle can count on, for sizes that are chosen to fill it.

Puzzles rest on these figures, so they are frozen, and ask nothing of our real margins, head or
captions. They err a little on the small side of those, in any language and the thickest book.
Margins that the user sets take the place of the nominal ones.
"""

from math import ceil

from layouts.drawing import INCH, Point
from layouts.printers import Press
from layouts.style import Style

_COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 3: (2, 2), 4: (2, 2), 5: (2, 3), 6: (2, 3)}


def nominal_slot(press: Press, style: Style, per_page: int | None) -> Point:
    (width, height), small, body = press.trim, style.sizes.small, style.sizes.body
    outer = (0.6 if press.commercial or width > 7 * INCH else 0.45) * INCH
    inner = 1.25 * INCH if press.commercial else outer + 0.375 * INCH * (press.bound_as == "coil")
    own = {side: (inches + 0.02) * INCH for side, inches in press.own_margins.given.items()}
    width -= own.get("outer", outer) + own.get("inner", inner)
    ends = own.get("top", outer) + own.get("bottom", outer)
    height -= ends + 50 + 2.8 * small + 32 * style.design.name_lines

    columns, rows = _COLUMNS_AND_ROWS[per_page or 1][:: 1 if width < 1.2 * height else -1]
    gap = min(24, width / 20)
    width, height = (width + gap) / columns - gap, (height + gap) / rows - gap
    label = max(small, 0.85 * body)
    task_lines = ceil(24 * label / width) + (width < 14 * label)
    code_lines = ceil(24 * small / width) + (width < 36 * small)
    return width, height - 1.55 * body - 14 - 1.4 * (task_lines * label + code_lines * small)
