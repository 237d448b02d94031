"""The paper and printer of a stored book."""

from dataclasses import dataclass

from layouts.drawing import INCH
from layouts.margins import OwnMargins
from layouts.paper import trim_of
from layouts.printer_rules import BLEED, BindingName
from layouts.printers import Ink, Paper, Press, PrinterName


@dataclass(frozen=True)
class PageSettings:
    size: str
    printer: PrinterName
    ink: Ink | None  # None: the printer's usual
    paper: Paper
    booklet: bool
    single_sided: bool = False
    binding: BindingName = "paperback"
    margins: OwnMargins | None = None
    bleed: bool | float | None = None  # inches; None: the printer's usual
    margins_give_way: bool = False  # they were chosen for another page or printer

    @property
    def press(self) -> Press:
        ink = self.ink or ("colour" if self.printer == "home" else "black")
        bleed = BLEED if self.bleed is True else self.bleed
        return Press(
            self.printer,
            trim_of(self.size),
            ink,
            self.paper,
            self.binding,
            None if bleed is None else bleed * INCH,
            self.margins or OwnMargins(),
            self.margins_give_way,
        )
