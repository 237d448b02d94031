import io

import openpyxl
import pypdfium2
import pytest

import makebook
from makebook import pipeline
from makebook.pipeline import reissue
from makebook.spec.load import from_data
from makebook.workers import Workers
from tests.books import BARE, contents

SHEETS = """
seed: 1
theme: kids
omit: [instructions, certificate]
sections:
  - {title: "A maze for {first}", kind: maze, count: 1}
  - {kind: sudoku, size: 6, count: 2, per_page: 2, caption: ["Go, {name}!", Nearly there]}
"""
CLASS = [("Emma Smith", "easy"), ("Zoë Müller", "hard"), ("José O’Neil", None)]
CSV = "name,level\nEmma Smith,easy\nZoë Müller,hard\nJosé O’Neil,\n"


def by_pupil(book):
    names = [pupil["name"] for pupil in book.edition["book"]["pupils"]]
    return {name: [p for p in book.puzzles if p["pupil"] == n] for n, name in enumerate(names)}


def planned(tmp_path, data):
    (tmp_path / "class.csv").write_bytes(data if isinstance(data, bytes) else data.encode())
    section = {"kind": "maze", "count": 1, "difficulty": "medium"}
    spec = {"seed": 1, "pupils": str(tmp_path / "class.csv"), "sections": [section]}
    return pipeline.make_plan(from_data(spec))


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(output := io.BytesIO())
    return output.getvalue()


def test_each_pupil_gets_named_sheets_at_a_hidden_level_and_the_key_is_apart(build, tmp_path):
    (tmp_path / "class.csv").write_text(CSV, encoding="utf-8")
    book = build("pupils: class.csv" + SHEETS)
    key = pypdfium2.PdfDocument(book.result.answers.read_bytes())
    assert len(book.pdf) == 6
    for number, (name, level) in enumerate(CLASS):
        own = by_pupil(book)[name]
        assert [p["page"] for p in own] == [2 * number + page for page in (1, 2, 2)]
        assert {p["difficulty"] for p in own} == {level or "easy"}
        maze, sudoku = book.text(2 * number + 1), book.text(2 * number + 2)
        assert name in maze
        assert f"A maze for {name.split()[0]}" in maze
        assert f"Go, {name}!" in sudoku
        assert "Nearly there" in sudoku
        for puzzle in own:
            assert name in key[puzzle["answer_page"] - 1].get_textpage().get_text_range()
    assert not [word for word in ("Easy", "Hard", "Answer", "{") if word in book.text()]
    assert len({str(data) for data in book.data}) == 9
    reissue(book.result.edition, tmp_path / "again", {}, Workers())
    assert contents(tmp_path / "again") == contents(tmp_path / "out")


@pytest.mark.parametrize("version", [1, 2])
def test_a_new_pupil_changes_nobody_elses_puzzles_even_on_a_tiny_board(build, version):
    def sets(pupils):
        section = "{kind: knight, size: 3x4, count: 3}"
        book = build(f"{BARE}seed: 1\nversion: {version}\npupils: {pupils}\nsections: [{section}]")
        return {name: [p["data"] for p in own] for name, own in by_pupil(book).items()}

    assert sets("[Bo, Cy, Di]").items() <= sets("[Di, Al, Cy, Bo, Ed]").items()


def test_a_name_shapes_a_maze_with_or_without_its_quotes(build):
    section = "sections: [{kind: maze, text: {name}}]"
    book = build(f"seed: 1\npupils: [Al, Mia]\n{section}")
    for name, (puzzle,) in by_pupil(book).items():
        assert puzzle["look"]["text"] == name
    own = build(f"seed: 1\nname: Mia\ntitle: For {{name}}\n{section}")
    assert own.data == [makebook.make_puzzle("maze", seed=1, text="Mia").data]
    assert "For Mia" in own.text(1)
    (warning,) = build("seed: 1\ntitle: For {name}\nsections: [sudoku]", "other").result.warnings
    assert "Add name: or pupils:" in warning


def test_a_level_that_a_section_cannot_reach_gives_way(build):
    book = build("pupils: [{name: Al, level: 5}]\nsections: [{kind: sudoku, size: 4, count: 1}]")
    assert book.puzzles[0]["difficulty"] == "easy"
    assert "cannot be expert" in book.result.warnings[0]


def test_namesakes_get_different_sheets_and_a_warning(build):
    book = build("pupils: [Al, Al]\nsections: [{kind: sudoku, count: 1}]")
    assert book.data[0] != book.data[1]
    assert "Al: listed more than once" in book.result.warnings[0]


@pytest.mark.parametrize(
    "data",
    [
        CSV,
        CSV.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        CSV.encode("mac_roman"),
        CSV.replace(",", "\t").encode("utf-16"),
        "Pupils\n\n" + CSV.replace("name,level", " Student Name , LEVEL") + ",\n",
        "Year 3;;\nID;Surname;Forename;Level\n1;Smith;Emma;2\n2;Müller;Zoë;4\n3;O’Neil;José;",
        "Name;Vorname;Stufe\nSmith;Emma;Easy\nMüller;Zoë;HARD\nName;Vorname;Stufe\nO’Neil;José;",
        CSV.partition("\n")[2],
        workbook(
            ["3B"],
            [],
            ["First name", "Last name", "Level"],
            ["Emma", "Smith", 2],
            ["Zoë", "Müller", 4.0],
            ["José", "O’Neil"],
        ),
    ],
    ids=range(9),
)
def test_lists_as_schools_export_them(tmp_path, data):
    plan = planned(tmp_path, data)
    found = [(pupil.name, order.level) for pupil, order in zip(plan.settings.pupils, plan.orders)]
    assert found == [(name, level or "medium") for name, level in CLASS]


@pytest.mark.parametrize(
    ("names", "encoding"), [(["Юля", "Пётр"], "cp1251"), (["Michał", "Łucja", "Bąk"], "cp1250")]
)
def test_other_code_pages_are_told_apart_and_said(tmp_path, names, encoding):
    plan = planned(tmp_path, "\n".join(["name", *names]).encode(encoding))
    assert [pupil.name for pupil in plan.settings.pupils] == names
    assert names[0] in plan.warnings[0].message


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        ("name,level\nAl,easy\nBo,red\n", 3, '"red" is not a choice'),
        ("Al,Smith,3B\nBo,Jones,3B\n", 1, "which column holds the names"),
        ("name,level\n", None, "no pupil"),
        ("name\n" + "Al\n" * 501, None, "limit of 500"),
    ],
    ids=range(4),
)
def test_a_list_that_cannot_be_read_names_its_line(tmp_path, data, line, cause):
    with pytest.raises(makebook.InputError) as caught:
        planned(tmp_path, data)
    (problem,) = caught.value.problems
    assert (problem.line, cause in problem.message, problem.path) == (line, True, ("pupils",))


def test_what_only_a_title_page_would_show_is_not_dropped_in_silence(build):
    spec = f"pupils: [Emma]\nsubtitle: Week 3\n{SHEETS}"
    (warning,) = build(spec).result.warnings
    assert "subtitle" in warning and "show: title" in warning
    shown = build(f"show: title\n{spec}")
    assert not shown.result.warnings
    assert "Week 3" in shown.text(1)


def test_shop_pictures_of_a_class_set_come_with_a_warning(build, tmp_path):
    edition = build(f"pupils: [Emma]\n{SHEETS}").result.edition
    with Workers() as workers:
        (warning,) = pipeline.export(edition, "listing", 60, tmp_path / "shop", workers).warnings
    assert "pupils' names" in warning


@pytest.mark.parametrize(
    ("omit", "has_rule"), [("instructions", True), ("instructions, captions", False), ("", False)]
)
def test_a_sheet_names_its_puzzle_and_has_the_rule_unless_a_lesson_does(build, omit, has_rule):
    section = "{kind: sudoku, size: 4, count: 1}"
    book = build(f"title: Week 3\npupils: [Ada]\nomit: [{omit}]\nsections: [{section}]")
    sheet = " ".join(book.text(book.puzzles[0]["page"]).split())
    assert "Week 3 · Sudoku" in sheet
    assert ("No two the same in a row" in sheet) == has_rule


@pytest.mark.parametrize(
    ("kind", "rule"),
    [
        ("kakuro", "different digits from 1"),
        ("calcudoku", "Use the numbers 1"),
        ("futoshiki", "point to the smaller number"),
        ("nonogram", "run of that many shaded squares"),
    ],
)
@pytest.mark.parametrize("theme", ["classic", "kids"])
def test_a_logic_sheet_without_a_lesson_has_its_rule_once(build, theme, kind, rule):
    section = f"{{kind: {kind}, difficulty: beginner, count: 1}}"
    book = build(f"theme: {theme}\npupils: [Ada]\nomit: instructions\nsections: [{section}]")
    assert book.text(book.puzzles[0]["page"]).count(rule) == 1
