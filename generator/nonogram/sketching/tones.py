"""Which areas are light. Each colour is light or dark throughout, chosen so that as many borders
as possible show, the darker side being the dark one, and few squares are lost to the outline."""

from itertools import combinations

from generator.nonogram.sketching.raster import Colour
from generator.nonogram.sketching.squares import Squares

MOST_COLOURS = 7  # the rest are dark
INVERTED = 0.55  # the worth of a border whose darker side is the light one
SPOT = 6  # squares


def lightness(colour: Colour) -> float:
    return (30 * colour[0] + 59 * colour[1] + 11 * colour[2]) / 25500


def light_areas(squares: Squares, leaning: float) -> int:
    """`leaning` is what a square gains by being light."""
    grid = squares.grid
    rim = grid.outline(squares.body)
    inner = squares.body & ~rim
    by_colour: dict[Colour, int] = {}
    for area, colour in squares.areas:
        by_colour[colour] = by_colour.get(colour, 0) | area
    colours = sorted(by_colour, key=lambda c: -(by_colour[c] & inner).bit_count())[:MOST_COLOURS]
    colours.sort(key=lightness)
    sets = [by_colour[colour] for colour in colours]
    gains = [
        (area & inner).bit_count() * (leaning + (lightness(colour) - 0.75) / 2)
        - 0.25 * (area & rim).bit_count()
        for area, colour in zip(sets, colours)
    ]
    borders = [
        (
            a,
            b,
            _border(squares, sets[a], sets[b] & inner),
            _border(squares, sets[b], sets[a] & inner),
        )
        for a, b in combinations(range(len(sets)), 2)
        if grid.grown(sets[a], 1) & sets[b]
    ]

    def worth(chosen: int) -> float:
        total = 0.0
        for n, gain in enumerate(gains):
            total += gain * (chosen >> n & 1)
        for darker, lighter, true, inverted in borders:
            if (chosen >> darker ^ chosen >> lighter) & 1:
                total += true if chosen >> lighter & 1 else INVERTED * inverted
        return total

    chosen = max(range(1 << len(sets)), key=worth)
    light = sum(area for n, area in enumerate(sets) if chosen >> n & 1) & inner
    for area, _ in squares.areas:  # a spot that is lost in what surrounds it takes the other tone
        ring = grid.grown(area, 1) & ~area
        if area.bit_count() <= SPOT and not area & rim:
            is_within = any(not ring & ~other for other, _ in squares.areas)
            if is_within and (ring | area) & light in (0, ring | area):
                light ^= area
    return light


def _border(squares: Squares, one: int, other: int) -> int:
    steps = (1, squares.grid.stride)
    return sum((one << n & other).bit_count() + (one >> n & other).bit_count() for n in steps)
