"""The keys of a sudoku section."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import model_validator

from generator.sudoku.generate import check_request
from generator.sudoku.model import BOXES, SudokuOptions, Symmetry, Variant
from layouts.art.symbols import PICTURES
from layouts.errors import BadSetting
from layouts.text.shaping import letters
from makebook.kinds.kind import blaming_keys
from makebook.spec import values
from makebook.spec.asking import About, Ask
from makebook.spec.section import KindSection
from makebook.spec.values import ONE_OR_MANY, FileName, Switch, choice
from makebook.words import clean_text, nearest, pick, shown

_SYMBOLS = ("digits", "letters", "pictures")
_ALIASES = {"numbers": "digits", "shapes": "pictures"}


def _size(value: object) -> int:
    try:
        columns, rows = values.dimensions(value, 4, 16)
    except ValueError:
        columns = rows = 0
    if columns != rows or rows not in BOXES:
        raise ValueError(
            f"{shown(value)} is not a sudoku size. Write one of: {', '.join(map(str, BOXES))}."
        )
    return rows


def _symbols(value: object) -> str:
    word = clean_text(value, 80)
    keyword = _keyword(word)
    if keyword and (word.lower() == keyword or not _could_be_a_word(word)):
        return keyword
    word = "".join(word.split())
    return word.upper() if len(word.upper()) == len(word) else word


def _keyword(word: str) -> str | None:
    try:
        return pick(word, _SYMBOLS, _ALIASES)
    except ValueError:
        return None


def _could_be_a_word(word: str) -> bool:
    return word.isalpha() and any(_is_word(word.upper(), size) for size in BOXES)


def _is_word(word: str, size: int) -> bool:
    signs = letters(word)
    return len(signs) == len(set(signs)) == size


def _grid_text(value: object) -> str:
    if isinstance(value, list) and not any(isinstance(item, list | dict) for item in value):
        return " ".join(map(str, value))  # a row, or a whole grid, as a list of cells
    if isinstance(value, list):
        return "\n".join(map(_grid_text, value))
    if not isinstance(value, str):
        raise ValueError(f"{shown(value)} is not a puzzle. Write its digits, with . for blanks.")
    return value


class SudokuSection(KindSection):
    """Put each number once in every row, column and box."""

    about = About("Sudoku", "Logic")

    kind: Literal["sudoku"]
    size: (
        Annotated[
            int,
            *values.reads(_size, {"enum": [*BOXES, *(f"{n}x{n}" for n in BOXES)]}),
            Ask("Size", common=True),
        ]
        | None
    ) = None
    """Squares a side. By default 9, or the size of your own puzzles."""
    symmetry: Annotated[Symmetry, *choice(get_args(Symmetry)), Ask("Symmetry")] = "rotational"
    """The pattern of the numbers that are given."""
    symbols: Annotated[
        str,
        *values.reads(_symbols, {"type": values.SCALAR, "examples": _SYMBOLS}),
        Ask("Symbols", common=True),
    ] = "digits"
    """Digits, letters, pictures (up to 9x9), or a word with one different letter for each digit."""
    variant: Annotated[Variant, *choice(get_args(Variant)), Ask("Variant", common=True)] = "classic"
    """Extra rules: both diagonals too, jigsaw pieces for boxes, or killer cages that add up."""
    hints: Annotated[Switch, Ask("Hints page", common=True)] = False
    """Give each puzzle a hint, on pages before the answers."""
    puzzles: Annotated[
        tuple[
            Annotated[str, *values.reads(_grid_text, {"type": ["string", "number", "array"]})], ...
        ],
        ONE_OR_MANY,
        Ask("Your own puzzles", control="text"),
    ] = ()
    """One a line or as grids, with . or 0 for each blank."""
    file: Annotated[FileName, Ask("File of your own puzzles", upload="list")] = ""
    """Text, CSV, XLSX, JSON, XML or a saved game."""

    @model_validator(mode="before")
    @classmethod
    def _listed_symbols_are_pictures(cls, data: Any) -> Any:
        if (
            isinstance(data, dict)
            and isinstance(data.get("symbols"), list)
            and not data.get("picture")
        ):
            return data | {"symbols": "digits", "picture": data["symbols"]}
        return data

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.picture and self.symbols not in ("digits", "pictures"):
            raise BadSetting(("picture",), "this section already has symbols. Keep one.")
        if self.puzzles and self.file:
            raise BadSetting(
                ("file",), "this section already has puzzles. Keep one, or make two sections."
            )
        if not (self.puzzles or self.file):
            with blaming_keys():
                for level in self.levels:
                    check_request(self.options, level)
            self.check_symbols(self.options.size)
        elif self.variant in ("jigsaw", "killer"):
            raise BadSetting(
                ("variant",), "your own puzzles can be classic or diagonal. Write one of those."
            )
        return self

    @property
    def options(self) -> SudokuOptions:
        return SudokuOptions(self.size or 9, self.symmetry, self.variant)

    def symbols_at(self, size: int) -> str:
        """A loose spelling of a keyword, such as NUMBER, is a word wherever it can be one."""
        if self.variant != "killer" and _is_word(self.symbols, size):
            return self.symbols
        return _keyword(self.symbols) or self.symbols

    def check_symbols(self, size: int) -> None:
        symbols = self.symbols_at(size)
        signs = letters(symbols)
        if self.variant == "killer" and symbols != "digits":
            reason = "the cages of killer sudoku add up numbers. Write symbols: digits."
        elif symbols == "pictures" and size > len(PICTURES):
            reason = (
                f"there are {len(PICTURES)} pictures, too few for size {size}. "
                "Write symbols: letters."
            )
        elif symbols not in _SYMBOLS and not _is_word(symbols, size):
            twice = next((f', and repeats "{s}"' for s in signs if signs.count(s) > 1), "")
            reason = (
                f'"{symbols}" has {len(signs)} '
                f"letters{twice}.{nearest(symbols.lower(), _SYMBOLS)} "
                f"Write a word of {size} different letters, or one of: {', '.join(_SYMBOLS)}."
            )
        else:
            return
        raise BadSetting(("symbols",), reason)
