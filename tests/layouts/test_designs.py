import pickle
from dataclasses import replace
from typing import get_args

import pytest

from layouts.designs.formal import Formal
from layouts.drawing import Path
from layouts.figures.knight.examples import KNIGHT
from layouts.figures.knight.figure import KnightFigure
from layouts.figures.maze.examples import MAZE
from layouts.figures.maze.figure import MazeFigure
from layouts.figures.sudoku.examples import SUDOKU
from layouts.figures.sudoku.figure import SudokuFigure
from layouts.printers import PRINTERS
from layouts.style import ThemeName, make_style


def style_of(theme):
    return make_style(theme, "en", False, PRINTERS["home"], {}, {})


@pytest.mark.parametrize("theme", get_args(ThemeName))
def test_a_style_reaches_a_worker_with_its_design(theme):
    sent = pickle.loads(pickle.dumps(style_of(theme)))
    assert sent == style_of(theme)
    assert (sent.design == Formal()) == (theme != "kids")


@pytest.mark.parametrize(
    "figure", [MazeFigure(MAZE, "bee"), SudokuFigure(SUDOKU["classic"]), KnightFigure(KNIGHT)]
)
def test_a_new_design_changes_every_kind(figure):
    class Pink(Formal):
        def border(self, segments, width, style):
            return Path(segments, "#ff00aa", width)

    drawing = figure.draw(300, 300, replace(style_of("classic"), design=Pink()), answer=False)
    assert sum(getattr(shape, "stroke", None) == "#ff00aa" for shape in drawing.shapes) == 1
