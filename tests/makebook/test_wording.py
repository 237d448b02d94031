"""The user's own words for our fixed text: `wording`, and catalogues."""

import pickle
import tomllib
from pathlib import Path

import pytest
from pypdf import PdfReader

import makebook
from layouts.printers import PRINTERS
from layouts.style import make_style
from layouts.text.catalogue import catalogue, filled, plural
from layouts.text.direction import is_rtl
from layouts.text.fonts import face, own_font
from layouts.text.typeset import Type
from layouts.text.voice import our_voice, voice_from
from makebook.puzzles.plan import make_plan
from makebook.spec import load
from makebook.spec.yaml_reader import read_yaml
from tests.books import run
from tests.layouts.test_scripts import DEJAVU

ONE = "seed: 1\nsections: [{kind: sudoku, size: 4, count: 1}]\n"
OWN = ONE + "language: own.toml\n"
ITALIAN = 'language = "it"\n\n[book]\nanswers = "Soluzioni"\ntip = "Però"\n'
ALL_KINDS = """seed: 1
version: 2
sections:
- {kind: sudoku, size: 4, count: 1, symbols: pictures, hints: true}
- {kind: maze, size: 6, count: 1}
- {kind: knight, count: 1, difficulty: beginner}
"""


@pytest.fixture
def plan(tmp_path):
    def plan(spec, own=None, name="own.toml"):
        if own is not None:
            (tmp_path / name).write_bytes(own.encode() if isinstance(own, str) else own)
        return make_plan(load.from_text(spec, tmp_path / "book.yaml"))

    return plan


def problems_of(work, *arguments):
    with pytest.raises(makebook.InputError) as caught:
        work(*arguments)
    return caught.value.problems


@pytest.mark.parametrize(
    ("typed", "key", "text"),
    [
        ("book.answers: Solutions", "book.answers", "Solutions"),
        ("Book: {Answer-On: 'See { Page }'}", "book.answer_on", "See {page}"),
        ("book.answer_on: At the back", "book.answer_on", "At the back"),
        ("book.page: {page}", "book.page", "{page}"),
        ("book.page: 'p{{page}}'", "book.page", "p{page}"),
        ("techniques: {x-wing: Cross}", "techniques.x-wing", "Cross"),
        ("TECHNIQUES.coloring: Paint", "techniques.colouring", "Paint"),
        ("rewards.color in: Paint", "rewards.colour_in", "Paint"),
        ("sudoku.prompt: 'Use {1, 2} :-}'", "sudoku.prompt", "Use {1, 2} :-}"),
        ("book.tip:", "book.tip", ""),
        ("hints.pictures: a,b,c,d,e,f,g,h,i", "hints.pictures", "a, b, c, d, e, f, g, h, i"),
    ],
)
def test_wording_is_read_as_people_write_it(typed, key, text):
    assert load.from_text(f"{ONE}wording:\n  {typed}").spec.wording == {key: text}


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("book.anwsers: x", "Did you mean book.answers?"),
        ("Answers: x", "Did you mean book.answers?"),
        ("This book belongs to: x", "Did you mean book.belongs_to?"),
        ("book: {contnets: x}", "Did you mean book.contents?"),
        ("book.page: p {pgae}", '"{pgae}" is not a placeholder here. Did you mean "page"?'),
        ("book.page: p {page.__class__}", "may hold {page}"),
        ("book.page: p {page!r:999999999}", "may hold {page}"),
        ("book.page: p {page", "a brace is missing"),
        ("levels.easy: For {name}", "takes none"),
        ("hints.pictures: a, b", "all nine pictures, and names 2"),
        ("book.tip: [a, b]", "is not text"),
        ("book: {notes: x}", "set twice"),
        ("book: {tip: 提示}", "fonts.fallback"),
    ],
)
def test_bad_wording_is_refused_at_its_line(plan, typed, said):
    (problem,) = problems_of(plan, f"{ONE}wording:\n  book.notes: Jottings\n  {typed}")
    assert problem.line == 5
    assert said in problem.message


def test_all_faults_of_wording_are_named_at_once(plan):
    spec = f"{ONE}wording:\n  book:\n    tpi: x\n    page: p {{x}}\n  nonsense: y"
    assert [problem.line for problem in problems_of(plan, spec)] == [5, 6, 7]


def test_only_plain_placeholders_are_filled():
    text = "{page} {page.__class__} {page:99} {0} {} {other} {"
    assert filled(text, {"page": "{other}"}) == text.replace("{page}", "{other}")


def test_a_name_fills_fixed_text_that_has_no_name_of_its_own(plan):
    spec = f"{ONE}wording:\n  maze.car: Go, {{first}}\n  book.how_to_play: Play {{name}}\n"
    style = plan(spec + "name: Mia Park").style
    assert style.say("maze.car") == "Go, Mia"
    assert style.say("book.how_to_play", name="Sudoku") == "Play Sudoku"
    assert [warning.line for warning in plan(spec).warnings] == [4]
    (problem,) = problems_of(plan, spec + "pupils: [Ann, Bo]")
    assert (problem.line, "a title or a caption" in problem.message) == (4, True)


@pytest.mark.parametrize("look", ["theme: kids", "theme: large-print", "theme: classic"])
def test_every_text_may_be_empty(build, look):
    kept = {"hints.pictures": "a,b,c,d,e,f,g,h,i"}
    keys = "".join(f'  {key}: "{kept.get(key, "")}"\n' for key in catalogue("en"))
    text = build(f"{ALL_KINDS}{look}\nwording:\n{keys}").text()
    assert [word for word in ("Answer", "Sudoku", "Maze", "knight", "Tip") if word in text] == []


def test_wording_and_a_catalogue_survive_a_reissue(build, tmp_path):
    (own := tmp_path / "own.toml").write_text(ITALIAN, encoding="utf-8")
    book = build(OWN + "wording: {book.how_to_play: Rules of play}")
    own.unlink()

    def reissued(out, *options):
        done = run("reissue", book.result.edition, "--out", tmp_path / out, *options)
        assert done.returncode == 0, done.stderr
        pdf = PdfReader(tmp_path / out / "book.pdf")
        return pdf.root_object["/Lang"], " ".join(page.extract_text() for page in pdf.pages)

    tag, text = reissued("same")
    assert (tag, "Soluzioni" in text, "Rules of play" in text) == ("it", True, True)
    tag, text = reissued("other", "--language", "pt-BR")
    assert (tag, "Respostas" in text, "Rules of play" in text) == ("pt", True, True)
    done = run("reissue", book.result.edition, "--out", tmp_path, "--language", "new.toml")
    assert (done.returncode, '"language: new.toml" in the spec' in done.stderr) == (2, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_catalogue_falls_back_on_english_with_one_warning(plan, encoding):
    made = plan(OWN, (ITALIAN + 'nots = "Note"\n').replace("\n", "\r\n").encode(encoding))
    assert [made.style.say(key) for key in ("book.tip", "book.notes")] == ["Però", "Notes"]
    unknown, missing = made.warnings
    assert (Path(unknown.file).name, unknown.line) == ("own.toml", 6)
    assert "book.notes" in unknown.message
    assert f"and {len(catalogue('en')) - 7} more" in missing.message


def test_a_catalogue_may_be_yaml(plan):
    style = plan(ONE + "language: it.yml", "Language: it_CH\nbook:\n  tip: No", "it.yml").style
    assert (style.language, style.say("book.tip")) == ("it-CH", "No")


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (ITALIAN + "notes = “Note”", 6, "curly quotes"),
        (ITALIAN + 'notes\xa0= "Note"', 6, "no-break space"),
        (ITALIAN + "notes = Note\n", 6, "not valid TOML"),
        (ITALIAN + 'tip = "x"\n', 6, "set twice"),
        (ITALIAN + 'page = "{pagina}"', 6, "may hold {page}"),
        (ITALIAN + 'notes = "笔记"', 6, "fonts.fallback"),
        (ITALIAN.replace('"it"', '"Italian"'), 1, "not a language tag"),
        (ITALIAN.encode("cp1252"), 5, "UTF-8"),
        ("# nothing\n", 1, "empty"),
        ('[project]\nname = "x"', 1, "no key of the fixed text"),
    ],
)
def test_a_bad_catalogue_is_refused_at_its_line(plan, text, line, said):
    (problem,) = problems_of(plan, OWN, text)
    assert (Path(problem.file).name, problem.line) == ("own.toml", line)
    assert said in problem.message


@pytest.mark.parametrize(
    ("size", "said"), [(0, "there is no file"), (1_000_001, "over the limit of 1 MB")]
)
def test_a_catalogue_that_cannot_be_read_is_blamed_on_the_spec(plan, size, said):
    (problem,) = problems_of(plan, OWN, "#" * size or None)
    assert (problem.line, said in problem.message) == (3, True)


def test_any_language_has_its_plural_forms():
    assert [plural("pl", n) for n in (1, 3, 12, 21, 22)] == ["one", "few", "many", "many", "few"]
    assert [plural(tag, 30) for tag in ("ja", "pt-BR", "und", "qqq")] == ["many"] * 4


def test_the_script_of_a_catalogue_decides_how_a_book_runs():
    hebrew = voice_from("he", {"book.tip": "טיפ", "book.how_to_play": "{name} איך משחקים"})
    assert (hebrew.rtl, our_voice("ta").rtl, our_voice("ta").tall) == (True, False, True)
    assert is_rtl(hebrew.say("book.how_to_play", {"name": "Sudoku"}))
    assert not make_style("kids", "ru", False, PRINTERS["home"], {}, {}).voice.tall


@pytest.mark.skipif(not DEJAVU.exists(), reason="needs DejaVu Sans")
def test_in_such_a_book_a_latin_first_word_does_not_turn_a_paragraph():
    kind = Type(face("andika", False, (own_font(DEJAVU.read_bytes()),)), 10, "#000000", rtl=True)
    for block in (kind.wrap("X-wing. טיפ " * 5, 100), kind.fit("X טיפ", 100, 50, 6)):
        ends = [line.x + block.type.width(line.text) for line in block.at(20, 0)]
        assert ends == pytest.approx([120] * len(block.lines))
    assert [line.x for line in kind.wrap("English", 100).at(20, 0)] == [20]


@pytest.mark.parametrize(("language", "start"), [("en", "en"), ("Tamil", "ta"), ("it", "en")])
def test_the_written_catalogue_is_whole_and_needs_no_change(plan, tmp_path, language, start):
    assert run("catalogue", "own", "--language", language, cwd=tmp_path).returncode == 0
    made = plan(OWN)
    assert (made.warnings, made.style.voice.texts) == ([], catalogue(start))
    tables = tomllib.loads((tmp_path / "own.toml").read_text(encoding="utf-8"))
    assert tables.pop("language") == made.style.language == language.lower()[:2]
    assert load.from_data({"wording": tables, "sections": ["maze"]}).spec.wording == catalogue(
        start
    )


def test_a_catalogue_is_never_written_over_a_file(tmp_path):
    (tmp_path / "catalogue.toml").write_text("mine")
    done = run("catalogue", cwd=tmp_path)
    assert (done.returncode, (tmp_path / "catalogue.toml").read_text()) == (2, "mine")


def test_a_key_keeps_its_typed_form():
    from_yaml = read_yaml("Ice-Cream Color: cold", "book.yaml").data
    from_data = load._as_if_read({"Ice-Cream Color": "cold"}, 1)
    for (key,) in (from_yaml, from_data, pickle.loads(pickle.dumps(from_yaml))):
        assert (key, key.typed) == ("ice_cream_colour", "Ice-Cream Color")
