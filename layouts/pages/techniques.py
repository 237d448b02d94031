"""Drawn examples of techniques, which follow a how-to-play page: two across where they fit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from layouts.drawing import Group, Shape
from layouts.figures.figure import Lesson, Technique
from layouts.pages.flow import Block, fixed, running_text
from layouts.pages.frame import Frame
from layouts.style import Style
from layouts.text.direction import is_rtl

_NARROWEST_TEXT = 12  # ems
_PICTURE = 212  # points: the side at which a grid reads well, unless its type needs more
_SMALL_PICTURE = 180
_LARGEST_TYPE = 17  # points: a picture of a few squares grows no further than its marks need
_Picture = tuple[Sequence[Shape], float, float]  # with its width and height


@dataclass(frozen=True)
class _Card:
    shapes: Sequence[Shape]
    height: float


def technique_blocks(lesson: Lesson, frame: Frame) -> list[Block]:
    """An example whose picture is larger than the page, at the theme's smallest type, is left
    out: it could not be read."""
    style = frame.style
    size = max(style.sizes.smallest, 0.87 * style.sizes.body)
    gap = 2 * size
    shown = [t for t in lesson.techniques if t.panel.room.zoom(frame.width, frame.room()) >= 1]
    if not shown:
        return []
    half = (frame.width - gap) / 2
    key = style.type("body", size, style.muted).wrap(lesson.key, frame.width)
    blocks = [replace(fixed(key.at(0, 0), key.height, gap), leads=True)]
    if key.height > frame.room():
        blocks = running_text(key, 0, gap)
    if half < _SMALL_PICTURE or any(t.panel.room.zoom(half, frame.room() / 2) < 1 for t in shown):
        beside = frame.width - (_NARROWEST_TEXT + 1.3) * size
        widest = min(frame.width, max(_SMALL_PICTURE, beside))
        pictures = [_picture(t, widest, style) for t in shown]
        column = min(beside, max(across for _, across, _ in pictures))  # so that the words line up
        rows = (_full_width(*pair, column, size, frame) for pair in zip(shown, pictures))
        return blocks + [block for row in rows for block in row]
    for at in range(0, len(shown), 2):
        cards = [_stacked(t, size, half, style) for t in shown[at : at + 2]]
        lefts = (half + gap, 0) if is_rtl(lesson.key) else (0, half + gap)
        row = [Group(card.shapes, left, 0) for card, left in zip(cards, lefts)]
        blocks.append(fixed(row, max(card.height for card in cards), 1.2 * size))
    return blocks


def _picture(technique: Technique, widest: float, style: Style) -> _Picture:
    room = technique.panel.room
    zoom = max(
        1.001, min(_LARGEST_TYPE / style.sizes.smallest, room.zoom(min(_PICTURE, widest), _PICTURE))
    )
    art = technique.panel.draw(
        room.width * zoom + room.extra_width, room.height * zoom + room.extra_height
    )
    return art.shapes, art.width, art.height


def _title(technique: Technique, size: float, width: float, style: Style) -> _Card:
    title = style.type("bold", 1.15 * size, style.accent).wrap(technique.name, width)
    return _Card(title.at(0, 0), title.height + size / 4)


def _headed(technique: Technique, size: float, width: float, style: Style) -> _Card:
    """The picture under its title."""
    title = _title(technique, size, width, style)
    shapes, across, down = _picture(technique, width, style)
    left = width - across if is_rtl(technique.panel.caption) else 0
    return _Card([*title.shapes, Group(shapes, left, title.height)], title.height + down + size / 2)


def _stacked(technique: Technique, size: float, width: float, style: Style) -> _Card:
    head = _headed(technique, size, width, style)
    text = style.type("body", size).wrap(technique.panel.caption, width)
    return _Card([*head.shapes, *text.at(0, head.height)], head.height + text.height)


def _full_width(
    technique: Technique, picture: _Picture, column: float, size: float, frame: Frame
) -> list[Block]:
    """The words stand beside the picture if there is room, and otherwise under it."""
    style, caption, before = frame.style, technique.panel.caption, 1.3 * size
    shapes, across, down = picture
    cards = [_stacked(technique, size, frame.width, style)]
    if (rest := frame.width - max(across, column) - 1.2 * size) >= _NARROWEST_TEXT * size:
        title = _title(technique, size, rest, style)
        text = style.type("body", size).wrap(caption, rest)
        art_x, text_x = (frame.width - across, 0.0) if is_rtl(caption) else (0, frame.width - rest)
        words = Group([*title.shapes, *text.at(0, title.height)], text_x, 0)
        cards.append(_Card([Group(shapes, art_x, 0), words], max(down, title.height + text.height)))
    card = min(cards, key=lambda card: card.height)
    if card.height <= frame.room():
        return [fixed(card.shapes, card.height, before)]
    title = _title(technique, size, frame.width, style)
    return [
        fixed(title.shapes, title.height, before),
        fixed(shapes, down),
        *running_text(style.type("body", size).wrap(caption, frame.width), 0, size / 2),
    ]
