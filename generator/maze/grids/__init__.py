"""The tilings that a maze can be built on."""

from generator.maze.grids.circle import CircleTiling
from generator.maze.grids.hexagon import HexTiling
from generator.maze.grids.square import SquareTiling
from generator.maze.grids.tiling import Tiling
from generator.maze.grids.tiling import is_wide as is_wide
from generator.maze.grids.triangle import TriangleTiling

TILINGS: dict[str, Tiling] = {
    "square": SquareTiling(),
    "hex": HexTiling(),
    "triangle": TriangleTiling(),
    "circle": CircleTiling(),
}
