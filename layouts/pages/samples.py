"""The book's own puzzles as decoration, on cards."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from layouts.drawing import Drawing, Group, Shape, type_sizes
from layouts.figures.figure import Figure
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


def legible(figure: Figure, width: float, height: float, style: Style) -> Drawing | None:
    if figure.room(style, answer=True).zoom(width, height) < 1.05:
        return None
    art = figure.draw(width, height, style, answer=False)
    return art if min(type_sizes(art.shapes), default=99) >= style.sizes.smallest else None


def sample_arts(
    entries: Sequence[Entry], width: float, height: float, style: Style
) -> Iterator[Drawing]:
    """Each that is legible at this size; for a kind with none, its lesson's small example."""
    shown: list[type] = []
    for index, entry in enumerate(entries):
        kind = type(entry.figure)
        choices = [entry.figure]
        if kind not in shown:
            choices += [e.figure for e in entries[index + 1 :] if isinstance(e.figure, kind)]
            choices.append(entry.figure.example())
        coloured = style.for_section(len(shown))
        if art := next(filter(None, (legible(f, width, height, coloured) for f in choices)), None):
            shown.append(kind)
            yield art


def fan(
    entries: Sequence[Entry],
    width: float,
    height: float,
    style: Style,
    edge: str,
    shadow: str,
) -> list[Shape]:
    """One large card below two tilted ones, centred on the origin, within this area."""
    card, pad = style.design.card, min(width, height) / 36
    side = min(0.41 * width, 0.62 * height)
    behind = list(zip((-1, 1), sample_arts([*entries[1:], *entries[:1]], side, side, style)))
    front = next(sample_arts(entries, 0.52 * width, 0.72 * height, style), None)
    if len(behind) < 2 or not front:
        alone = next(sample_arts(entries, 0.85 * width, height - 3 * pad, style), None)
        return card(alone, pad, style, edge, shadow) if alone else []
    turned = 0.575 * (side + 2 * pad) + pad / 2  # half the extent of a tilted card
    half = front.height / 2 + 1.5 * pad
    step = min(height - turned - half, 0.7 * (turned + half))  # between the two rows' centres
    y = turned - (turned + step + half) / 2
    shapes: list[Shape] = []
    for way, art in behind:
        reach = min(width / 2 - turned + (side - art.width) / 2, 0.42 * (front.width + art.width))
        shapes.append(Group(card(art, pad, style, edge, shadow), way * reach, y, way * 9))
    return [*shapes, Group(card(front, pad, style, edge, shadow), 0, y + step)]
