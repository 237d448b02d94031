import json
import shutil
from dataclasses import replace

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

import makebook
from makebook import InputError
from makebook.edition import file as edition
from makebook.files.json_data import canonical
from makebook.kinds import KINDS
from makebook.pipeline import reissue
from makebook.spec.models import Spec
from makebook.workers import Workers
from tests.books import ROOT, Book, contents, run

STORED = ROOT / "tests/editions/format-1.json"
SUDOKU = "seed: 1\nsections: [{kind: sudoku, count: %d, per_page: 4}]\n"


@pytest.mark.oldest
def test_a_reissue_is_the_same_bytes_when_spec_and_pictures_are_gone(tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    picture = Image.new("RGBA", (90, 120))
    ImageDraw.Draw(picture).ellipse((5, 5, 85, 115), "purple")
    picture.save(home / "egg.png")
    shutil.copy(ROOT / "layouts/fonts/Andika-Bold.ttf", home / "own.ttf")
    (home / "b.yaml").write_text(
        "page: {printer: kdp}\ncover: {image: egg.png}\nfonts: {heading: own.ttf}\nsections:\n"
        "- {kind: maze, image: egg.png, count: 2}\n- {kind: knight, icon: egg.png, animate: true}\n"
        "- {kind: sudoku, count: 14, per_page: 1, hints: true}\n"
    )
    assert run(home / "b.yaml", "--out", tmp_path / "a", SOURCE_DATE_EPOCH="86400").returncode == 0
    shutil.rmtree(home)
    assert run("reissue", tmp_path / "a/b/edition.json", "--out", tmp_path / "b").returncode == 0
    assert contents(tmp_path / "b") == contents(tmp_path / "a")


@pytest.mark.parametrize("path", sorted(STORED.parent.glob("*.json")), ids=lambda path: path.stem)
def test_a_released_edition_needs_no_generator_and_no_spec_model(path, tmp_path, monkeypatch):
    for kind in KINDS.values():
        monkeypatch.setattr(type(kind), "generate", None)
    monkeypatch.setattr(Spec, "__pydantic_validator__", None)
    monkeypatch.setattr("makebook.spec.changes.validate", None)
    book, stored = Book(reissue(path, tmp_path, {}, Workers())), json.loads(path.read_bytes())
    kept = ("number", "kind", "difficulty", "code", "section", "part", "data")
    assert [[p[key] for key in kept] for p in book.puzzles] == [
        [p[key] for key in kept] for p in stored["puzzles"]
    ]
    assert book.edition.keys() >= stored.keys()
    assert (book.edition["assets"], book.edition["spec"]) == (stored["assets"], stored["spec"])
    assert edition.read(book.result.edition)[0] == edition.read(path)[0]


@pytest.mark.parametrize("name", ["stored-own", "stored-booklet"])
def test_format_1_migrates_to_what_its_spec_gives_today(name, tmp_path):
    result = makebook.build(ROOT / f"tests/released/books/{name}.yaml", tmp_path)
    new, old = (edition.read(path)[0] for path in (result.edition, STORED.with_stem(name)))
    for before, now in zip(old.records, new.records, strict=True):
        has_word = getattr(now.look, "symbols", "") == "FISH"  # which format 1's code left out
        assert before == (replace(now, code=before.code) if has_word else now)
    assert old.settings.fonts == new.settings.fonts
    assert (old.settings.page, old.settings.cover) == (new.settings.page, new.settings.cover)


def test_a_reissue_with_another_page_count_warns_about_the_cover(build, tmp_path):
    book = build("page: {printer: kdp}\n" + SUDOKU % 90)
    assert reissue(book.result.edition, tmp_path / "same", {}, Workers()).warnings == ()
    stored, printing = edition.read(book.result.edition)
    places = {record.number: {} for record in stored.records}
    book.result.edition.write_bytes(
        edition.to_bytes(stored, replace(printing, pages=printing.pages + 2, places=places))
    )
    (warning,) = reissue(book.result.edition, tmp_path / "other", {}, Workers()).warnings
    assert "upload its cover again" in warning


def test_a_large_print_edition_has_the_same_puzzles_and_keeps_the_first(build):
    first = build(SUDOKU % 44)
    before = contents(out := first.result.pdf.parent)
    changes = {"theme": "large-print", "size": "a4", "language": "es", "printer": "kdp"}
    again = Book(reissue(first.result.edition, out, changes, Workers()))
    assert again.data == first.data
    assert "Soluciones" in again.text()
    assert len(again.pdf) > len(first.pdf)
    assert before.items() <= contents(out).items()
    once_more = reissue(again.result.edition, out.parent / "more", {}, Workers())
    assert once_more.pdf.read_bytes() == again.result.pdf.read_bytes()


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: text[: len(text) // 2], "not whole JSON"),
        (lambda text: "[]", "not an edition"),
        (lambda text: "[" * 100_000, "not an edition"),
        (lambda text: text.replace('"format": 1', '"format": 3'), "newer makebook"),
        (
            lambda text: text.replace('"theme": "kids"', '"theme": "classic"'),
            "this edition was edited",
        ),
        (lambda text: text.replace('"number": 2,', '"number": 9,'), "puzzle 2 was edited"),
    ],
)
def test_a_damaged_edition_is_refused(tmp_path, damage, reason):
    (tmp_path / "edition.json").write_text(
        damage(STORED.read_text(encoding="utf-8")), encoding="utf-8"
    )
    done = run("reissue", "edition.json", cwd=tmp_path)
    assert (done.returncode, reason in done.stderr) == (2, True)


def test_saving_it_again_is_no_edit(tmp_path):
    text = json.dumps(json.loads(STORED.read_bytes()), indent=4, sort_keys=True)
    (tmp_path / "e.json").write_text(text, encoding="utf-16", newline="\r\n")
    assert edition.read(tmp_path / "e.json")[0] == edition.read(STORED)[0]


@settings(max_examples=150)
@given(st.floats(0, 1), st.integers(0, 5), st.text('0189"{}[],: an', max_size=3))
def test_fuzzed_editions_are_refused_or_unchanged(tmp_path_factory, where, length, insert):
    text, path = STORED.read_text(encoding="utf-8"), tmp_path_factory.getbasetemp() / "fuzzed.json"
    at = int(where * len(text))
    path.write_text(text[:at] + insert + text[at + length :], encoding="utf-8")
    try:
        found = edition.read(path)
    except InputError:
        return
    assert found == edition.read(STORED)


def test_check_verifies_puzzles_and_does_not_just_trust_checksums(build):
    book = build(SUDOKU % 2)
    stored, printing = edition.read(book.result.edition)
    vague = canonical(book.data[1] | {"givens": [0] * 81})
    forged = replace(stored, records=[stored.records[0], replace(stored.records[1], stored=vague)])
    book.result.edition.write_bytes(
        edition.to_bytes(forged, replace(printing, places={1: {}, 2: {}}))
    )
    done = run("check", book.result.edition)
    assert (done.returncode, "puzzle 2 is wrong: the puzzle has more than one" in done.stderr) == (
        2,
        True,
    )


def test_check_reads_the_pdf(build, tmp_path):
    book = build(SUDOKU % 2)
    assert "about 8 pages" in run("check", tmp_path / "book.yaml").stdout
    shorter = pypdfium2.PdfDocument(book.result.pdf.read_bytes())
    shorter.del_page(0)
    shorter.save(book.result.pdf)
    done = run("check", book.result.edition)
    assert (done.returncode, "has 7 pages, not 8" in done.stderr) == (2, True)


def test_an_edition_with_other_puzzles_is_kept(build):
    first = build(SUDOKU % 2).result.edition.read_bytes()
    assert build("title: Same puzzles\n" + SUDOKU % 2).result.warnings == ()
    build(SUDOKU % 2)
    result = build(SUDOKU % 2, seed=2).result
    (kept,) = result.edition.parent.glob("edition-*.json")
    assert (kept.read_bytes(), str(kept) in result.warnings[0]) == (first, True)
