"""The promise that a seed gives the same puzzles, for ever."""

import hashlib
import json
from dataclasses import dataclass, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import makebook
from generator.knight.likeness import likeness
from generator.sudoku.model import SudokuOptions
from makebook.kinds import KINDS
from makebook.puzzles import codes
from makebook.puzzles.order import recipe_of
from tests.books import BARE, ROOT, SPAWNING, Book, contents, run

SECTIONS = [
    "{kind: maze, count: 2, difficulty: [easy, medium], shape: star}",
    "{kind: sudoku, count: 3, size: 6, difficulty: medium}",
    "{kind: knight, count: 2, size: 5}",
]
GOLDEN = json.loads((ROOT / "tests/golden.json").read_text(encoding="utf-8"))
CONTENT = (
    "cells",
    "passages",
    "solution",
    "givens",
    "regions",
    "cages",
    "holes",
    "clues",
    "tour",
    "rating",
)


def spec(sections=SECTIONS, head="seed: 7"):
    return f"{head}\nsections: [{', '.join(sections)}]\n"


def puzzles(book):
    return {json.dumps(data) for data in book.data}


def content_digest(data):
    return hashlib.sha256(json.dumps([data.get(key) for key in CONTENT]).encode()).hexdigest()[:16]


@pytest.mark.oldest
@pytest.mark.parametrize("case", GOLDEN, ids=lambda case: case["code"])
def test_golden_puzzles(case):
    """A failure here breaks printed books. Put the change behind the spec key `version`."""
    puzzle = makebook.make_puzzle(seed="golden", **case["keys"])
    assert (puzzle.code, content_digest(puzzle.data)) == (case["code"], case["digest"])
    if codes.decode(puzzle.code).settings is not None:
        assert makebook.puzzle_from_code(case["code"].lower()) == puzzle


def test_the_golden_kids_book(tmp_path):
    kids = Book(makebook.build(ROOT / "tests/released/books/kids.yaml", tmp_path))
    digests = "".join(map(content_digest, kids.data))
    assert hashlib.sha256(digests.encode()).hexdigest()[:16] == "e6ebcc6b790d9042"


def test_the_same_bytes_whatever_the_hash_seed_jobs_folder_or_clock(tmp_path):
    (tmp_path / "book.yaml").write_text(spec(head="seed: 7\ntheme: kids\nlanguage: ta"))
    (tmp_path / "elsewhere").mkdir()
    run("book.yaml", "--out", "a", "--jobs", 1, cwd=tmp_path, PYTHONHASHSEED="1", TZ="UTC")
    run(
        "../book.yaml",
        "--out",
        "../b",
        "--jobs",
        3,
        cwd=tmp_path / "elsewhere",
        PYTHONHASHSEED="2",
        TZ="Asia/Tokyo",
    )
    assert len(contents(tmp_path / "a")) == 16
    run("book.yaml", "--out", "c", "--jobs", 2, cwd=tmp_path, launcher=SPAWNING)
    assert contents(tmp_path / "a") == contents(tmp_path / "b") == contents(tmp_path / "c")


def test_dates_come_only_from_source_date_epoch(build, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    assert build(spec()).pdf.get_metadata_dict()["CreationDate"] == ""
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    assert build(spec()).pdf.get_metadata_dict()["CreationDate"].startswith("D:20231114221320")


def test_what_changes_no_puzzle(build):
    before = puzzles(build(spec()))
    maze, sudoku, knight = SECTIONS
    for changed in [
        spec(head="seed: '7'\ntitle: New\ntheme: kids\nlanguage: fr\npage: {size: a4}"),
        spec([knight, "{kind: sudoku, size: 4}", sudoku, maze]),
        spec(
            [
                maze,
                sudoku.replace("3", "8, per_page: 4, symbols: letters, variant: classic"),
                knight,
            ]
        ),
    ]:
        assert before <= puzzles(build(changed))
    assert not before & puzzles(build(spec(), seed=8))


@pytest.mark.parametrize("version", [1, 2])
def test_only_in_version_1_does_an_unlike_section_change_another(build, version):
    first, other = (
        "{kind: knight, count: 12}",
        "{kind: knight, size: 5, difficulty: medium, count: 12}",
    )
    changed = 0
    for seed in range(1, 9):
        head = f"{BARE}seed: {seed}\nversion: {version}"
        alone, after = (build(spec(sections, head)).data for sections in ([first], [first, other]))
        changed += alone != after[:12]
        if version == 2:
            assert build(spec([other, first], head)).data == after[12:] + alone
    assert changed == {1: 6, 2: 0}[version]


def test_in_version_2_the_later_section_gives_way_and_nothing_comes_twice(build):
    first, other = "{kind: knight, count: 6, size: 5, style: free}", "{kind: knight, style: free}"
    head = f"{BARE}seed: 1\nversion: 2"
    both = build(spec([first, other], head)).data
    assert both[:6] == build(spec([first], head)).data
    assert len({str(data["clues"]) for data in both}) == 12


def test_a_version_2_ramp_shows_no_tour_twice(build):
    ramp = "{kind: knight, count: 24, size: 5, difficulty: [beginner, easy, medium]}"
    book = build(spec([ramp], f"{BARE}seed: 1\nversion: 2"))
    assert len({likeness(KINDS["knight"].from_json(data)) for data in book.data}) == 24


def test_the_version_reaches_the_generator_and_the_code(build, tmp_path):
    keys = {"grid": "circle", "ends": "centre", "difficulty": "medium"}
    old, new = (
        [makebook.make_puzzle("maze", seed=seed, version=version, **keys) for seed in range(6)]
        for version in (1, 2)
    )
    assert [puzzle.data for puzzle in old] != [puzzle.data for puzzle in new]
    assert [codes.decode(puzzle.code).version for puzzle in old + new] == [1] * 6 + [2] * 6
    assert [makebook.puzzle_from_code(puzzle.code) for puzzle in old + new] == old + new
    section = "{kind: maze, grid: circle, ends: centre, difficulty: medium}"
    assert build(spec([section], "seed: 0"), version=2).puzzles[0]["code"] == new[0].code


def test_a_new_option_with_a_default_changes_no_recipe():
    @dataclass(frozen=True)
    class Later(SudokuOptions):
        novelty: int = 3

    assert recipe_of("sudoku", "easy", Later(6)) == recipe_of("sudoku", "easy", SudokuOptions(6))


def test_a_fresh_seed_is_printed_and_recorded(tmp_path):
    (tmp_path / "book.yaml").write_text(spec(head=""))
    said = run("book.yaml", "--quiet", "--out", "a", cwd=tmp_path).stdout
    seed = json.loads((tmp_path / "a/book/edition.json").read_text())["seed"]
    assert f"seed: {seed}" in said
    run("book.yaml", "--seed", seed, "--out", "b", cwd=tmp_path)
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


def test_no_puzzle_twice_and_too_few_is_said(build, refused):
    book = build(spec(["{kind: knight, count: 6, size: 5, style: free}"] * 2))
    assert len({str(data["clues"]) for data in book.data}) == 12
    assert "one of many" in book.text().lower()
    (problem,) = refused(spec(["{kind: knight, count: 14, size: 5, style: free}"]))
    assert "only 13 could be found" in problem.message


def test_tours_differ_by_more_than_a_turn_while_the_board_has_enough(build):
    book = build(
        BARE + spec(["{kind: knight, count: 12, size: 4x5}", "{kind: knight, count: 5, size: 3x4}"])
    )
    kinds = [likeness(KINDS["knight"].from_json(data)) for data in book.data]
    assert (len(set(kinds[:12])), len(set(kinds[12:]))) == (12, 3)


def test_a_series_repeats_nothing_even_with_one_seed(build):
    volumes = [puzzles(build(spec(), "one"))]
    volumes.append(puzzles(build(spec(head="seed: 7\navoid: out/one/edition.json"), "two")))
    volumes.append(
        puzzles(build(spec(head="seed: 7\navoid: [out/one/edition.json, out/two/edition.json]")))
    )
    assert len(set.union(*volumes)) == 21


def test_a_code_recreates_its_puzzle(kids, tmp_path):
    for puzzle in kids.puzzles:
        personal = puzzle["data"].get("sentence")
        if personal:
            with pytest.raises(makebook.InputError, match="--edition"):
                makebook.puzzle_from_code(puzzle["code"])
        edition = kids.result.edition if personal else None
        assert makebook.puzzle_from_code(puzzle["code"], edition).data == puzzle["data"]
    code = kids.puzzles[0]["code"]
    assert run("puzzle", *code.split("-"), "--out", tmp_path).returncode == 0
    assert set(contents(tmp_path)) == {f"{code}.pdf", f"{code}.svg", f"{code}-answer.svg"}


def test_every_wrong_sign_and_every_swap_is_detected():
    code = codes.normal(GOLDEN[1]["code"])
    typos = {
        code[:n] + sign + code[n + 1 :] for n in range(len(code)) for sign in [*codes.ALPHABET, ""]
    }
    typos |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
    for typo in typos - {code}:
        with pytest.raises(makebook.InputError, match="mistyped"):
            codes.decode(typo)


@settings(max_examples=300)
@given(st.sampled_from("MSK"), st.lists(st.integers(0, 31), min_size=8, max_size=16))
def test_fuzzed_codes_with_a_right_check(letter, rest):
    signs = [codes.ALPHABET.index(letter), *rest]
    try:
        decoded = codes.decode(
            "".join(codes.ALPHABET[sign] for sign in signs + codes._check(signs))
        )
    except makebook.InputError as error:
        assert "newer makebook" in str(error)
    else:
        assert decoded.seed < 1 << codes.SEED_BITS


def test_a_puzzle_that_fails_its_check_stops_the_book(build, monkeypatch, tmp_path):
    honest = KINDS["sudoku"].generate

    def faulty(*arguments):
        puzzle = honest(*arguments)
        return replace(puzzle, givens=(0,) * len(puzzle.givens))

    monkeypatch.setattr(type(KINDS["sudoku"]), "generate", staticmethod(faulty))
    with pytest.raises(makebook.BuildError, match="more than one solution"):
        build(spec())
    assert not (tmp_path / "out").exists()
