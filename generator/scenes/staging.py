"""The lie of the land for a cast, and where on it each kind of thing may be.

The sky gets a share of the frame by how much of the cast flies. A lake, rails or an island are
there only if something needs them.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.rng import Rng
from generator.scenes.model import Actor, Place, Setting, Stage

MARGIN = 0.022  # inside the frame
_FOOTHOLD = 0.026  # an edge of the land rolls by less than this


@dataclass(frozen=True)
class Zone:
    """A thing lies between `left` and `right` and under `top`, its foot from `back` to `front`."""

    left: float
    right: float
    top: float
    back: float
    front: float
    stands: bool = True  # and so is smaller towards the back


def stage_for(
    setting: Setting, actors: Sequence[Actor], width: float, height: float, rng: Rng
) -> Stage:
    places = {actor.place for actor in actors}
    aloft = ("air", "hung", "water") if setting == "sea" else ("air", "hung")
    flying = sum(a.scale for a in actors if a.place in aloft) / sum(a.scale for a in actors)
    share = 0.56 - 0.016 * min(len(actors), 18) + 0.56 * flying + (rng.below(5) - 2) / 100
    horizon = height * min(0.76, share)
    if setting == "sea":
        if not places & {"shore", "afloat", "air", "hung"}:
            return Stage(0, horizon - 0.09, horizon)
        surface = max(0.18, height * (0.36 if len(actors) < 9 else 0.28))
        horizon = max(horizon, (surface + height) / 2 + 0.03)
        wide = min(width, 0.08 + 0.15 * sum(actor.place == "shore" for actor in actors))
        island = (0, wide) if rng.chance(0.5) else (width - wide, width)
        return Stage(
            0, horizon - 0.06, horizon, surface=surface, island=island if "shore" in places else (0, 0)
        )
    lake = 0.13 * height if places & {"water", "afloat"} else 0
    rails = 0.045 if "rails" in places else 0
    verge = 0.06 if setting == "road" else 0
    ceiling = 0.065 if setting == "party" else 0.03 if setting == "snow" and "hung" in places else 0
    horizon = max(horizon - 0.6 * (lake + rails + verge), ceiling + (0.19 if flying else 0.12))
    land = horizon + lake
    return Stage(
        ceiling,
        horizon - min(0.1, 0.26 * (horizon - ceiling)),
        horizon,
        land if lake else 0,
        land + 0.058 if rails else 0,
        land + rails + verge if verge else 0,
    )


def zone_of(place: Place, setting: Setting, stage: Stage, width: float, height: float) -> Zone:
    left, right, bottom = MARGIN, width - MARGIN, height - MARGIN
    top = stage.ceiling + (0.012 if stage.ceiling else MARGIN)
    back = (stage.bank or stage.horizon) + _FOOTHOLD
    if setting == "sea":
        under = stage.surface + MARGIN
        if place == "water":
            return Zone(left, right, under, under, stage.horizon - 0.012, stands=False)
        if place == "shore":
            start, end = stage.island
            foot = stage.surface - 0.012
            return Zone(start + 0.04, end - 0.04, top, foot, foot)
        if place in ("afloat", "air", "hung"):
            if stage.island[1]:
                left, right = (left, stage.island[0]) if stage.island[0] else (stage.island[1], right)
            if place == "afloat":
                return Zone(left, right, top, stage.surface + 0.018, stage.surface + 0.018)
            return Zone(MARGIN, width - MARGIN, top, top, stage.surface - 0.03, stands=False)
        return Zone(left, right, under, back, back + 0.02 if place == "far" else bottom)
    if place in ("air", "hung"):
        low = (stage.skyline + stage.horizon) / 2 - 0.012
        return Zone(left, right, top + 0.012 * (place == "hung"), top, low, stands=False)
    if place in ("water", "afloat"):
        return Zone(left, right, top, (stage.horizon + stage.bank) / 2, stage.bank - 0.018)
    if place == "rails":
        return Zone(left, right, top, stage.rails, stage.rails)
    if place in ("far", "shore"):
        return Zone(left, right, top, back, back + (0.012 if stage.rails or stage.road else 0.03))
    if stage.road and place == "road":
        return Zone(left, right, top, stage.road + 0.035, bottom)
    if stage.road:
        return Zone(left, right, top, stage.road - 0.018, stage.road - 0.012)
    return Zone(left, right, top, max(back, stage.rails + 0.04) + 0.012, bottom)
