"""From a picture's own colours to a few crayons.

A colour is named by its hue, as a child would name it, and each crayon has a short list of those
that could stand in for it. While there are too many, the one that is least missed gives way: the
loss is the area that changes, and more where two neighbours would come to look the same.
"""

from collections.abc import Mapping, Sequence
from colorsys import rgb_to_hsv

# The best first, each with how odd it would look.
_STAND_INS: dict[str, dict[str, float]] = {
    "red": {"orange": 4, "pink": 4, "purple": 7, "brown": 8},
    "orange": {"yellow": 2, "brown": 3, "red": 3, "peach": 3},
    "yellow": {"orange": 2, "peach": 3, "white": 5, "light-green": 7},
    "light-green": {"green": 0.5, "yellow": 4},
    "green": {"light-green": 0.75, "blue": 8},
    "light-blue": {"blue": 1, "white": 3, "grey": 4},
    "blue": {"light-blue": 1, "purple": 3, "grey": 6},
    "purple": {"blue": 3, "pink": 3, "red": 6},
    "pink": {"red": 2, "peach": 2, "purple": 3, "white": 5},
    "peach": {"yellow": 3, "pink": 3, "orange": 3, "white": 3, "brown": 3},
    "brown": {"orange": 3, "peach": 4, "black": 5, "grey": 6},
    "grey": {"black": 2, "white": 3, "light-blue": 3, "blue": 5},
    "black": {"grey": 1.5, "brown": 4, "blue": 5, "purple": 5},
    "white": {"light-blue": 7, "grey": 7, "peach": 8, "yellow": 9},
}
_ODD = 25  # any other stand-in
_CLASH = 6  # two neighbours that look the same
_NEAR = 3  # the oddest stand-in that is taken only to tell two neighbours apart


def crayon_for(colour: str) -> str:
    """The name of "#rrggbb"."""
    turn, vivid, bright = rgb_to_hsv(*(channel / 255 for channel in bytes.fromhex(colour[1:])))
    hue = 360 * turn
    if bright < 0.25 or (bright < 0.62 and vivid < 0.36):
        return "black"
    icy = 170 <= hue < 240 and vivid < 0.14  # snow and its shadows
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


def choose_crayons(
    colours: Sequence[str], weights: Sequence[int], touching: Sequence[tuple[int, int]], most: int
) -> list[str]:
    """A crayon for each of these areas, and `most` different ones at most."""
    natural = [crayon_for(colour) for colour in colours]
    rivals: dict[int, list[int]] = {area: [] for area in range(len(colours))}
    for a, b in touching:
        if colours[a] != colours[b]:
            rivals[a].append(b)
            rivals[b].append(a)

    def oddness(area: int, crayon: str) -> float:
        return 0 if crayon == natural[area] else _STAND_INS[natural[area]].get(crayon, _ODD)

    def loss(area: int, crayon: str, chosen: Sequence[str]) -> float:
        lost = [min(weights[area], weights[n]) for n in rivals[area] if chosen[n] == crayon]
        return weights[area] * oddness(area, crayon) + _CLASH * max(lost, default=0)

    def without(crayon: str) -> tuple[float, list[str]]:
        others, trial, total = [c for c in box if c != crayon], list(chosen), 0.0
        for group in _groups(colours, chosen, crayon).values():
            cost, best = min((sum(loss(a, c, trial) for a in group), c) for c in others)
            total += cost
            for area in group:
                trial[area] = best
        return total, trial

    chosen = list(natural)
    while len(box := sorted(set(chosen))) > most:
        chosen = min(map(without, box))[1]
    for area in sorted(rivals, key=weights.__getitem__):
        beside = {chosen[n] for n in rivals[area] if weights[n] >= weights[area]}
        if chosen[area] in beside:
            taken = {chosen[n] for n in rivals[area]}
            spare = len(set(chosen)) < most
            for crayon in (natural[area], *_STAND_INS[natural[area]]):
                if (
                    crayon not in taken
                    and oddness(area, crayon) <= _NEAR
                    and (spare or crayon in chosen)
                ):
                    for twin in _groups(colours, chosen, chosen[area])[colours[area]]:
                        chosen[twin] = crayon
                    break
    return chosen


def _groups(colours: Sequence[str], chosen: Sequence[str], crayon: str) -> Mapping[str, list[int]]:
    """The areas that have this crayon. Those of one colour change together, as two boots should."""
    groups: dict[str, list[int]] = {}
    for area, colour in enumerate(colours):
        if chosen[area] == crayon:
            groups.setdefault(colour, []).append(area)
    return groups
