"""Making the two scenes: one is composed, and each difference changes one thing in one copy.

No thing changes twice and no two rings meet, so each difference is one to a child. Each goes far
from those before it, which spreads them over the scene. A scene without room for all is composed
afresh, and after a few its things are drawn ever smaller, which parts their rings."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from math import fsum

from generator.differences.edits import (
    Edit,
    can_swap,
    edits_of,
    edits_of_prop,
    gap_to,
    shrunk,
    swap_of,
)
from generator.differences.grade import GRADES, Grade, grade_for, pictures_for
from generator.differences.model import Change, Difference, Differences, Frame, Spot, Subject
from generator.errors import Impossible
from generator.levels import Level, banded_rating
from generator.rng import Rng
from generator.scenes.compose import compose
from generator.scenes.model import PROPS, Scene, Setting, Thing

ASPECT = 1.75  # two such scenes fill an A4 page, and most of a letter or 6x9 one
BESIDE_ASPECT = 1.35  # and two of these, side by side, most of a landscape page
BORDER = 0.02  # round the scenes, where a ring may reach; in widths of one
GAP = 0.03  # between them
RINGS_APART = 0.01
REACH = 0.018  # of a ring past the frame
MOST_SWAPS = 2
SCENES = 60
TRIES = 4  # in each scene
FUSSY_SCENES = 6  # in which only a full mix of sorts will do
PATIENT_SCENES = 12  # after which there need be no swap
STRICT_SCENES = 30  # after which any sort will do, and a beginner's scenery may change
SHRINKING = 0.01  # in each scene after the fussy ones
_GLANCED = 3  # edits, of which the farthest from the others is taken
# A small dinosaur that shrinks is outgrown by its egg, and a large tree that goes leaves a desert.
_APT_RINGS = {"resized": (0.19, 1), "missing": (0, 0.27)}
_SCARCEST_FIRST = ("swapped", "flipped", "resized", "missing", "detail")


def generate(
    cast: Sequence[Subject],
    setting: Setting,
    count: int,
    level: Level,
    rng: Rng,
    *,
    side_by_side: bool = False,
) -> Differences:
    """Every picture of the cast is shown. A short cast has some of them twice."""
    grade, aspect = grade_for(level, count), BESIDE_ASPECT if side_by_side else ASPECT
    fussy = FUSSY_SCENES if grade.scenery else 2 * PATIENT_SCENES  # a mix has a plain one in it
    for number in range(SCENES):
        wanted = _wanted(grade, count, rng)
        pairs = min(wanted.count("swapped"), MOST_SWAPS) if number < PATIENT_SCENES else 0
        staged, swaps = _roles(cast, pairs, pictures_for(level, count), rng)
        scene = compose(setting, [subject.actor for subject in staged], aspect, rng, panorama=True)
        if (late := number - FUSSY_SCENES) > 0:
            roles = zip(scene.things, staged)
            things = (shrunk(thing, s.actor, 1 - SHRINKING * late) for thing, s in roles)
            scene = replace(scene, things=tuple(things))
        edits = [swap_of(scene.things[at], staged[at], new) for at, new in swaps.items()]
        rings = [edit.ring for edit in edits]
        if not all(_fits(ring, rings[:n], scene) for n, ring in enumerate(rings)):
            continue
        offers = [e for pair in zip(scene.things, staged) for e in edits_of(*pair, grade)]
        if grade.scenery or number >= STRICT_SCENES:
            offers += [e for t in scene.scenery for e in edits_of_prop(t, PROPS[t.picture], grade)]
        rest = sorted(wanted, key=_SCARCEST_FIRST.index)[len(edits) :]
        tries = [_chosen(edits, rest, offers, scene, grade, rng) for _ in range(TRIES)]
        best = max(tries, key=lambda found: (len(found), _sorts(found)))
        is_mixed = _sorts(best) >= min(4, len(set(wanted)))
        is_apt = number >= STRICT_SCENES or all(edit.change in grade.changes for edit in best)
        if len(best) == count and is_apt and (is_mixed or number >= fussy):
            return _puzzle(scene, frames_of(scene, side_by_side), best, cast, level, rng)
    raise Impossible(
        "differences",
        f"these pictures leave no room for {count} differences. Ask for fewer, or add pictures.",
    )


def box_of(side_by_side: bool) -> tuple[float, float]:
    """The width and height of both scenes and their border, in widths of one."""
    if side_by_side:
        return 2 + GAP + 2 * BORDER, 1 / BESIDE_ASPECT + 2 * BORDER
    return 1 + 2 * BORDER, 2 / ASPECT + GAP + 2 * BORDER


def frames_of(scene: Scene, side_by_side: bool) -> tuple[Frame, Frame]:
    whole = max(box_of(side_by_side))
    first = Frame(*(round(n / whole, 6) for n in (BORDER, BORDER, scene.width, scene.height)))
    if side_by_side:
        return first, replace(first, x=round(1 - first.x - first.width, 6))
    return first, replace(first, y=round(1 - first.y - first.height, 6))


def _wanted(grade: Grade, count: int, rng: Rng) -> list[Change]:
    rounds, rest = divmod(count, len(grade.changes))
    return [*grade.changes * rounds, *rng.shuffle(grade.changes)[:rest]]


def _sorts(edits: Sequence[Edit]) -> int:
    return len({edit.change for edit in edits})


def _roles(
    cast: Sequence[Subject], swaps: int, size: int, rng: Rng
) -> tuple[list[Subject], dict[int, Subject]]:
    """Who is in the scene, and who takes the place of which of them."""
    free, pairs = list(islice(cycle(rng.shuffle(cast)), max(size, len(cast)))), []
    for _ in range(swaps):
        if found := [(old, new) for old in free for new in free if can_swap(old, new)]:
            pairs.append(rng.choice(found))
            for subject in pairs[-1]:
                free.remove(subject)
    return [old for old, _ in pairs] + free, {at: new for at, (_, new) in enumerate(pairs)}


def _fits(ring: Spot, others: Sequence[Spot], scene: Scene) -> bool:
    edge = min(ring.x, ring.y, scene.width - ring.x, scene.height - ring.y)
    return edge >= ring.size / 2 - REACH and gap_to(ring, others) >= RINGS_APART


def _chosen(
    made: Sequence[Edit],
    wanted: Sequence[Change],
    offers: Sequence[Edit],
    scene: Scene,
    grade: Grade,
    rng: Rng,
) -> list[Edit]:
    """Where a sort cannot be had, the one used least takes its turn."""
    edits = list(made)
    for change in wanted:
        rings, taken = [edit.ring for edit in edits], [edit.before for edit in edits]
        offers = [e for e in offers if e.before not in taken and _fits(e.ring, rings, scene)]
        if not offers:
            break
        if all(edit.change != change for edit in offers):
            used, left = [e.change for e in edits], [e.change for e in rng.shuffle(offers)]
            change = min([sort for sort in left if sort in grade.changes] or left, key=used.count)
        own = [edit for edit in offers if edit.change == change]
        in_scenery = rng.chance(2 * grade.scenery)  # only about half of the sorts are found there
        own = [edit for edit in own if (edit.before.picture in PROPS) == in_scenery] or own
        least, most = _APT_RINGS.get(change, (0, 1))
        own = [edit for edit in own if least <= edit.ring.size <= most] or own
        edits.append(max(rng.shuffle(own)[:_GLANCED], key=lambda edit: gap_to(edit.ring, rings)))
    return edits


def _puzzle(
    scene: Scene,
    frames: tuple[Frame, Frame],
    edits: Sequence[Edit],
    cast: Sequence[Subject],
    level: Level,
    rng: Rng,
) -> Differences:
    """The scenes share the changes, so that neither is the original."""
    mixed = rng.shuffle(edits)
    upper, lower = _edited(scene, mixed[1::2]), _edited(scene, mixed[::2])
    left, top, scale = frames[1].x, frames[1].y, frames[1].width
    rings = [(edit.ring, edit.change) for edit in sorted(edits, key=lambda edit: edit.ring.x)]
    differences = tuple(
        Difference(
            round(left + r.x * scale, 4), round(top + r.y * scale, 4), round(r.size * scale, 4), c
        )
        for r, c in rings
    )
    rating = banded_rating(level, fsum(0.1 / ring.size for ring, _ in rings), GRADES[level].count)
    return Differences(differences, (upper, lower), frames, tuple(cast), rating)


def _edited(scene: Scene, edits: Sequence[Edit]) -> Scene:
    changed = {edit.before: edit.after for edit in edits}

    def after(things: Sequence[Thing]) -> tuple[Thing, ...]:
        return tuple(new for thing in things if (new := changed.get(thing, thing)))

    return replace(scene, things=after(scene.things), scenery=after(scene.scenery))
