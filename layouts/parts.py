"""The pieces that we add to a book, each of which can be left out."""

from typing import Literal

Part = Literal[
    "title",
    "imprint",
    "contents",
    "instructions",
    "progress",
    "certificate",
    "notes",
    "answers",
    "seed",
    "credit",
    "checked",
    "codes",
    "levels",
    "name-lines",
    "references",
    "page-numbers",
    "headings",
    "captions",
]
