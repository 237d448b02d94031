import json

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from makebook import InputError
from makebook.kinds.knight.section import read_shape
from makebook.spec.load import from_file
from makebook.spec.models import Spec
from makebook.spec.page import Page
from makebook.spec.schema import FILE_NAME, schema_text
from makebook.spec.source import Source
from makebook.spec.validation import validate
from makebook.spec.values import dimensions
from makebook.spec.yaml_reader import read_yaml
from tests.books import CONFIG, ROOT, run

MAZE = "sections:\n  - kind: maze\n"
CLEAN = """\
title: Café
page: {size: 8.5x11in, ink: colour}
sections:
  - {kind: maze, count: 12, per_page: 2, size: 6x9, difficulty: [easy, hard]}
  - {kind: knight, count: 12, per_page: 2}
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "book.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return from_file(path).spec

    return load


@pytest.mark.oldest
@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.upper().replace("CAFÉ", "Café"),
        CLEAN.replace("per_page", "per-page").replace("colour", "color"),
        CLEAN.replace("8.5x11in", "8.5 x 11 in").replace("6x9", "6×9"),
        CLEAN.replace(
            "page: {size: 8.5x11in, ink: colour}", "page:\n  size: 8,5x11\n  ink: colour"
        ),
        CLEAN.replace("12", '"12"').replace("maze", "Mazes").replace("knight", "Knight's tours"),
        CLEAN.replace("count: 12, per_page: 2", "<<: *both").replace(
            "sections", "x-both: &both {count: 12, per_page: 2}\nsections"
        ),
        f"---\n{CLEAN}subtitle:\n...\n",
        f"```yaml\n{CLEAN.replace('maze', 'ｍａｚｅ')}```\n",
    ],
    ids=range(13),
)
def test_the_same_spec_however_it_was_typed_or_saved(load, content):
    assert load(content) == load(CLEAN)


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("title", "1984"),
        ("title", "No"),
        ("title", "2026-12-25"),
        ("title", "null"),
        ("title", "1.10"),
        ("seed", "007"),
        ("seed", "1:30"),
        ("isbn", "0306406152"),
    ],
)
def test_values_keep_what_was_typed(load, key, typed):
    assert getattr(load(f"{key}: {typed}\n{MAZE}"), key) == typed


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("# nothing\n", 1, "empty"),
        ("title: x\n", 1, "sections: this is missing"),
        (f"titel: x\n{MAZE}", 1, 'Did you mean "title"?'),
        (f"{MAZE}    dificulty: easy\n", 3, 'Did you mean "difficulty"?'),
        (f"{MAZE}    symmetry: none\n", 3, "belongs in a sudoku section"),
        (f"{MAZE}    count: many\n", 3, "not a whole number"),
        (f"{MAZE}    count: 1.000\n", 3, "not a whole number"),
        (f"{MAZE}    count: 5001\n", 3, "past the limit"),
        (f"{MAZE}    count: 2\n    Count: 3\n", 4, "already set on line 3"),
        (f"{MAZE}    difficulty:\n      - easy\n      - tough\n", 5, '"tough" is not a choice'),
        (f"{MAZE}    shape: star\n    text: Al\n", 4, "already has shape"),
        (f"{MAZE}\tcount: 2\n", 3, "tab"),
        (f"{MAZE}\xa0\xa0  count: 2\n", 3, "no-break space"),
        (f"seed: 1\ntitle: Mazes: Volume 1\n{MAZE}", 2, "unquoted colon"),
        (f"title: “Mazes”\n{MAZE}", 1, "curly quotes"),
        (f"title: Mazes #1\n{MAZE}", 1, "comment"),
        (f"colours:\n  accent: #ff0000\n{MAZE}", 2, "comment"),
        (f'title: "Mazes\n{MAZE}', 1, "never closed"),
        (f"title: !!python/object:os.system x\n{MAZE}", 1, "tag"),
        (f"title: [a, b]\n{MAZE}", 1, "not text"),
        (f"seed: 1\ntitle: Café\n{MAZE}".encode("cp1252"), 2, "UTF-8"),
        (f"isbn: 978-0-306-40615-8\n{MAZE}", 1, "check digit would be 7"),
        (f"version: 3\n{MAZE}", 1, "versions up to 2"),
        (f"page: {{size: 170x240}}\n{MAZE}", 1, "170x240mm"),
        ("sections:\n  - kind: knight\n    size: 4\n", 3, "no knight's tour"),
        ("sections:\n  - kind: sudoku\n    symbols: hello\n", 3, "9 different letters"),
        (
            "sections:\n  - difficulty: hard\n    mix:\n      - maze\n"
            "      - {kind: sudoku, size: 4}\n",
            5,
            "too small to be hard",
        ),
        ("a: " + "[" * 100_000, 1, "nested over the limit"),
        (
            "a0: &a0 [x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)),
            6,
            "aliases expanded",
        ),
        ("#" * 1_000_001, None, "limit of 1 MB"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_problem_names_its_line_and_cause(load, content, line, cause):
    with pytest.raises(InputError) as caught:
        load(content)
    (problem,) = caught.value.problems
    assert problem.line == line
    assert cause in problem.message


def test_all_errors_come_together_with_status_2(tmp_path):
    (tmp_path / "bad.yaml").write_text(
        "theme: kid s\nseed: 1\nseed: 2\nsections:\n- {kind: maze, cont: 2}\n"
        "- {kind: knight, size: 3}\n"
    )
    done = run("bad.yaml", cwd=tmp_path)
    assert done.returncode == 2
    assert [line.split(": ")[0] for line in done.stderr.splitlines()] == [
        f"bad.yaml:{n}" for n in (1, 3, 5, 6)
    ]
    assert not (tmp_path / "output").exists()
    missing = run("nowhere.yaml", cwd=tmp_path)
    assert (missing.returncode, missing.stderr.split(".")[:2]) == (
        2,
        ["nowhere", "yaml: there is no such file"],
    )


def test_the_shipped_schema_is_current_and_checks_the_examples():
    assert (ROOT / "makebook" / FILE_NAME).read_text() == schema_text(), (
        "run: python3 run.py schema"
    )
    validator = jsonschema.Draft202012Validator(json.loads(schema_text()))
    for path in [*CONFIG.glob("*.yaml"), *(ROOT / "makebook/starters").glob("*.yaml")]:
        validator.validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    assert not validator.is_valid({"sections": [{"kind": "maze", "grid": "oval"}]})
    assert not validator.is_valid({"titel": "x", "sections": [{"kind": "maze"}]})


def outcome(parse, *arguments):
    """The value, or None for a refusal. Any other exception fails the test."""
    try:
        return parse(*arguments)
    except ValueError as error:
        assert type(error) in (ValueError, InputError)
        assert "invalid literal" not in str(error)
        return None


@settings(max_examples=300)
@given(st.text("0123456789x×*., -inmc²٣", max_size=12))
def test_fuzzed_sizes(text):
    if size := outcome(dimensions, text, 2, 30):
        assert dimensions(f"{size[0]}x{size[1]}", 2, 30) == size
    if page := outcome(validate, Source(), Page, {"size": text}):
        assert Page(size=page.size) == page


@settings(max_examples=200)
@given(st.lists(st.text("##. x", max_size=6), max_size=6))
def test_fuzzed_board_shapes(rows):
    if shape := outcome(read_shape, rows):
        assert "".join(shape).count("#") == "".join(rows).count("#")
        outcome(validate, Source(), Spec, {"sections": [{"kind": "knight", "shape": rows}]})


@settings(max_examples=400)
@given(
    st.lists(
        st.tuples(
            st.integers(0, len(CLEAN)),
            st.integers(0, 6),
            st.sampled_from([*"\t\n:-[]{}&*!'\"#,|~ ", "", "<<: ", "mix: ", "[1]"]),
        ),
        max_size=3,
    )
)
def test_fuzzed_specs(edits):
    text = CLEAN
    for at, length, insert in edits:
        text = text[:at] + insert + text[at + length :]
    document = outcome(read_yaml, text, "book.yaml")
    if spec := document and outcome(validate, Source(), Spec, document.data):
        assert Spec.model_validate(spec.model_dump(mode="json")) == spec
