"""The paper and printer of a stored book."""

from dataclasses import dataclass

from layouts.paper import trim_of
from layouts.printers import Ink, Paper, Press, PrinterName


@dataclass(frozen=True)
class PageSettings:
    size: str
    printer: PrinterName
    ink: Ink | None  # None: the printer's usual
    paper: Paper
    booklet: bool
    single_sided: bool = False

    @property
    def press(self) -> Press:
        ink = self.ink or ("colour" if self.printer == "home" else "black")
        return Press(self.printer, trim_of(self.size), ink, self.paper)
