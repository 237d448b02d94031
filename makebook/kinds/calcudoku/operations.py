"""Reading `operations`: signs or words, in a list or run together."""

import re
import unicodedata

from generator.calcudoku.model import Operation
from makebook.words import nearest, shown

OPERATIONS: tuple[Operation, ...] = ("+", "-", "*", "/")
_SPELLINGS: dict[Operation, str] = {
    "+": "+ ➕ add adding addition additions plus sum sums",
    "-": "- − – — ‐ ➖ subtract subtracting subtraction minus difference differences takeaway sub",
    "*": "* x х × ✕ ✖ · ⋅ ∗ multiply multiplying multiplication times product products mul",
    "/": "/ ÷ : ∕ ⁄ ➗ divide divided dividing division quotient quotients div",
}
_MEANINGS = {word: (op,) for op, words in _SPELLINGS.items() for word in words.split()} | {
    "all": OPERATIONS,
    "and": (),
    "by": (),
    "only": (),
}
_ADVICE = "Write some of + − × ÷, or of add, subtract, multiply, divide."


def read_operations(value: object) -> tuple[Operation, ...]:
    """Each once and in the usual order, so that the spelling never changes a puzzle."""
    named: set[Operation] = set()
    for item in value if isinstance(value, list | tuple) else [value]:
        if item == [None]:  # "- -": YAML takes the minus for the dash of an inner list
            item = "-"
        if not isinstance(item, str):
            raise ValueError(
                "YAML reads a bare - or : in this list as its own punctuation. Put each sign in "
                'straight quotes, as in ["+", "-"].'
            )
        for word in _words(item):
            if word not in _MEANINGS:
                close = nearest(word, [name for name in _MEANINGS if len(name) > 2])
                raise ValueError(f"{shown(word)} is not an operation.{close} {_ADVICE}")
            named.update(_MEANINGS[word])
    if not named:
        raise ValueError(f"this names no operation. {_ADVICE}")
    return tuple(op for op in OPERATIONS if op in named)


def _words(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).lower().replace("\ufe0f", "")
    text = re.sub(r"take[- ]away", "takeaway", text)
    # Between two words, a dash or a stroke only parts them: add/subtract has no division.
    text = re.sub(r"(?<=[a-z]{2})\s*[-/+]\s*(?=[a-z]{2})", " ", text)
    return re.findall(r"[^\W_]+|[^\s,;&\[\]]", text)
