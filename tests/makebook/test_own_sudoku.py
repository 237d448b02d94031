import json
import shutil
import subprocess
import zipfile
from datetime import date

import openpyxl
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import makebook
from makebook import pipeline
from makebook.files import workbooks
from makebook.files.tables import Row, read_table
from makebook.kinds.sudoku.reading import grids as joining
from makebook.kinds.sudoku.reading.model import BadGrid
from makebook.kinds.sudoku.reading.sources import file_lines, text_lines
from makebook.spec.load import from_data
from tests.books import run

GIVENS = [makebook.make_puzzle("sudoku", level, seed=1).data for level in ("easy", "hard")]
LINES = ["".join(str(digit or ".") for digit in data["givens"]) for data in GIVENS]
ANSWERS = ["".join(map(str, data["solution"])) for data in GIVENS]
ZEROS = [line.replace(".", "0") for line in LINES]
SMALL = ["12.43.....2..1.3", "21.43.....1..2.3"]
HARD = "12.3.45..6.......3....5..2.5.....7....1..6.4.8...3...99..8..1....6.7.....5...9..4"


def read_grids(lines, size, notes=None):
    notes = [] if notes is None else notes
    return joining.read_grids(text_lines("\n".join(lines), notes), size, notes)


def written(grids):
    return ["".join(".123456789ABCDEFG"[digit] for digit in grid.cells) for grid in grids]


def planned(**keys):
    return pipeline.make_plan(from_data({"seed": 1, "sections": [{"kind": "sudoku", **keys}]}))


def each(write, between="\n"):
    return between.join(write(line) for line in LINES)


def game(line):
    """(given, entry, marks) of each cell, after a player has filled in some of the blanks."""
    answer = ANSWERS[LINES.index(line)]
    return [
        (sign, "", "")
        if sign != "."
        else ("", digit, "")
        if at % 4 == 0
        else ("", "", "".join(sorted({digit, answer[line.index(".", at // 9 * 9)]})))
        for at, (sign, digit) in enumerate(zip(line, answer))
    ]


def played(line):
    return "".join(given or entry or "." for given, entry, _ in game(line))


def pencilled(line):
    cells = [given or entry or marks for given, entry, marks in game(line)]
    boxed = [" | ".join("  ".join(row[at : at + 3]) for at in (0, 3, 6)) for row in rows(cells)]
    return "\n".join([".-----.-----.", *(f"| {row} |" for row in boxed), "'-----'-----'"])


def opensudoku(line):
    cells = (
        f"{given or entry or 0}|{''.join(mark + ',' for mark in marks) or '-'}|{int(not given)}|"
        for given, entry, marks in game(line)
    )
    return f'<game created="1740787200000" state="0" data="version: 1&#10;{"".join(cells)}"/>'


def hodoku(line):
    return "".join(given or (entry and f"+{entry}") or "." for given, entry, _ in game(line))


def sudokuwiki(line):
    pairs = (
        f"0{g}" if g else "0" + "abcdefghi"[int(e) - 1] if e else "2q" for g, e, _ in game(line)
    )
    return "https://example.com/sudoku.htm?bd=S9B" + "".join(pairs)


def table(line):
    return [[int(sign) if sign != "." else None for sign in row] for row in rows(line)]


def rows(line):
    return [line[at : at + 9] for at in range(0, 81, 9)]


def readable(line):
    spaced = [
        " " + " | ".join(" ".join(row[at : at + 3]) for at in (0, 3, 6)) for row in rows(line)
    ]
    return "\n".join(
        [
            *spaced[:3],
            "-------|-------|-------",
            *spaced[3:6],
            "-------+-------+-------",
            *spaced[6:],
        ]
    )


def sheet(line, separator=","):
    return "\n".join(separator.join(sign.strip(".") for sign in row) for row in rows(line))


FORMS = {
    "one a line": "\n".join(LINES),
    "zeros and underscores": f"{LINES[0].replace('.', '0')}\n"
    f"{LINES[1].replace('.', '_')}  # a comment",
    "compact": "\n\n".join("\n".join(rows(line)) for line in LINES),
    "slashes": "\n".join("/".join(rows(line)) for line in LINES),
    "readable, with titles": "\n".join(
        f"Puzzle {n}\n{readable(line)}\nDifficulty: Easy" for n, line in enumerate(LINES)
    ),
    "qqwing csv": "Puzzle,Givens,Difficulty,\n" + "\n".join(f"{line},28,Easy," for line in LINES),
    "with solutions": "\n".join(
        f"{line}\n{''.join(map(str, data['solution']))}" for line, data in zip(LINES, GIVENS)
    ),
    "spreadsheet": "\n,,,,,,,,\n".join(map(sheet, LINES)),
    "semicolons": "sep=;\n" + "\n".join(sheet(line, ";") for line in LINES),
    "tabs": "\n\n".join(sheet(line, "\t") for line in LINES),
    "quoted": "\n".join(
        ",".join(f'"{sign}"' for sign in row) for line in LINES for row in rows(line)
    ),
    "trailing commas": "\n".join(row + "," for line in LINES for row in sheet(line).split("\n")),
    "on one line": " ".join(LINES),
    "in columns, with answers": ",".join(f"{a},{b}" for a, b in zip(ANSWERS, ZEROS)),
    "answers at the end": "\n".join(LINES + ANSWERS),
    "joined by YAML": " ".join(row for line in LINES for row in rows(line)),
    "a count": "2\n" + "\n".join(LINES),
    "serial numbers": each(lambda line: f"00015097c6c3 {line} 7.2 ED=7.2/1.2/1.2"),
    "numbered": each(lambda line: f"#1 {line}"),
    "named rows": each(lambda line: f"Puzzle: {' '.join(rows(line))} easy"),
    "a column a cell": each(lambda line: f"easy,{','.join(line)}"),
    **{
        f"titled {title}": each(lambda line, title=title: f"{title}\n{readable(line)}")
        for title in ("1.", "No. 1", "2025-03-01", "1.3.2025", "12", "(3)", "9x9", "1 Feb 2025")
    },
    "X for blanks": each(lambda line: "\n".join(rows(line.replace(".", "X")))),
    "x on one line": each(lambda line: line.replace(".", "x")),
    "Simple Sudoku": each(lambda line: f"*-----------*\n{readable(line)}\n\nI0205\nE12003"),
    "copied game": each(lambda x: f"{readable(x)}\n\n{readable(played(x))}\n\n{pencilled(x)}"),
    "SadMan": each(
        lambda line: "\n".join(
            ["#Aa name", "[Puzzle]", *rows(line), "[State]", *rows(played(line))]
        )
    ),
    "HoDoKu": each(lambda line: f":0000:x:{hodoku(line)}:112 213::"),
    "HoDoKu's cells": each(hodoku),
    "OpenSudoku": "<opensudoku>" + "".join(f'<game data="{z}"/>' for z in ZEROS) + "</opensudoku>",
    "OpenSudoku games": f'<?xml version="1.0"?>\n<opensudoku>{each(opensudoku)}</opensudoku>',
    "XML rows": "<a>" + each(lambda x: f"<b><r>{'</r><r>'.join(rows(x))}</r></b>") + "</a>",
    "links": each(lambda x: f"https://example.com/play?state={played(x)}&puzzle={x}#top"),
    "packed links": each(sudokuwiki),
    "JSON list": json.dumps(LINES),
    "JSON tables": json.dumps({"puzzles": [{"grid": table(line)} for line in LINES]}, indent=1),
    "JSON games": each(
        lambda x: json.dumps({"id": 1740787200000, "board": played(x), "givens": list(x)})
    ),
    "JSON cells": json.dumps(
        [[{"value": g or e, "given": bool(g)} for g, e, _ in game(line)] for line in LINES]
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_puzzles(form):
    notes = []
    assert written(read_grids([FORMS[form]], None, notes)) == LINES
    assert notes == []


@pytest.mark.parametrize("size", [4, 6, 8, 12, 16])
def test_other_sizes(size):
    givens = makebook.make_puzzle("sudoku", seed=1, size=size).data["givens"]
    table = [givens[at : at + size] for at in range(0, size * size, size)]
    numbers = [" ".join(map(str, row)) for row in table]
    commas = [",".join(str(digit or "") for digit in row) for row in table]
    for text in (numbers, commas, ["".join(".123456789ABCDEFG"[digit] for digit in givens)]):
        assert [list(grid.cells) for grid in read_grids(text, None)] == [givens]


def test_an_empty_spreadsheet_row_can_be_part_of_a_grid():
    (grid,) = read_grids([",,,", "1,,2,", ",3,,", "4,,,1"], None)
    assert grid.cells == (0, 0, 0, 0, 1, 0, 2, 0, 0, 3, 0, 0, 4, 0, 0, 1)


def test_a_spreadsheet_cell_that_is_no_digit_is_named():
    with pytest.raises(BadGrid, match='"nan" is not a digit'):
        read_grids(["My puzzle,,,", "1,,nan,", ",3,,", "4,,,1", ",,,"], None)


def test_own_puzzles_are_graded_and_typeset(build, tmp_path):
    (tmp_path / "Mine.CSV").write_text(FORMS["spreadsheet"], encoding="utf-16", newline="\r\n")
    book = build("seed: 1\nsections: [{kind: sudoku, file: mine.csv, difficulty: easy}]")
    assert [(p["difficulty"], p["data"]["solution"]) for p in book.puzzles] == [
        ("easy", GIVENS[0]["solution"]),
        ("hard", GIVENS[1]["solution"]),
    ]
    assert "graded" in book.result.warnings[0]


def test_bad_ones_are_refused_with_their_lines(refused, tmp_path):
    problems = refused(
        f"sections:\n- kind: sudoku\n  puzzles: |\n    {LINES[0]}\n    ..../.1../1.43/.31.\n"
        f"    {LINES[0]}\n"
    )
    assert [problem.line for problem in problems] == [5]
    assert "more than one solution" in problems[0].message
    for text, cause in [
        (LINES[1][:-1], "has 80 cells"),
        (LINES[1][:-1] + " easy", "has 80 cells, so a cell is missing"),
        ("z" + LINES[1][1:], '"z" is not a digit'),
    ]:
        (tmp_path / "own.txt").write_text(f"{LINES[0]}\n\n{text}\n")
        (problem,) = refused("sections: [{kind: sudoku, file: own.txt}]")
        assert (problem.file.endswith("own.txt"), problem.line, cause in problem.message) == (
            True,
            3,
            True,
        )


@settings(max_examples=400)
@given(
    st.sampled_from(list(FORMS.values())),
    st.integers(0, 400),
    st.integers(0, 20),
    st.text('0159._,;\t\n |-+ax²#[{<"', max_size=6),
)
def test_fuzzed_files(text, at, length, insert):
    lines = (text[:at] + insert + text[at + length :]).split("\n")
    try:
        grids = read_grids(lines, None)
    except BadGrid as error:
        assert 1 <= error.place.line <= len(lines)
    else:
        assert all(
            len(grid.cells) == grid.size**2 and max(grid.cells) <= grid.size for grid in grids
        )


SIX = "".join(str(d or ".") for d in makebook.make_puzzle("sudoku", seed=1, size=6).data["givens"])


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from([*LINES, *SMALL, HARD, SIX]), min_size=1, unique=True),
    st.lists(st.sampled_from([*" ,;\t|\n", ", ", " easy ", "\nNo. 2\n", " # "]), min_size=6),
    st.lists(st.sampled_from(["whole", "whole", "cut", "spaced"]), min_size=6),
    st.sampled_from(".0x_"),
    st.booleans(),
)
def test_no_puzzle_vanishes_without_a_word(puzzles, joints, forms, blank, as_json):
    write = {"whole": str, "cut": lambda line: line[:-1], "spaced": " ".join}
    texts = [write[form](line).replace(".", blank) for line, form in zip(puzzles, forms)]
    text = json.dumps(texts) if as_json else "".join(map(str.__add__, texts, joints))
    is_clean = set(forms[: len(puzzles)]) == {"whole"} and " # " not in joints[: len(puzzles)]
    notes = []
    try:
        found = written(read_grids([text], None, notes))
    except BadGrid:
        assert not is_clean
    else:
        assert found == puzzles or (notes and not is_clean)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (pencilled(LINES[0]), "does not say which digits were given"),
        (f"[State]\n{played(LINES[0])}", "does not say which digits were given"),
        ("123456789" * 81, "does not say which digits were given"),
        ("id,puzzle\n1,5.3007E+80", "first 15 digits"),
        (f"{SMALL[0]} {SMALL[1][:-1]}", "has 15 cells"),
        (f"{LINES[0]}\n{ANSWERS[1]}", "not the answer to any puzzle"),
        ("\n".join(f"{a}  {b}" for a, b in zip(*map(rows, LINES))), "side by side"),
        (f'<!DOCTYPE a [<!ENTITY b "{ZEROS[0]}">]><a><game data="&b;"/></a>', "DOCTYPE"),
        (f'<a><game data="{ZEROS[0]}"/>', "XML is damaged"),
        ('<game data="version: 1 5|-|0|"/>', "cut short"),
        (f'{{"puzzle": "{LINES[0]}"', "JSON is damaged"),
        ("[" * 5000, "nested"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadGrid, match=cause):
        read_grids([text], None)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (f"3\n{LINES[0]}", "says 3, but"),
        (f"{LINES[0]}\n# {LINES[1]}", "after a #"),
        (f"{LINES[0]},{played(LINES[0])}", "game in progress"),
        (f"{LINES[0]},{ANSWERS[1]}", "not the answer"),
        (f"{LINES[0]}\nhttps://example.com/?id=12", "link does not spell out"),
        ("\n".join([LINES[0], *(f"row: {row}" for row in rows(ZEROS[1]))]), "mix words and digits"),
        (f"{LINES[0]}\n{ZEROS[0]}", "puzzle 2, the same as puzzle 1"),
    ],
    ids=lambda value: value[-20:],
)
def test_what_is_left_out_is_warned_of(text, warning):
    plan = planned(puzzles=text)
    assert [list(order.variation.ready.givens) for order in plan.orders] == [GIVENS[0]["givens"]]
    assert [warning in problem.message for problem in plan.warnings] == [True]


def test_count_takes_different_puzzles_and_says_how_many_are_left():
    plan = planned(puzzles=[SMALL[0], *SMALL, *LINES], count=2)
    assert len({order.variation.ready for order in plan.orders}) == 2
    assert "leaves out the last 2 of your 4 puzzles" in plan.warnings[-1].message


def test_an_sdx_game_gives_its_givens():
    cells = [given or (entry and f"u{entry}") or "0" for given, entry, _ in game(LINES[0])]
    blank = cells.index("0")
    other = next(at for at in range(blank + 1, blank // 9 * 9 + 9) if not LINES[0][at].isdigit())
    cells[blank], cells[other] = ANSWERS[0][blank], ANSWERS[0][blank] + ANSWERS[0][other]
    notes = []
    assert written(read_grids([" ".join(row) for row in rows(cells)], None, notes)) == LINES[:1]
    assert ["taken for one too" in note.reason for note in notes] == [True]


@pytest.mark.skipif(not shutil.which("qqwing"), reason="needs qqwing")
@pytest.mark.parametrize("form", ["--one-line", "--compact", "--readable", "--csv"])
def test_all_that_qqwing_prints(form):
    flags = ["--solve", "--puzzle", "--solution", "--stats", "--instructions", "--timer", form]
    text = subprocess.check_output(["qqwing", *flags], input="\n".join(LINES), text=True)
    notes = []
    assert (written(read_grids([text], None, notes)), notes) == (LINES, [])


def test_a_book_with_a_guess_makes_no_promise_even_when_reissued(build, tmp_path):
    swaps = [str.maketrans(pair, pair[::-1]) for pair in ("11", "12", "13")]
    (tmp_path / "own.txt").write_text("\n".join([LINES[0], *map(HARD.translate, swaps)]))
    book = build("seed: 1\nsections: [{kind: sudoku, file: own.txt, hints: true}]")
    assert [puzzle["difficulty"] for puzzle in book.puzzles] == ["easy", *["expert"] * 3]
    (warning,) = book.result.warnings
    assert "puzzle 2 (line 2); puzzle 3 (line 3); puzzle 4 (line 4)" in warning
    done = run("reissue", "out/book/edition.json", "--out", "again", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    (again,) = (tmp_path / "again").rglob("book.pdf")
    for pdf in (book.pdf, pypdfium2.PdfDocument(again)):
        text = " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())
        assert ("trial and error" in text, "never need to guess" in text) == (True, False)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "ru", "ta"])
def test_the_promise_is_made_only_where_it_holds(language):
    style = pipeline.make_plan(
        from_data({"language": language, "sections": [{"kind": "sudoku"}]})
    ).style
    easy, hard = (makebook.make_puzzle("sudoku", puzzles=x)._figure for x in (LINES[0], HARD))
    promise = style.say("sudoku.rule_logic")
    assert promise in easy.lesson([easy], style).rules
    assert promise not in easy.lesson([easy, hard], style).rules


@pytest.mark.parametrize(
    ("typed", "keys", "symbols"),
    [
        ("NUMBER", {"size": 6}, "NUMBER"),
        ("number", {"puzzles": SIX}, "NUMBER"),
        ("number", {"size": 9}, "digits"),
        ("number", {"size": 6, "variant": "killer"}, "digits"),
        ("Numbers", {"size": 6}, "digits"),
        ("Pictures", {"size": 8}, "pictures"),
        ("P I C T U R E S", {"size": 8}, "PICTURES"),
    ],
)
def test_symbols(typed, keys, symbols):
    assert planned(symbols=typed, count=1, **keys).orders[0].look.symbols == symbols


@pytest.mark.parametrize("version", [1, 2])
def test_a_code_redraws_its_word_or_asks_for_the_edition(version):
    for word, size in (("fish", 4), ("AZBY", 4), ("P I C T U R E S", 8)):
        puzzle = makebook.make_puzzle("sudoku", seed=1, version=version, size=size, symbols=word)
        assert makebook.puzzle_from_code(puzzle.code).svg() == puzzle.svg()
    puzzle = makebook.make_puzzle("sudoku", seed=1, version=version, size=4, symbols="зима")
    with pytest.raises(makebook.InputError, match="--edition"):
        makebook.puzzle_from_code(puzzle.code)


def workbook(path, *blocks):
    """Each block is (top row, left column, rows of values), counted from 1."""
    book = openpyxl.Workbook()
    for top, left, values in blocks:
        for row, cells in enumerate(values, top):
            for column, value in enumerate(cells, left):
                book.active.cell(row, column, value)
    book.save(path)
    return path


@pytest.mark.parametrize(
    "blocks",
    [
        [(1, 1, table(LINES[0])), (10, 1, table(LINES[1]))],
        [(1, 1, [["Week", 1]]), (3, 2, table(LINES[0])), (14, 2, table(LINES[1]))],
        [(2, 2, table(LINES[0])), (2, 12, table(LINES[1]))],
        [(1, 1, [["id", "puzzle"], [1, ZEROS[0], "easy"], [2, LINES[1]]])],
        [(1, 1, [[int(digit) for digit in line] for line in ZEROS])],
    ],
    ids=["stacked", "titled", "side by side", "a cell each", "a row each"],
)
def test_workbooks(tmp_path, blocks):
    lines = file_lines(workbook(tmp_path / "own.xlsx", *blocks), None, [])
    assert written(joining.read_grids(lines, None, [])) == LINES


def test_a_workbooks_grid_may_have_an_empty_edge(tmp_path):
    line = "." * 9 + "".join("." + row[1:] for row in rows(ANSWERS[0])[1:])
    lines = file_lines(workbook(tmp_path / "own.xlsx", (3, 3, table(line))), None, [])
    assert written(joining.read_grids(lines, None, [])) == [line]


def test_a_table_has_values_as_they_were_typed(tmp_path):
    book = openpyxl.Workbook()
    book.active.append([])
    book.active.append([7, 2.0, 0.1 + 0.2, None, " Zoë ", date(2025, 3, 1), True, None])
    book.active["A2"].number_format = "000"
    book.create_sheet("More").append(["x"])
    book.save(tmp_path / "a.xlsx")
    assert read_table(tmp_path / "a.xlsx", 10**6) == [
        Row(2, ("007", "2", "0.3", "", "Zoë", "2025-03-01", "TRUE"), "Sheet"),
        Row(1, ("x",), "More"),
    ]


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_csv_table(tmp_path, separator):
    text = 'a~b\n\n"c, d\ne"~007~\nf'.replace("~", separator)
    (tmp_path / "a.csv").write_text(text, encoding="utf-16", newline="\r\n")
    rows = [Row(1, ("a", "b")), Row(3, ("c, d\ne", "007")), Row(5, ("f",))]
    assert read_table(tmp_path / "a.csv", 10**6) == rows


def test_tables_that_cannot_be_read_name_the_cause(tmp_path, monkeypatch):
    path = tmp_path / "a.xlsx"

    def refuses(cause):
        with pytest.raises(makebook.InputError, match=cause):
            read_table(path, 10**6)

    for value, cause in [
        (float(ZEROS[0]), "B1: .*15 digits"),
        ("=1+1", "formula"),
        ("#REF!", "REF"),
    ]:
        workbook(path, (1, 2, [[value]]))
        refuses(cause)
    monkeypatch.setattr(workbooks, "CELLS", 100)
    workbook(path, (200, 1, [[1]]))
    refuses("limit of 100 cells")
    monkeypatch.setattr(workbooks, "UNPACKED_BYTES", 1000)
    refuses("unpacked")
    for data, cause in [
        (path.read_bytes()[:900], "damaged"),
        (b"\xd0\xcf\x11\xe0", "old Excel"),
        (b'a,"b\nc', "does not end"),
    ]:
        path.write_bytes(data)
        refuses(cause)
    for name, cause in [("content.xml", "OpenDocument"), ("Index/Document.iwa", "Numbers")]:
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr(name, "")
        refuses(cause)
