"""One puzzle, or its answer, on a sheet of its own that suits both letter and A4 paper."""

from layouts.drawing import Shape
from layouts.pages.fitting import spread
from layouts.pages.frame import Frame
from layouts.pages.manuscript import Entry
from layouts.pages.page import Page, draw_page
from layouts.printers import PAPER_SIZES, Margins
from layouts.style import Style

SHEET = (PAPER_SIZES["a4"][0], PAPER_SIZES["letter"][1])
_MARGINS = Margins(SHEET, 43, 43)


def draw_sheet(entry: Entry, style: Style, answer: bool) -> Shape:
    frame = Frame(_MARGINS.width, _MARGINS.height, style)
    name_line = style.shows("name-lines") and not answer
    (grid,) = spread([entry], 1, answer, (frame.width, frame.room(name_line)), style).pages
    head = style.say("book.answers") if answer else entry.figure.name(style)
    return draw_page(Page(head, grid, number=1 + answer), _MARGINS, style)[0]
