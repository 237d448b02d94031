"""Cutting off the fiddly parts of an outline.

A neck is a short straight way between two points that lie far apart along the ring, at least one
of them in a fold. What lies beyond it is a limb, or a slit if the way runs outside the picture.
Dots would make a poor job of either, so it is drawn beforehand and the ring takes the short way.
Parts that match, such as two ears or a snowflake's arms, go or stay together.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from math import fsum, sqrt
from typing import NamedTuple

from generator.dots.ring import Ring, close_pairs, crosses, evenly, finely, place_of, sides, turn_at
from generator.dots.symmetry import Move, Symmetry, symmetry_of
from generator.outlines.geometry import Point, distance

_DETOUR = 2.1  # how many times longer than its neck a limb's edge is, at least
_BUMP = 1.3  # the same, for a wheel or an ear between two folds, where dots are few
_WIDE = 0.14  # limbs are this wide at least before such bumps go too
_LARGEST_LIMB = 0.07  # as a share of the picture's area
_MOST_CUT = 0.6  # the same, for all of them
_STALK = 0.06
_JOINT = 0.08
_NECK_PRICE = 0.04
_SLIT_PRICE = 0.15


class Trimmed(NamedTuple):
    outline: Ring
    parts: list[list[Point]]  # the stretches that were cut off
    scar: float  # how much the lines across the necks, which the picture lacks, disfigure it


class _Neck(NamedTuple):
    start: Point
    end: Point
    places: tuple[int, int]  # of those, in the ring
    stretch: int  # a bit for each step of the ring that it cuts off
    area: float  # less than 0 for a slit


def trimmed(outline: Ring, limb: float, slit: float, spots: Sequence[Ring]) -> Trimmed:
    """Without its limbs and slits up to these widths. No neck runs through an eye or a spot."""
    fine = finely(outline)
    ring = evenly(fine, max(0.012, limb / 12))
    swept = [0.0, *accumulate((a[0] * b[1] - a[1] * b[0]) / 2 for a, b in sides(ring))]
    necks = [
        _Neck(ring[i], ring[j], (i, j), _stretch(i, j, len(ring)), area)
        for *_, i, j, area in sorted(_necks(ring, swept, limb, slit))
    ]
    if not necks:
        return Trimmed(fine, [], 0)
    cuts = _best_cuts(ring, necks, _MOST_CUT * swept[-1], spots, symmetry_of(tuple(outline)))
    lost, parts = set[int](), []
    for cut in cuts:  # from the outline itself, which is finer than the ring
        start, end = place_of(cut.start, fine), place_of(cut.end, fine)
        run = [(start + n) % len(fine) for n in range((end - start) % len(fine) + 1)]
        lost.update(run[1:-1])
        parts.append([fine[n] for n in run])
    kept = [point for n, point in enumerate(fine) if n not in lost]
    return Trimmed(kept, parts, max(map(_scar, cuts), default=0))


def _scar(cut: _Neck) -> float:
    """As the stray that would look as bad. A short line across a limb passes for a joint."""
    if cut.area < 0:
        return _SLIT_PRICE * sqrt(-cut.area)
    return _NECK_PRICE * max(0, distance(cut.start, cut.end) - _JOINT)


def _necks(
    ring: Ring, swept: list[float], limb: float, slit: float
) -> Iterator[tuple[bool, float, int, int, float]]:
    """In sorting, limbs come before slits, and those that spare the longest detours first."""
    count = len(ring)
    gone = [0.0, *accumulate(distance(a, b) for a, b in sides(ring))]
    bend = [turn_at(ring[n - 1], ring[n], ring[(n + 1) % count])[1] for n in range(count)]
    for i, j, apart in close_pairs(ring, max(limb, slit)):
        way = gone[j] - gone[i]
        folds = [bend[i] < -0.3, bend[j] < -0.3]
        is_bump = limb > _WIDE and all(folds)
        if min(way, gone[-1] - way) < (_BUMP * apart if is_bump else _DETOUR * apart + slit / 2):
            continue
        area = swept[j] - swept[i] + (ring[j][0] * ring[i][1] - ring[j][1] * ring[i][0]) / 2
        if area > swept[-1] / 2:
            i, j, way, area = j, i, gone[-1] - way, swept[-1] - area
        if area < 0 and apart < slit and way > 1.4 * _DETOUR * apart:
            yield True, _DETOUR * apart - way, i, j, area
        elif 0 <= area < swept[-1] * _largest(limb, apart) and apart < limb and any(folds):
            yield False, _DETOUR * apart - way - 0.08 * all(folds), i, j, area


def _largest(limb: float, neck: float) -> float:
    """The share of the area that may go. It is more on a mere stalk, if dots are few."""
    return _LARGEST_LIMB * (3.2 if neck < _STALK < limb else 1 + 8 * limb)


def _stretch(start: int, end: int, count: int) -> int:
    return (1 << end) - (1 << start) + ((1 << count) - 1) * (end < start)


def _best_cuts(
    ring: Ring, necks: list[_Neck], spare: float, spots: Sequence[Ring], symmetry: Symmetry
) -> list[_Neck]:
    """The first that agree, while the area that they take is `spare`."""
    cuts, lost, moves = list[_Neck](), 0, symmetry.moves()
    edges = [side for loop in (*spots, ring) for side in sides(loop)]

    @cache
    def unmatched(move: Move) -> int:
        return sum(1 << n for n, point in enumerate(ring) if not symmetry.holds(move(point)))

    @cache
    def image(place: int, move: Move) -> int:
        return place_of(move(ring[place]), ring)

    def with_twins(neck: _Neck) -> list[_Neck]:
        """Nothing if they overlap, as where a neck lies askew on the axis."""
        found, points = [neck], neck.stretch | 1 << neck.places[1]
        for move in (move for move in moves if not unmatched(move) & points):
            i, j = neck.places[::-1] if move.flips else neck.places
            places = image(i, move), image(j, move)
            stretch = _stretch(*places, len(ring))
            if not (rivals := [n for n in found if (n.stretch & stretch).bit_count() > 1]):
                found.append(_Neck(move(ring[i]), move(ring[j]), places, stretch, neck.area))
            elif (rivals[0].stretch ^ stretch).bit_count() > 2:
                return []
        return found

    def is_blocked(a: Point, b: Point) -> bool:
        left, right = sorted((a[0], b[0]))
        near = (e for e in edges if not (e[0][0] < left > e[1][0] or e[0][0] > right < e[1][0]))
        return any(crosses(a, b, c, d) for c, d in near)

    for neck in necks:
        if neck.stretch & lost or neck.area > spare:
            continue
        twins = [n for n in with_twins(neck) if (n.stretch & lost).bit_count() < 2]
        area = fsum(max(0, n.area) for n in twins)
        if twins and area <= spare and not is_blocked(neck.start, neck.end):
            cuts, spare = cuts + twins, spare - area
            for twin in twins:
                edges.append(twin[:2])
                lost |= twin.stretch
    return cuts
