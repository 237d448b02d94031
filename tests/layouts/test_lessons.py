"""Lessons suit their book, and every drawn technique is true, by logic that is not the solver's."""

from dataclasses import replace
from itertools import combinations, product

import pytest

from generator.sudoku.model import Sudoku
from generator.sudoku.techniques import TECHNIQUES
from layouts.drawing import MM, Group, Path, Text, type_sizes
from layouts.figures.figure import Lesson
from layouts.figures.knight.examples import KNIGHT
from layouts.figures.knight.figure import KnightFigure
from layouts.figures.sudoku.examples import SUDOKU
from layouts.figures.sudoku.figure import SudokuFigure
from layouts.figures.sudoku.positions import Mark, positions
from layouts.figures.sudoku.techniques import explanation, key_to, technique
from layouts.pages import teaching
from layouts.pages.flow import fixed, flow
from layouts.pages.frame import Frame
from layouts.pages.manuscript import Entry
from layouts.printers import PRINTERS
from layouts.style import make_style

DIGITS = range(1, 10)
UNITS = {
    **{("row", n): {c for c in range(81) if c // 9 == n} for n in range(9)},
    **{("column", n): {c for c in range(81) if c % 9 == n} for n in range(9)},
    **{("box", n): {c for c in range(81) if c // 27 * 3 + c % 9 // 3 == n} for n in range(9)},
}
PEERS = [set().union(*(u for u in UNITS.values() if c in u)) - {c} for c in range(81)]
COUNTS = {"pair": 2, "triple": 3, "quad": 4, "x-wing": 2, "swordfish": 3}


def style_of(theme, language="en"):
    return make_style(theme, language, True, PRINTERS["kdp"], {}, {})


def candidates(position, grid):
    """What the digits in a square's row, column, box and cage leave for it."""
    cage_of = {c: set(cage.cells) for cage in position.rules.cages for c in cage.cells}
    return {
        c: set(DIGITS) - {grid[other] for other in PEERS[c] | cage_of.get(c, set())}
        for c in range(81)
        if not grid[c]
    }


def solutions(position, grid):
    for cage in position.rules.cages:
        held = [grid[c] for c in cage.cells]
        if sum(held) + held.count(0) > cage.total or (all(held) and sum(held) != cage.total):
            return
    if not (open_ := candidates(position, grid)):
        yield grid
        return
    cell = min(open_, key=lambda c: len(open_[c]))
    for digit in open_[cell]:
        yield from solutions(position, (*grid[:cell], digit, *grid[cell + 1 :]))


def clash(a, b):
    return a != b and (a.cell == b.cell or (a.digit == b.digit and b.cell in PEERS[a.cell]))


def places(open_, cells, digits):
    return {Mark(c, d) for c in cells for d in open_.get(c, ()) if d in digits}


def choices(p, open_):
    """The groups of marks, each holding a true one, that the example's sentences rely on."""
    name, units = p.technique, [UNITS[unit] for unit in p.units]
    squares = [places(open_, [c], DIGITS) for c in p.squares]
    if name.startswith("naked") or name in ("xy-wing", "xyz-wing", "xy-chain") or p.rules.cages:
        return squares
    if name == "w-wing":
        return [squares[0], squares[-1], places(open_, units[0], p.digits[1:])]
    if p.strong:
        every = [places(open_, unit, [d]) for unit in UNITS.values() for d in DIGITS] + squares
        assert all(set(link) in every for link in p.strong)
        return [set(link) for link in p.strong]
    bases = [unit for unit in units if unit <= set(p.shaded)]
    return [places(open_, unit, [d]) for unit in bases for d in p.digits]


def total(p):
    """What the pattern's squares add up to."""
    if not p.units:
        return next(cage.total for cage in p.rules.cages if set(cage.cells) == set(p.squares))
    inside = [cage for cage in p.rules.cages if set(cage.cells) <= set(p.shaded)]
    assert set(p.shaded) - {c for cage in inside for c in cage.cells} == set(p.squares)
    return 45 * len(p.units) - sum(cage.total for cage in inside)


def prove(p):
    open_ = candidates(p, p.grid)
    assert all(p.grid[o] != d for c, d in enumerate(p.grid) if d for o in PEERS[c])
    (solution,) = solutions(p, p.grid)
    assert all(solution[cell] != digit for cell, digit in p.struck)
    groups = choices(p, open_)
    if p.technique.endswith("single"):
        assert groups == [set(p.ringed)] and len(p.ringed) == 1
        assert all(p.grid[cell] == digit for cell, digit in p.boxed)
        assert all(any(clash(mark, given) for given in p.boxed) for mark in p.struck)
        return
    assert all(digit in open_[cell] for cell, digit in p.marks)
    assert set().union(*groups) <= set(p.marks)
    assert all(clash(*link) for link in p.weak)
    ways = [way for way in product(*groups) if not any(clash(*two) for two in combinations(way, 2))]
    if p.rules.cages:
        ways = [way for way in ways if sum(mark.digit for mark in way) == total(p)]
    assert ways and p.struck
    for struck in p.struck:
        assert all(any(clash(struck, mark) for mark in way) for way in ways)
    name = p.technique
    if count := COUNTS.get(name) or COUNTS.get(name.split("-")[-1]):
        assert len(groups) == count
        assert set(p.ringed) == set().union(*groups)
        assert {mark.digit for mark in p.ringed} == set(p.digits)


def test_every_technique_of_the_solver_has_a_position():
    assert list(positions()) == ["hidden-single", "naked-single", *(t.name for t in TECHNIQUES)]


@pytest.mark.parametrize("name", positions())
def test_each_position_is_true(name):
    position = positions()[name]
    prove(position)
    if position.rules.cages:
        assert f" {total(position)}" in explanation(position, style_of("classic"))


@pytest.mark.parametrize("name", ["x-wing", "xy-wing", "x-chain", "naked-pair", "locked-cage"])
def test_the_proof_rejects_a_removal_that_is_right_only_by_luck(name):
    p = positions()[name]
    (solution,) = solutions(p, p.grid)
    lucky = next(
        Mark(cell, digit)
        for cell, digits in candidates(p, p.grid).items()
        for digit in digits - {solution[cell], *(mark.digit for mark in p.marks)}
    )
    with pytest.raises(AssertionError):
        prove(replace(p, struck=(lucky,)))


def flat(shapes, x=0):
    """Each shape, with how far right its groups move it."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from flat(shape.shapes, x + shape.x)
        else:
            yield shape, x


def texts(shapes):
    return [shape._replace(x=shape.x + x) for shape, x in flat(shapes) if isinstance(shape, Text)]


@pytest.mark.parametrize("language", ["en", "es", "fr", "de", "ru", "ta", "pt"])
def test_large_print_shows_every_technique_at_16_points(language):
    style, every = style_of("large-print", language), list(positions().values())
    shown = [technique(position, style) for position in every]
    pages = teaching.lesson_pages(
        Lesson("", ["A rule."], [], "A tip.", shown, key_to(every, style)), Frame(510, 700, style)
    )
    shapes = [shape for page in pages for shape in page]
    assert min(type_sizes(shapes)) >= 16
    printed = " ".join(text.text for text in texts(shapes))
    assert all(each.name in printed for each in shown)


def sudoku(rating=2.5, techniques=(), variant="classic"):
    p = positions()["x-wing"]
    (solution,) = solutions(p, p.grid)
    rules = positions()["cage-sum"].rules if variant == "killer" else p.rules
    return SudokuFigure(Sudoku(rules, p.grid, solution, rating, techniques))


def test_a_book_teaches_what_its_own_sudoku_need():
    def taught(theme, *figures):
        return [t.name for t in figures[0].lesson(figures, style_of(theme)).techniques]

    easy, hard = sudoku(), sudoku(4.5, ("naked-single", "kite", "naked-pair"))
    assert taught("kids", easy) == []
    assert taught("classic", SudokuFigure(SUDOKU["classic"])) == []
    assert taught("classic", easy) == ["One place", "One fit"]
    assert taught("classic", easy, hard) == ["One place", "One fit", "Naked pair", "Kite"]
    assert taught("kids", hard) == ["Naked pair", "Kite"]


@pytest.mark.parametrize(
    ("theme", "rating", "counting"),
    [("kids", 1.5, False), ("classic", 2.5, False), ("classic", 4.5, True), ("kids", 4.5, False)],
)
def test_warnsdorff_is_for_hard_tours(theme, rating, counting):
    figure = KnightFigure(replace(KNIGHT, rating=rating))
    lesson = figure.lesson([figure], style_of(theme))
    assert ("Warnsdorff" in lesson.tip) == counting
    assert len(lesson.panels) == 3 + counting


@pytest.mark.parametrize("figure", [KnightFigure(KNIGHT), SudokuFigure(SUDOKU["classic"])])
def test_the_young_get_short_words(figure):
    lesson = figure.lesson([figure], style_of("kids"))
    words = " ".join([*lesson.rules, lesson.tip, *(p.caption for p in lesson.panels)]).split()
    assert max(len(word.strip(".,?:")) for word in words) <= len("knight’s")


def test_large_print_givens_are_bold_and_found_digits_are_not():
    style, figure = style_of("large-print"), sudoku()
    for answer in (False, True):
        faces = [text.face for text in texts(figure.draw(400, 400, style, answer).shapes)]
        assert faces.count(style.faces["givens"]) == sum(map(bool, figure.puzzle.givens))
    assert len(faces) == 81


@pytest.mark.parametrize("theme", ["classic", "kids"])
@pytest.mark.parametrize("variant", ["classic", "killer"])
def test_an_answer_fits_40_millimetres(theme, variant):
    style, figure = style_of(theme), sudoku(variant=variant)
    assert figure.room(style, True).zoom(40 * MM, 40 * MM) >= 1
    shapes = figure.draw(40 * MM, 40 * MM, style, True).shapes
    assert min(type_sizes(shapes)) >= 8
    assert max(s.width for s in shapes if isinstance(s, Path) and s.stroke) <= 1.1


def test_hints_print_the_label_on_the_side_where_their_text_starts():
    frame, figure = Frame(400, 600, style_of("classic")), sudoku()
    entry = Entry(57, "easy", "", figure, (), (), 0, own_number=3)
    for hint, on_the_right in (("Look here.", False), ("\u200fLook here.", True)):
        (page,) = teaching.hint_pages([(entry, hint)], frame)
        (badge,) = [text for text in texts(page) if text.text.isdigit()]
        assert badge.text == "3"
        assert (badge.x > 380) == on_the_right


def test_bridges_are_explained_only_where_a_maze_has_them(build):
    spec = "seed: 1\nsections: [{kind: maze, count: 1}, {kind: maze, count: 1, weave: %s}]"
    assert "under a bridge" in build(spec % "true").text()
    assert "under a bridge" not in build(spec % "false").text()


def test_a_picture_sudoku_numbers_its_key_and_says_so():
    style, figure = style_of("kids"), SudokuFigure(SUDOKU["classic"], "pictures")
    assert [text.text for text in texts(figure.draw(300, 400, style, False).shapes)] == list("1234")
    assert "write their numbers" in figure.prompt(style, answer=False)


def test_a_lone_technique_runs_on_and_takes_no_page_of_its_own(build):
    book = build("seed: 1\ntheme: large-print\nsections: [{kind: futoshiki, count: 1}]")
    pages = [book.text(number + 1) for number in range(len(book.pdf))]
    (page,) = (text for text in pages if "Each picture" in text)
    assert "Tip" in page


def test_a_block_that_leads_is_never_the_last_on_its_page():
    first, lead, last = fixed([], 60), replace(fixed([], 20), leads=True), fixed([], 50)
    assert [len(page) for page in flow([first, lead, last], 100)] == [1, 2]
    assert [len(page) for page in flow([first, lead, fixed([], 90)], 100)] == [2, 1]


def test_an_example_too_tall_for_the_page_gives_way_with_a_warning(build):
    section = "{kind: crossword, count: 1}"
    book = build(f"seed: 1\npage: {{size: 8.25x6}}\ntheme: large-print\nsections: [{section}]")
    assert [w for w in book.result.warnings if "worked example needs a taller page" in w]
    assert "How to play" in book.text()


def test_a_few_small_answers_join_the_page_before(build):
    book = build("seed: 1\nsections: [{kind: futoshiki, count: 2}, {kind: nonogram, count: 1}]")
    assert len({puzzle["answer_page"] for puzzle in book.puzzles}) == 1
