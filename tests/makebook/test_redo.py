import pytest

from makebook.kinds import KINDS
from makebook.puzzles.choose import make_edition
from makebook.puzzles.codes import decode
from makebook.puzzles.making import Job, Maker, generated
from makebook.puzzles.plan import make_plan
from makebook.spec import load
from makebook.workers import Workers

CACHE = {}


def book(sections, redo=(), **keys):
    plan = make_plan(load.from_data({"seed": 5, "redo": redo, "sections": sections, **keys}))
    with Workers(1) as workers:
        return plan, make_edition(plan, Maker(workers, CACHE)).records


def differing(first, second):
    return [a.number for a, b in zip(first, second, strict=True) if a.stored != b.stored]


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_gets_another_puzzle_and_yet_another(kind):
    sections = [{"kind": kind, "count": 2, "difficulty": "beginner"}]
    draws = [book(sections, redo)[1] for redo in ([], [1], [1, 1])]
    assert differing(draws[0], draws[1]) == differing(draws[1], draws[2]) == [1]
    puzzles = [draws[0][1], *(records[0] for records in draws)]
    assert len({KINDS[kind].identity(record.puzzle) for record in puzzles}) == 4


@pytest.mark.parametrize("version", [1, 2])
def test_in_a_ramp_no_other_puzzle_moves(version):
    sections = [{"kind": "maze", "count": 8, "difficulty": ["beginner", "easy"]}]
    redo, last = [], book(sections, version=version)[1]
    for number in (3, 7, 1, 3, 8):
        redo.append(number)
        plan, records = book(sections, redo, version=version)
        assert differing(last, records) == [number]
        code, last = decode(records[number - 1].code), records
        options = plan.orders[number - 1].variation.options
        assert (
            generated(Job("maze", options, code.level, code.seed, version))
            == last[number - 1].puzzle
        )


def test_pictures_and_words_are_dealt_anew():
    for kind in ("dots", "wordsearch"):
        plan, _ = book([{"kind": kind, "count": 2}], [2, 2])
        assert len({o.recipe for o in (*plan.orders, *(r.order for r in plan.redraws))}) == 4


def test_one_pupil_gets_another():
    sections, pupils = [{"kind": "maze", "count": 2}], ["Ann", "Bo"]
    assert differing(book(sections, pupils=pupils)[1], book(sections, "3", pupils=pupils)[1]) == [3]


def test_what_cannot_be_drawn_again_is_told():
    sections = [{"kind": "sudoku", "puzzles": ["12343412214343.."]}]
    plan, records = book(sections, [1, 2])
    assert not differing(book(sections)[1], records)
    said = "\n".join(map(str, plan.warnings))
    assert "puzzle 1 is one of your own" in said
    assert "there is no puzzle 2 to draw again: the last is 1" in said


def test_when_no_other_is_left_the_puzzle_stays_with_a_warning(monkeypatch):
    monkeypatch.setattr(KINDS["maze"], "identity", lambda puzzle: 1 << 60)
    monkeypatch.setitem(globals(), "CACHE", {})
    plan, _ = book([{"kind": "maze", "count": 1, "size": 5, "difficulty": "beginner"}], [1])
    assert "no other puzzle like number 1" in str(plan.warnings[-1])
