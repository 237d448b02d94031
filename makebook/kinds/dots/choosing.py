"""Which picture each dot-to-dot gets. All of a topic's come before any comes again, but among
those still to come, a level takes first the ones that it shows best."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby, islice

from generator.dots.generate import LEVEL_DOTS, settled
from generator.dots.labels import labels_for
from generator.dots.model import LEAST_GAP, DotsOptions
from generator.dots.peeling import peeled
from generator.dots.sizing import GOOD_FIT, largest_in, loss, sized
from generator.levels import Level
from generator.outlines.areas import inside
from generator.outlines.geometry import bounds
from generator.outlines.plate import Plate
from generator.outlines.polylines import length
from layouts.art.art import Art
from layouts.art.illustration import Illustration
from layouts.art.measured import Table
from makebook.files.artwork import OWN_TOPIC
from makebook.kinds.dealing import Dealer
from makebook.kinds.dots.section import DotsSection
from makebook.kinds.kind import Supply
from makebook.kinds.pictures.choosing import (
    chosen_pictures,
    dealt_pictures,
    is_own,
    pictures_in_line,
)
from makebook.kinds.pictures.plates import plate_of

_LOOKED_AT = 4  # pictures for each puzzle, at most
_LOOKED_UP = 20  # or of the library's, whose losses are known
_PEELING_PRICE = 0.09  # dots are hard to follow among many printed parts
_ANY_HOLDS = 85  # dots, on a full page
_TRIED = 40  # pictures, to find some that hold more
_RICH = 3.6  # the length of an outline that is worth many dots
_PLUMP = 2.8  # and of one that will do in large print
_AMPLE = 1.4  # gaps of outline for each dot, since margins and narrow parts take their share
_LARGE_TYPE = 12  # points
_SPOILT = 0.065  # the loss at which the joined picture is no longer itself
_OF_FEW_DOTS: tuple[Level, ...] = ("beginner", "easy", "medium")
_PAGE = (478.0, 538.0)  # points, on which a picture is judged


def pictures_for(section: DotsSection, supply: Supply) -> list[Art]:
    if section.picture:
        chosen_pictures(section, supply, unsuitable)  # refuses one that has no plate
    if section.picture or not (dealer := supply.dealer):
        names = dealt_pictures(section, supply, lambda art, level: unsuitable(art))
        return [supply.art(name, ("picture",)) for name in names]
    in_line, arts = pictures_in_line(section, supply, dealer, unsuitable), []
    for level in supply.levels:
        if section.dots or level in _OF_FEW_DOTS:
            best = _best_shown(in_line, section, level, supply, dealer)
        else:
            due = _due(in_line(), dealer)
            looked_at = islice(due, _LOOKED_AT if section.topic == OWN_TOPIC else None)
            longest = _longest(looked_at, section, level, supply)
            best = _first_good(longest, partial(dots_lacking, section, level, supply), supply)
        dealer.show([best])
        arts.append(supply.art(best, ()))
    return arts


def dots_lacking(section: DotsSection, level: Level, supply: Supply, art: Art) -> int:
    """How many of the level's dots the page has no room for."""
    asked, slot = section.asked(supply.language), supply.slot or _PAGE
    found = sized(plate_of(art), level, asked, slot, supply.smallest_type)
    return len(labels_for(asked.labels, asked.alphabet, LEVEL_DOTS[level])) - found.dots


def _due(line: Iterable[str], dealer: Dealer) -> Iterator[str]:
    """Those at its head that have been shown equally often."""
    return next(groupby(line, dealer.times_shown))[1]


def _first_good(names: Iterable[str], fault: Callable[[Art], float], supply: Supply) -> str:
    """Or else the least bad."""
    marks = {}
    for name in names:
        marks[name] = fault(supply.art(name, ()))
        if marks[name] <= 0:
            break
    return min(marks, key=marks.__getitem__)


def _best_shown(
    in_line: Callable[[], Iterator[str]],
    section: DotsSection,
    level: Level,
    supply: Supply,
    dealer: Dealer,
) -> str:
    """For few dots, or for a number that was asked for."""
    clear = (n for n in in_line() if section.dots or _can_be_named(supply.art(n, ()), level))
    most = _LOOKED_AT if section.dots or section.topic == OWN_TOPIC else _LOOKED_UP
    line = [*islice(clear, most)] or [*islice(in_line(), _LOOKED_AT)]
    if (section.dots or 0) > _ANY_HOLDS:
        tried = islice(in_line(), _TRIED)
        roomy = (name for name in tried if _holds(supply.art(name, ()), section, level))
        line = [*islice(roomy, _LOOKED_AT)] or line
    fault = partial(_shortcoming, level=level, dots=section.dots)
    return _first_good(_due(line, dealer), fault, supply)


def _longest(names: Iterable[str], section: DotsSection, level: Level, supply: Supply) -> list[str]:
    """The few whose outlines are longest on this page. Amply long ones keep their turn."""
    asked = replace(section.asked(supply.language), dots=LEVEL_DOTS[level])
    wants: dict[str, float] = {}
    for name in names:
        plate = plate_of(supply.art(name, ()))
        size = largest_in(plate, asked, supply.slot or _PAGE, supply.smallest_type)
        needed = _AMPLE * LEAST_GAP * asked.dots / max(1, size)
        # Large labels fail on the narrow parts that make an outline very long.
        ample = _PLUMP if supply.smallest_type >= _LARGE_TYPE else max(_RICH, needed)
        wants[name] = max(0, 1 - length(plate.outline) / ample)
        if sum(not want for want in wants.values()) == _LOOKED_AT:
            break
    return sorted(wants, key=wants.__getitem__)[:_LOOKED_AT]


def unsuitable(art: Art) -> str:
    """Why a picture of the user's makes no dot-to-dot. All of ours make one."""
    if not is_own(art):
        return ""
    plate = plate_of(art)
    left, top, right, bottom = bounds(list(plate.outline))
    if max(right - left, bottom - top) < 0.45:
        return "it is made of small separate pieces, and the dots need one large shape to go round."
    if not settled(plate, _usual(plate, "easy", 20)):
        return "its shape is too thin or too tangled for dots to go round. Use a plumper picture."
    return ""


def _can_be_named(art: Art, level: Level) -> bool:
    if level not in _OF_FEW_DOTS or not isinstance(art, Illustration):
        return True
    return float(LOSSES.of(art)[level]) < _SPOILT


def _holds(art: Art, section: DotsSection, level: Level) -> bool:
    """Whether its outline has room for the dots that were asked for, on a full page."""
    plate = plate_of(art)
    asked = DotsOptions(section.dots or 0, "ones", "en", 0, 0)
    asked = replace(asked, size=largest_in(plate, asked, _PAGE, 7))
    return settled(plate, sized(plate, level, asked, _PAGE, 7)) is not None


def _shortcoming(art: Art, level: Level, dots: int | None) -> float:
    """Over 0 if few dots would spoil its outline, or many would be wasted on it."""
    if dots and dots > 50:
        return _RICH - length(plate_of(art).outline)
    if isinstance(art, Illustration) and not dots:
        peeling = float(LOSSES.of(art)["peeled"]) * (level != "medium")
        return float(LOSSES.of(art)[level]) + _PEELING_PRICE * peeling - GOOD_FIT
    return _loss(art, level, dots or 0) - GOOD_FIT


def _loss(art: Art, level: Level, dots: int) -> float:
    return loss(plate := plate_of(art), _usual(plate, level, dots))


def _losses(art: Art) -> dict[str, float]:
    """At each level of few dots, and the share of its body that the fewest leave printed."""
    whole = plate_of(art)
    kept = inside(peeled(whole, LEVEL_DOTS["easy"]).outline).size / inside(whole.outline).size
    return {"peeled": round(1 - kept, 3)} | {n: _loss(art, n, 0) for n in _OF_FEW_DOTS}


LOSSES = Table("losses", _losses)


def _usual(plate: Plate, level: Level, dots: int) -> DotsOptions:
    return sized(plate, level, DotsOptions(dots, "ones", "en", 0, 0), _PAGE, 7)
