import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import makebook
from makebook.kinds.sudoku.grid_text import BadGrid, read_grids

GIVENS = [makebook.make_puzzle("sudoku", level, seed=1).data for level in ("easy", "hard")]
LINES = ["".join(str(digit or ".") for digit in data["givens"]) for data in GIVENS]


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
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_puzzles(form):
    grids = read_grids(FORMS[form].split("\n"), None)
    assert [list(grid.cells) for grid in grids] == [data["givens"] for data in GIVENS]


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
    assert [problem.line for problem in problems] == [5, 6]
    assert "more than one solution" in problems[0].message
    assert "same as puzzle 1" in problems[1].message
    for text, cause in [
        (LINES[1][:-1], "has 80 cells"),
        ("x" + LINES[1][1:], '"x" is not a digit'),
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
    st.text("0159._,;\t\n |-+ax²#", max_size=6),
)
def test_fuzzed_files(text, at, length, insert):
    lines = (text[:at] + insert + text[at + length :]).split("\n")
    try:
        grids = read_grids(lines, None)
    except BadGrid as error:
        assert 0 <= error.row < len(lines)
    else:
        assert all(
            len(grid.cells) == grid.size**2 and max(grid.cells) <= grid.size for grid in grids
        )
