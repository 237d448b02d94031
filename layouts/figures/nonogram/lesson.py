"""The how-to-play page, and the techniques that the book's puzzles need."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from generator.nonogram.model import Nonogram
from layouts.drawing import Drawing, Group
from layouts.figures.figure import Lesson, Panel, Room, Technique
from layouts.figures.nonogram import examples
from layouts.figures.nonogram.drawing import FILLED, OPEN, Board, board_of, draw_board
from layouts.figures.nonogram.measures import PENCIL, clued_room
from layouts.style import Style

_APART = 7.0  # points between the stages of a technique


def nonogram_lesson(puzzles: Sequence[Nonogram], style: Style) -> Lesson:
    rules = ["rule_fill", "rule_runs", "rule_cross"]
    rules += ["rule_givens"] * any(puzzle.givens for puzzle in puzzles) + ["rule_logic"]
    needed = {"overlap"}.union(*(puzzle.techniques for puzzle in puzzles))
    return Lesson(
        style.say("nonogram.name"),
        [style.say(f"nonogram.{rule}") for rule in rules],
        _panels(style),
        style.say("nonogram.tip"),
        [_technique(name, style) for name in (*examples.STRIPS, "look_ahead") if name in needed],
        style.say("nonogram.key"),
    )


def _panels(style: Style) -> list[Panel]:
    blank = board_of(examples.EXAMPLE)
    room = clued_room(blank.row_clues, blank.column_clues, PENCIL, style)

    def panel(caption: str, marks: Sequence[str], lit: Sequence[int]) -> Panel:
        board = replace(blank, marks="".join(marks), lit=lit)
        return Panel(
            style.say(f"nonogram.{caption}"), room, partial(draw_board, board, style=style)
        )

    panels, marks = [], list(blank.marks)
    for caption, squares, found in examples.STEPS:
        for square, mark in zip(squares, found):
            marks[square] = mark
        panels.append(panel(caption, marks, squares))
    solved = [FILLED if value else OPEN for value in examples.EXAMPLE.solution]
    return [*panels, panel("solved", solved, ())]


def _technique(name: str, style: Style) -> Technique:
    if strip := examples.STRIPS.get(name):
        boards = [Board([strip.clue], [()] * len(marks), marks) for marks in strip.stages]
    else:
        boards = [
            Board(examples.AHEAD_ROWS, examples.AHEAD_COLUMNS, marks)
            for marks in examples.AHEAD_STAGES
        ]
    one, count = clued_room(boards[0].row_clues, boards[0].column_clues, PENCIL, style), len(boards)
    extra = count * one.extra_height + (count - 1) * _APART
    room = Room(one.width, count * one.height, one.extra_width, extra)
    words = [style.say(f"nonogram_techniques.{name}_{part}") for part in ("how", "shown")]
    panel = Panel(" ".join(words), room, partial(_stacked, boards, style=style))
    return Technique(style.say(f"nonogram_techniques.{name}"), panel)


def _stacked(boards: Sequence[Board], width: float, height: float, style: Style) -> Drawing:
    each = (height + _APART) / len(boards) - _APART
    arts = [draw_board(board, width, each, style) for board in boards]
    pitch = arts[0].height + _APART
    shapes = [Group(art.shapes, 0, number * pitch) for number, art in enumerate(arts)]
    return Drawing(shapes, arts[0].width, len(arts) * pitch - _APART)
