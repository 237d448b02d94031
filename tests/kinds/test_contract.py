"""What every kind must do. A new kind gives tests/kinds/NAME.py its SAMPLES and its `broken`."""

import json
import re
import subprocess
import sys
from dataclasses import asdict, replace
from importlib import import_module
from typing import get_args

import pytest

import makebook
from generator.errors import BrokenPuzzle
from generator.levels import LEVELS
from generator.rng import digest
from layouts.drawing import Group
from layouts.style import ThemeName
from layouts.text.catalogue import Language, kind_wording
from layouts.writers.pdf import Metadata, PdfWriter
from layouts.writers.pdf_stream import prepare
from makebook import pipeline
from makebook.files.assets import Assets
from makebook.files.json_data import typed
from makebook.kinds import KINDS
from makebook.kinds.code_table import CodeTable, choice_field
from makebook.kinds.kind import by_name
from makebook.puzzles.making import Maker
from makebook.spec.load import from_data
from makebook.version import VERSIONS
from makebook.workers import Workers
from tests.books import ROOT, environment, ink_box

OWN_TESTS = {name: import_module(f"tests.kinds.{name}") for name in KINDS}
SEEDS = json.loads((ROOT / "tests/kinds/seeds.json").read_bytes())  # what seed 1 must always give
each_kind = pytest.mark.parametrize("name", KINDS)
each_sample = pytest.mark.parametrize(
    ("name", "keys"),
    [(name, keys) for name in KINDS for keys in OWN_TESTS[name].SAMPLES],
    ids=str,
)


def planned(name, keys, **book):
    section = {"kind": name, "count": 1, **keys}
    plan = pipeline.make_plan(from_data({"seed": 1, "sections": [section], **book}))
    return plan, plan.orders[0], Maker(Workers()).made(plan.orders[0], 0).puzzle


@each_kind
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_works_without_other_keys(name, level, monkeypatch):
    def exact_sum(items, start=0):
        """Python 3.12 changed how `sum` rounds, so a puzzle may rest only on `fsum`."""
        total, caller = plain_sum(items := list(items), start), sys._getframe(1).f_globals
        is_deciding = caller["__name__"].startswith(("generator", "makebook.kinds"))
        assert not (is_deciding and isinstance(total, float) and len(items) > 2)
        return total

    plain_sum = sum
    monkeypatch.setattr("builtins.sum", exact_sum)
    puzzle = makebook.make_puzzle(name, level, seed=1, version=VERSIONS[-1])
    assert (puzzle.difficulty, puzzle.data["rating"] > 0) == (level, True)
    assert f"{digest(puzzle.code, puzzle.data):016x}" == SEEDS[name][level]


@each_sample
def test_the_puzzle_and_its_look_survive_json(name, keys):
    kind, (_, order, puzzle) = KINDS[name], planned(name, keys)
    again = kind.from_json(json.loads(json.dumps(kind.to_json(puzzle))))
    assert (again, kind.identity(again)) == (puzzle, kind.identity(puzzle))
    assert typed(kind.look, json.loads(json.dumps(asdict(order.look)))) == order.look


@each_sample
@pytest.mark.parametrize("version", VERSIONS)
def test_the_code_redraws_the_puzzle_or_asks_for_its_edition(name, keys, version):
    puzzle = makebook.make_puzzle(name, seed=1, version=version, **keys)
    if planned(name, keys)[1].variation.personal:
        with pytest.raises(makebook.InputError, match="--edition"):
            makebook.puzzle_from_code(puzzle.code)
    else:
        assert makebook.puzzle_from_code(puzzle.code) == puzzle


@each_sample
def test_a_broken_puzzle_is_rejected(name, keys):
    kind, puzzle = KINDS[name], planned(name, keys)[2]
    kind.verify(puzzle)
    with pytest.raises(BrokenPuzzle):
        kind.verify(OWN_TESTS[name].broken(puzzle))


@each_sample
@pytest.mark.parametrize("theme", get_args(ThemeName))
def test_the_figure_stays_inside_its_room(name, keys, theme):
    plan, order, puzzle = planned(name, keys, theme=theme, page={"size": "a3"})
    figure = KINDS[name].figure(puzzle, order.level, order.look, Assets(None, plan.assets))
    for answer in (False, True)[: 1 + figure.has_answer]:
        room = figure.room(plan.style, answer)
        for zoom in (1, 1.7):
            width, height = (
                zoom * room.width + room.extra_width,
                zoom * room.height + room.extra_height,
            )
            drawing = figure.draw(width, height, plan.style, answer)
            assert drawing.width <= width + 0.01
            assert drawing.height <= height + 0.01
            writer = PdfWriter((width + 40, height + 40), 0, Metadata("", "", "", "en", "", None))
            writer.draw(prepare([Group(drawing.shapes, 20, 20)]))
            writer.end_page()
            left, top, right, bottom = ink_box(writer.finish())
            assert min(left, top) >= 19
            assert right <= 21 + drawing.width
            assert bottom <= 21 + drawing.height


@each_kind
@pytest.mark.parametrize("language", get_args(Language))
def test_its_wording_is_whole_in_every_language(name, language, tmp_path):
    english, own = kind_wording(name, "en"), kind_wording(name, language)
    assert english
    assert own.keys() == english.keys()
    for key, text in own.items():
        assert set(re.findall("{.*?}", text)) == set(re.findall("{.*?}", english[key])), key
    section = {"kind": name, "count": 1}
    assert makebook.build({"language": language, "sections": [section]}, tmp_path).pages > 3


@each_kind
def test_its_code_table_holds_every_choice_and_has_only_grown(name):
    kind = KINDS[name]
    table = [[field.key, field.length, list(field.choices)] for field in kind.codes.fields]
    letter, frozen = json.loads((ROOT / f"tests/kinds/{name}-codes.json").read_bytes())
    assert letter == kind.codes.letter
    assert len(table) >= len(frozen)
    for (key, length, choices), (old_key, old_length, old) in zip(table, frozen):
        assert (key, length, choices[: len(old)]) == (old_key, old_length, old)
    for key, schema in kind.section.model_json_schema()["properties"].items():
        coded = {str(choice) for own, _, choices in table if own == key for choice in choices}
        assert not coded or set(schema.get("enum", ())) <= coded


def test_a_book_loads_only_its_own_kinds(tmp_path):
    script = (
        "import sys, makebook\n"
        "makebook.build({'sections': [{'kind': 'sudoku', 'count': 1}]}, sys.argv[1])\n"
        "print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, tmp_path]
    loaded = subprocess.check_output(command, env=environment(), text=True).split()
    assert [name for name in KINDS if f"makebook.kinds.{name}" in loaded] == ["sudoku"]


def test_kinds_and_tables_that_clash_are_refused():
    assert list(by_name(list(KINDS.values()))) == list(KINDS)

    class Copycat(type(KINDS["maze"])):
        name, aliases = "copycat", ()

    with pytest.raises(ValueError, match="maze and copycat both claim 'M'"):
        by_name([KINDS["maze"], Copycat()])
    with pytest.raises(ValueError, match="not one of the signs"):
        replace(KINDS["maze"].codes, letter="O")
    with pytest.raises(ValueError, match="repeats a choice"):
        CodeTable("X", (choice_field("style", "a", "b", "a"),))
