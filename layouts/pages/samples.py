"""The book's own puzzles as decoration, on cards."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from layouts.drawing import WHITE, Drawing, Group, Path, Shape, Text, rectangle
from layouts.pages.manuscript import Entry, Manuscript
from layouts.style import Style


def showcase(manuscript: Manuscript) -> list[Entry]:
    """Entries in an order that shows variety soonest: kinds take turns, from their middles on."""
    kinds: dict[type, list[Entry]] = {}
    for entry in manuscript.entries:
        kinds.setdefault(type(entry.figure), []).append(entry)
    turns = [
        [alike[(len(alike) * sixth) // 6] for sixth in (3, 1, 4, 2, 5, 0)]
        for alike in kinds.values()
    ]
    return list({e.number: e for turn in zip_longest(*turns) for e in turn}.values())


def sample_arts(
    entries: Sequence[Entry], width: float, height: float, style: Style
) -> Iterator[Drawing]:
    """Those that are legible at this size; failing all of them, the lessons' small examples."""
    figures = [entry.figure for entry in entries]
    shown = 0
    for candidates in (figures, {type(f): f.example() for f in figures}.values()):
        for figure in candidates if not shown else ():
            if figure.room(style, answer=True).zoom(width, height) >= 1.05:
                art = figure.draw(width, height, style.for_section(shown), answer=False)
                if all(s.size >= style.sizes.smallest for s in art.shapes if isinstance(s, Text)):
                    shown += 1
                    yield art


def card(art: Drawing, pad: float, style: Style, edge: str | None, shadow: str) -> list[Shape]:
    """Centred on the origin."""
    width, height = art.width + 2 * pad, art.height + 2 * pad
    radius = pad if style.playful else 0
    return [
        Path(
            rectangle(-width / 2 + pad / 2.5, -height / 2 + pad / 2.5, width, height, radius),
            fill=shadow,
        ),
        Path(rectangle(-width / 2, -height / 2, width, height, radius), edge, style.line(1), WHITE),
        Group(art.shapes, -art.width / 2, -art.height / 2),
    ]


def fan(
    entries: Sequence[Entry],
    width: float,
    height: float,
    style: Style,
    edge: str | None,
    shadow: str,
) -> list[Shape]:
    """One large card before two tilted ones, centred on the origin, within this area."""
    pad = min(width, height) / 30
    side = min(0.4 * width, 0.62 * height)
    front = next(
        sample_arts(entries, min(0.58 * width, height - 3 * pad), height - 3 * pad, style), None
    )
    behind = list(zip((-1, 1), sample_arts([*entries[1:], *entries[:1]], side, side, style)))
    if len(behind) < 2:
        front = next(sample_arts(entries, 0.85 * width, height - 3 * pad, style), None)
        behind = []
    reach = width / 2 - 0.575 * (side + 2 * pad) - pad / 2
    shapes: list[Shape] = [
        Group(card(art, pad, style, edge, shadow), way * reach, 0.06 * height, way * 9)
        for way, art in behind
    ]
    return shapes + (card(front, pad, style, edge, shadow) if front else [])
