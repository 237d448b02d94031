"""The usual ways of printing a book, each as one choice."""

from dataclasses import dataclass

from makebook.starters.starter import Starter


@dataclass(frozen=True)
class Paper:
    label: str
    about: str
    size: str
    printer: str = "home"
    booklet: bool = False
    small: bool = False


PAPERS = {
    "letter": Paper("US Letter", "Print at home", "letter"),
    "a4": Paper("A4", "Print at home", "a4"),
    "letter-booklet": Paper("Booklet", "Folded US Letter", "half-letter", booklet=True, small=True),
    "a4-booklet": Paper("Booklet", "Folded A4", "a5", booklet=True, small=True),
    "kdp-large": Paper("Amazon KDP", "8.5 × 11 in", "8.5x11", "kdp"),
    "kdp-small": Paper("Amazon KDP", "6 × 9 in", "6x9", "kdp", small=True),
    "lulu-large": Paper("Lulu", "8.5 × 11 in", "8.5x11", "lulu"),
    "lulu-small": Paper("Lulu", "6 × 9 in", "6x9", "lulu", small=True),
}


def papers_for(starter: Starter) -> list[str]:
    return [name for name in PAPERS if name not in starter.unfit]


def own_paper(starter: Starter) -> str:
    """The one that it was written for."""
    page = starter.keys["page"]
    own = page["size"], page.get("printer", "home")
    return next(name for name, paper in PAPERS.items() if (paper.size, paper.printer) == own)
