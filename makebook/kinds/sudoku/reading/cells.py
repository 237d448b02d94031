"""The cells on one line. Whatever looks like a puzzle's digits is read, refused or noted."""

import re
import unicodedata
from itertools import groupby
from math import isqrt

from generator.sudoku.model import BOXES
from makebook.files.workbooks import ROUNDED
from makebook.kinds.sudoku.reading.model import (
    AREAS,
    BadGrid,
    Cells,
    Line,
    Note,
    Place,
    miscounted,
)

CELL = re.compile(r"[._x]?|[0-9]{1,2}(\.0+)?|[a-g]")
SUSPECT = 12  # cells in a run: more than a title's number has, and nearly a 4x4

_WHOLE = re.compile(r"[0-9._xa-g]+")
_RULES = re.compile(r"[-+=|!/,;\[\]\s\u2500-\u257f]")
_RULE_LINE = re.compile(r"[-+=|!.:*\s\u2500-\u257f]*")
_DATE = re.compile(
    r"(?<![\w.])((19|20)\d\d[-/]\d\d?[-/]\d\d?|\d\d?[-/]\d\d?[-/](19|20)\d\d"
    r"|(\d\d? )?(feb|dec)\.? \d{1,4}(,? \d{4})?)([ t]\d\d?:\d\d(:\d\d(\.\d+)?)?z?)?(?![\w.])"
)
_TITLE = re.compile(r"(no|nr|n°|n)\W{0,3}\d+\W?|[(\[]?\w{1,4}[)\]:]|[-=*]+ ?\d{1,4} ?[-=*]+")
_MAYBE_TITLE = re.compile(
    r"\d{1,5}\.?|[a-gx]\.?|\d\d? ?x ?\d\d?|(\d) \1|\d\d?\.\d\d?\.(19|20)?\d\d"
    r"|20\d\d\.?[01]\d\.?[0-3]\d|\d\d?/\d\d?(/\d\d)?"
)
_SKIPPED = "digits that make no puzzle were skipped. If they are one, give it lines of its own"


def cells_on(line: Line, size: int | None, notes: list[Note]) -> list[Cells]:
    """Nothing for a comment, a title or a rule; several where puzzles share the line."""
    place = line.place
    text, _, comment = plain(line.text).partition("#")
    grids = [token for token in _columns(comment) if _is_grid(token)]
    if grids and not text.strip() and re.match(r"\d{1,4}\b(?!\.\S)", comment):
        text = comment  # "#12" numbers the puzzle
    elif any(0 in _values(grid) for grid in grids) or _has_blanks(longest_run(comment)):
        notes.append(Note(place, "a puzzle after a # is a comment, and was left out"))
    text = _DATE.sub("date", text)
    if wholes := _wholes(place, text, size, notes):
        return wholes
    if re.search(r"\d[.,]\d+e\+(1[5-9]|[2-9]\d|\d{3})\b", text):
        raise BadGrid(place, ROUNDED)
    if row := _spreadsheet_row(place, text, size):
        return [row]
    bare = text.strip(",; \t")
    if _has_a_word(text):
        return _among_words(place, text, size, notes)
    if _TITLE.fullmatch(bare) and len(re.findall("[0-9._x]", bare)) < 6:
        return []
    if _RULE_LINE.fullmatch(text) and re.search(r"--|==|[\u2500\u2501\u2550]", text):
        return []
    cells = _written_out(place, text)
    return [Cells(place, cells, False, bool(_MAYBE_TITLE.fullmatch(bare)))] if cells else []


def plain(text: str) -> str:
    return re.sub(r"[\"'“”\u200b]", "", unicodedata.normalize("NFKC", text).lower())


def value_of(token: str) -> int:
    digits = token.strip("_x").partition(".")[0] or "0"
    return int(digits) if digits.isdecimal() else int(digits, 17)


def longest_run(text: str) -> str:
    """The most cells that stand together among words, with what separates them."""
    wordless = re.sub(r"\b\w*[^\W\d_x]\w*\.?|^\s*\d+\.\s", ":", text)
    runs: list[str] = re.findall(r"[0-9._x\s|/,;]+", wordless)
    return max(runs, key=count_cells, default="")


def count_cells(text: str) -> int:
    return len(re.findall("[0-9._x]", text))


def _values(token: str) -> tuple[int, ...]:
    return tuple(map(value_of, token))


def _columns(text: str) -> list[str]:
    return re.findall(r"[^\s,;:|=()\[\]{}]+", text)


def _is_whole(token: str) -> bool:
    return len(token) in AREAS and bool(_WHOLE.fullmatch(token))


def _is_grid(token: str) -> bool:
    return _is_whole(token) and 0 < max(_values(token)) <= isqrt(len(token))


def _is_dotted(text: str) -> bool:
    """Whether it has enough givens and blanks to be most of a puzzle."""
    blanks, givens = (len(re.findall(signs, text)) for signs in ("[._x]", "[1-9]"))
    return blanks > 2 and givens > 1 and count_cells(text) >= SUSPECT


def _has_blanks(run: str) -> bool:
    return _is_dotted(run.replace("0", ".")) and count_cells(run) >= 15


def _has_a_word(text: str) -> bool:
    """Letters that are not all blanks, or digits of a 16x16."""
    runs = re.findall(r"[^\W\d_]+", text)
    return any((len(run) > 2 or run >= "\u2e80") and run.strip("abcdefgx") for run in runs)


def _wholes(place: Place, text: str, size: int | None, notes: list[Note]) -> list[Cells]:
    """Puzzles that are written without spaces. The other columns are names and ratings."""
    columns = _columns(text)
    if not (wholes := list(filter(_is_whole, columns))):
        return []
    lengths = {len(token) for token in wholes if _is_grid(token)} or {len(wholes[0])}
    found = []
    for is_whole, group in groupby(columns, lambda c: len(c) in lengths and _is_whole(c)):
        if is_whole:
            found += [Cells(place, _values(token)) for token in group]
        else:
            _account_for(place, list(group), lengths, size, notes)
    return found


def _account_for(
    place: Place, columns: list[str], lengths: set[int], size: int | None, notes: list[Note]
) -> None:
    for token in columns:
        is_near = any(abs(len(token) - length) <= 2 for length in lengths)
        is_dotted = _is_dotted(token)
        if len(token) < SUSPECT or not (is_near or is_dotted):
            continue
        if _WHOLE.fullmatch(token) and len(token) not in AREAS and (is_dotted or len(token) > 30):
            raise miscounted(place, len(token), size, "line has a puzzle that")
        if count_cells(token) >= SUSPECT and not re.fullmatch(r"\d+\.\d+", token):
            notes.append(Note(place, _SKIPPED, token[:20]))
            return
    for are_digits, group in groupby(columns, lambda c: bool(re.fullmatch(r"[0-9._x/]+", c))):
        digits = [c for c in group if not re.fullmatch(r"\d+\.\d+", c) or len(c) > 30]
        if are_digits and _could_be_a_puzzle(digits):
            notes.append(Note(place, _SKIPPED, " ".join(digits)[:20]))


def _could_be_a_puzzle(columns: list[str]) -> bool:
    """Rather than a serial number, or a row of statistics."""
    joined = "".join(columns)
    is_spaced_out = sum(len(column) == 1 for column in columns) >= 14
    is_small_grid = len(joined) >= 14 and not re.search("[5-9]", joined) and len(columns) < 5
    return is_spaced_out or is_small_grid or len(joined) >= 30 or _is_dotted(joined)


def _spreadsheet_row(place: Place, text: str, size: int | None) -> Cells | None:
    if not (separator := next((sign for sign in ";,\t" if text.count(sign) >= 3), None)):
        return None
    tokens = [token.strip().strip("[]") for token in text.split(separator)]
    if not tokens[-1] and len(tokens) - 1 in ((size,) if size else BOXES.keys() - {8}):
        tokens.pop()  # a separator after the last cell
    if not (strays := [token for token in tokens if not CELL.fullmatch(token)]):
        return Cells(place, tuple(map(value_of, tokens)), not any(tokens))
    for unnamed in (tokens[1:], tokens[:-1], tokens[1:-1]):  # one puzzle, a name and a level
        if len(unnamed) in AREAS and len(unnamed) > 16 and all(map(CELL.fullmatch, unnamed)):
            return Cells(place, tuple(map(value_of, unnamed)))
    numbers = sum(map(str.isdecimal, tokens))
    is_title = numbers == 1 and strays == tokens[:1] and tokens[1].isdecimal()  # "Puzzle", 1
    if len(set(strays)) == 1 and numbers and not is_title:
        raise _stray(place, strays[0])
    return None


def _among_words(place: Place, text: str, size: int | None, notes: list[Note]) -> list[Cells]:
    run = longest_run(text)
    count, has_givens = count_cells(run), len(re.findall("[1-9]", run)) > 2
    is_number = re.fullmatch(r"\W*\d+(\.\d+)?\W*", run) and count < 30 and re.search("[5-9]", run)
    if count >= SUSPECT and has_givens and not is_number:
        if count in AREAS and count_cells(text) < count + SUSPECT:
            return [Cells(place, _written_out(place, run.strip()))]
        if count_cells(text) >= 16 or " " not in run.strip():
            token = max(text.split(), key=count_cells)
            if count_cells(token) > count and (odd := re.search(r"[^0-9._x]+", token)):
                raise _stray(place, odd[0])
            raise miscounted(place, count, size)
    runs = [run, *text.split()]
    if any(count_cells(run) >= SUSPECT and re.search("[1-9].*[1-9]", run) for run in runs) or (
        _is_dotted(re.sub(r"[._]{8,}|\d\.\d", "", text))  # not a line to write on, or a decimal
    ):
        notes.append(Note(place, _SKIPPED))
    return []


def _written_out(place: Place, text: str) -> tuple[int, ...]:
    if re.search(r"[0-9._]", text) and re.search(r"(?<![0-9._x])-|-(?![0-9._x])", text):
        raise BadGrid(place, 'this line has a "-" among its cells. Write blanks as . or 0 or _.')
    tokens = _RULES.sub(" ", text).split()
    if len(tokens) not in (12, 16, 144, 256) or not all(
        len(t) == 1 or t in map(str, range(10, 17)) for t in tokens
    ):
        tokens = list("".join(tokens))
    if odd := next((token for token in tokens if not CELL.fullmatch(token)), None):
        raise _stray(place, odd)
    return tuple(map(value_of, tokens))


def _stray(place: Place, token: str) -> BadGrid:
    return BadGrid(place, f'"{token[:20]}" is not a digit or a blank. Write blanks as . or 0 or _.')
