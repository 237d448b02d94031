"""Which techniques a book teaches, and the words that go with each one's position."""

from collections.abc import Sequence
from functools import partial

from generator.sudoku.model import Sudoku
from layouts.figures.figure import Panel, Technique
from layouts.figures.readers import all_easy, is_for_children
from layouts.figures.sudoku.diagram import diagram_room, draw_diagram
from layouts.figures.sudoku.positions import SIZE, Position, positions
from layouts.style import Style

_SINGLES = ("hidden-single", "naked-single")
# Techniques that share their sentences; each of the rest has its own.
_SENTENCES = {
    **{f"{how}-{n}": how for how in ("naked", "hidden") for n in ("pair", "triple", "quad")},
    **dict.fromkeys(("x-wing", "swordfish"), "fish"),
    **dict.fromkeys(("skyscraper", "kite"), "two_lines"),
    **dict.fromkeys(("x-chain", "xy-chain", "alternating-chain"), "chain"),
    **dict.fromkeys(("unit-total", "split-total", "band-total"), "total"),
}


def taught(puzzles: Sequence[Sudoku], style: Style) -> list[Position]:
    """What these puzzles need. Singles are shown only to adults who will meet a full-size grid."""
    needed = {name for puzzle in puzzles for name in puzzle.techniques} - set(_SINGLES)
    if not is_for_children(style) and any(puzzle.rules.size >= SIZE for puzzle in puzzles):
        needed.update(_SINGLES)
    elif all_easy(puzzle.rating for puzzle in puzzles):
        return []
    return [position for name, position in positions().items() if name in needed]


def technique(position: Position, style: Style) -> Technique:
    room, draw = diagram_room(position, style), partial(draw_diagram, position, style)
    name = style.say(f"techniques.{position.technique}")
    return Technique(name, Panel(explanation(position, style), room, draw))


def key_to(shown: Sequence[Position], style: Style) -> str:
    """How to read the pictures."""
    keys = ["key"] + ["key_links"] * any(p.strong or p.weak for p in shown)
    return " ".join(style.say(f"examples.{key}") for key in keys)


def explanation(position: Position, style: Style) -> str:
    sentences = _SENTENCES.get(position.technique, position.technique.replace("-", "_"))
    values: dict[str, object] = dict(zip(("digit", "first", "second"), position.digits))
    values |= {"digits": ", ".join(map(str, position.digits)), "count": len(position.squares)}
    cages, shaded = position.rules.cages, set(position.shaded)
    if sentences == "total":
        whole = len(position.units) * SIZE * (SIZE + 1) // 2
        inside = sum(cage.total for cage in cages if shaded.issuperset(cage.cells))
        values |= {"whole": whole, "inside": inside, "total": whole - inside}
    elif cages:
        values["total"] = next(cage.total for cage in cages if position.squares[0] in cage.cells)
    return style.say(f"examples.{sentences}", **values)
