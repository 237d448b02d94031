"""From a picture's own colours to a few crayons.

A colour is named by its hue, as a child would name it, and each crayon has a short list of those
that could stand in for it. While there are too many, the one that is least missed gives way: the
loss is the area that changes, and more where two neighbours would come to look the same. While
there are enough, the subject keeps its own colours, or a shade of them.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from colorsys import rgb_to_hsv
from typing import NamedTuple

# The best first, each with how odd it would look.
_STAND_INS: dict[str, dict[str, float]] = {
    "red": {"orange": 4, "pink": 4, "purple": 7, "brown": 8},
    "orange": {"yellow": 2, "red": 3, "peach": 4, "brown": 6},
    "yellow": {"orange": 2, "peach": 3, "white": 5, "light-green": 7},
    "light-green": {"green": 0.5},
    "green": {"light-green": 0.75, "blue": 8},
    "light-blue": {"blue": 1, "white": 3, "grey": 4},
    "blue": {"light-blue": 1, "purple": 3, "grey": 6},
    "purple": {"blue": 3, "pink": 3, "red": 6},
    "pink": {"red": 2, "peach": 2, "purple": 3, "white": 5},
    "peach": {"pink": 4, "brown": 4, "orange": 6, "yellow": 7, "white": 40},
    "brown": {"orange": 3, "peach": 4, "black": 5, "grey": 6},
    "grey": {"black": 2, "white": 3, "light-blue": 3, "blue": 5},
    "black": {"grey": 1.5, "brown": 4, "blue": 5, "purple": 5},
    "white": {"light-blue": 7, "grey": 7, "peach": 8, "yellow": 9},
}
_ODD = 25  # any other stand-in
_SHADE = 1  # a stand-in that is no odder is the same colour, lighter or darker
_FEW = 5  # crayons, beyond which two shades of a colour become one
_SHUNNED = ("white", "grey", "red", "orange")
_SUBJECT = 4  # how much more its colours matter than its surroundings'
# Two neighbours that look the same, by how many of them are the subject's. It is worst when the
# subject melts into what is behind it.
_CLASH = (5, 30, 10)


def crayon_for(colour: str) -> str:
    """The name of "#rrggbb"."""
    turn, vivid, bright = rgb_to_hsv(*(channel / 255 for channel in bytes.fromhex(colour[1:])))
    hue = 360 * turn
    if bright < 0.25 or (bright < 0.62 and vivid < 0.36):
        return "black"
    icy = 170 <= hue < 305 and vivid < 0.145  # snow and its shadows
    if icy or vivid < 0.09 or (vivid < 0.2 and bright < 0.85):
        return "white" if bright > 0.94 else "grey"
    if hue < 14 or hue >= 345:
        return "red" if vivid > 0.42 else "pink"
    if hue < 41:
        return "peach" if vivid < 0.42 else "brown" if bright < 0.89 else "orange"
    if hue < 68:
        return "peach" if vivid < 0.22 and hue < 45 else "yellow" if bright > 0.6 else "brown"
    if hue < 170:
        return "light-green" if vivid < 0.45 or hue < 95 else "green"
    if hue < 240:
        return "light-blue" if vivid < 0.5 or (hue < 195 and bright > 0.85) else "blue"
    return "purple" if hue < 305 else "pink"


class Swatch(NamedTuple):
    """The areas of one colour take one crayon, as two boots should."""

    colour: str
    is_subject: bool  # and not of its surroundings


def _oddness(swatch: Swatch, natural: str) -> dict[str, float]:
    """A white or grey sky would leave little to colour, and red hills look wrong. But a warm sky
    may be blue."""
    if swatch.is_subject:
        return {natural: 0, **_STAND_INS[natural]}
    others = {
        name: odd * (4 if natural == "white" or name in _SHUNNED else 1)
        for name, odd in _STAND_INS[natural].items()
    }
    return {natural: 0, **others} | ({"light-blue": 2} if natural == "peach" else {})


def choose_crayons(
    swatches: Sequence[Swatch], sizes: Sequence[int], touching: Sequence[tuple[int, int]], most: int
) -> list[str]:
    """A crayon for each of these areas, and `most` different ones at most."""
    weights: Counter[Swatch] = Counter()
    for swatch, size in zip(swatches, sizes):
        weights[swatch] += size * (_SUBJECT if swatch.is_subject else 1)
    clashes: dict[Swatch, Counter[Swatch]] = {swatch: Counter() for swatch in weights}
    for a, b in touching:
        one, other = swatches[a], swatches[b]
        if one != other:
            loss = min(sizes[a], sizes[b]) * _CLASH[one.is_subject + other.is_subject]
            clashes[one][other] = clashes[other][one] = max(loss, clashes[one][other])
    natural = {swatch: crayon_for(swatch.colour) for swatch in weights}
    oddness = {swatch: _oddness(swatch, name) for swatch, name in natural.items()}

    def cost(swatch: Swatch, crayon: str, chosen: Mapping[Swatch, str]) -> float:
        lost = sum(n for other, n in clashes[swatch].items() if chosen[other] == crayon)
        return weights[swatch] * oddness[swatch].get(crayon, _ODD) + lost

    def settled(start: Mapping[Swatch, str], box: Sequence[str]) -> tuple[float, list[str]]:
        """Each in turn takes its best crayon in the box. Returns what that adds to the loss."""
        chosen, added = dict(start), 0.0
        for swatch in sorted(weights, key=lambda s: (start[s] in box, weights[s])):
            choices = [crayon for crayon in oddness[swatch] if crayon in box] or box
            if swatch.is_subject and natural[swatch] in box:
                choices = [c for c in choices if oddness[swatch][c] <= _SHADE]
            least, best = min((cost(swatch, crayon, chosen), crayon) for crayon in choices)
            added += least - cost(swatch, chosen[swatch], chosen)
            chosen[swatch] = best
        return added, list(chosen.values())

    crayons = settled(natural, list(_STAND_INS))[1]
    while len(used := sorted(set(crayons))) > min(most, _FEW):
        boxes = ([crayon for crayon in used if crayon != gone] for gone in used)
        if len(used) <= most:
            shades = (c for c in used if any(_STAND_INS[c].get(o, _ODD) <= _SHADE for o in used))
            boxes = ([crayon for crayon in used if crayon != gone] for gone in shades)
        trials = [settled(dict(zip(weights, crayons)), box) for box in boxes]
        if len(used) <= most and (not trials or min(trials)[0] > sum(weights.values()) / 10):
            break
        crayons = min(trials)[1]
    final = dict(zip(weights, crayons))
    return [final[swatch] for swatch in swatches]
