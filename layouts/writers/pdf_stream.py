"""Drawings to PDF operators. This is most of the work of writing a PDF, and it needs no document,
so workers can do it. Glyphs and pictures are left for the document, which owns their resources."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from generator.outlines.geometry import bounds
from layouts.colours import channels
from layouts.drawing import (
    Box,
    Clip,
    Group,
    Link,
    Path,
    Pen,
    Picture,
    Segment,
    Shape,
    Text,
    points_of,
)
from layouts.text.fonts import Face
from layouts.transforms import IDENTITY, Transform
from layouts.writers.path_data import decimal, matrix_data, path_data
from layouts.writers.reuse import is_stored, one_width, room
from layouts.writers.true_size import at_true_size


class Words(NamedTuple):
    """Text whose place and colour the operators before it have set."""

    face: Face
    text: str
    size: float


class Form(NamedTuple):
    """What a document stores once, however often it is shown."""

    items: tuple["Item", ...]
    box: Box


Item = str | Words | Picture | Link | Form
Stream = list[Item]
_Clips = tuple[tuple[Clip, Transform], ...]  # those in force, each with its place on the page

_words = lru_cache(maxsize=1 << 10)(Words)  # one object is sent between processes once
_OPERATORS = {"M": "%s %s m ", "L": "%s %s l ", "C": "%s %s %s %s %s %s c ", "Z": "h "}
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
_MOST_REMEMBERED = 1 << 13
_forms: dict[tuple[Item, ...], Form] = {}
_outlines: dict[int, tuple[Sequence[Segment], str]] = {}  # by the identity of the segments


def prepare(shapes: Iterable[Shape]) -> Stream:
    stream: Stream = []
    _add(stream, shapes, IDENTITY, ())
    return stream


def _add(stream: Stream, shapes: Iterable[Shape], placing: Transform, clips: _Clips) -> None:
    """A PDF's links know nothing of groups, so `placing` and `clips` are followed for them."""
    for shape in shapes:
        if isinstance(shape, Text):
            x, y, text, face, size, colour = shape
            start = f"{_fill_colour(colour)} BT 1 0 0 -1 {decimal(x)} {decimal(y)} Tm"
            stream += start, _words(face, text, size)
        elif isinstance(shape, Path):
            if shape.segments and (shape.fill or shape.stroke):
                stream.append(_path(shape, path_data(shape.segments, _OPERATORS)))
        elif isinstance(shape, Group) and is_stored(shape):
            width = one_width(shape)
            pen = "" if width is None else f" {width:.4f} w"
            stream += f"q {matrix_data(shape.placing)} cm{pen}", _form(shape, width is None), "Q"
        elif isinstance(shape, Group):
            inner, clip, own = at_true_size(shape)
            stream.append(f"q {matrix_data(own)} cm")
            whole = own.then(placing)
            if clip:
                stream.append(f"{path_data(clip.segments, _OPERATORS)}W{'*' * clip.even_odd} n")
            _add(stream, inner, whole, (*clips, (clip, whole)) if clip else clips)
            stream.append("Q")
        elif isinstance(shape, Link):
            if box := _link_area(shape.box, placing, clips):
                stream.append(Link(box, shape.page))
        else:
            stream.append(shape)


def _form(group: Group, own_widths: bool) -> Form:
    stream: Stream = []
    _add_stored(stream, group.shapes, own_widths)
    if not (form := _forms.get(items := tuple(stream))):
        if len(_forms) > _MOST_REMEMBERED // 16:
            _forms.clear()
        _forms[items] = form = Form(items, room(group))
    return form


def _add_stored(stream: Stream, shapes: Iterable[Shape], own_widths: bool) -> None:
    for shape in shapes:
        if isinstance(shape, Group):
            inner, clip, own = at_true_size(shape)
            stream.append(f"q {matrix_data(own)} cm")
            if clip:
                stream.append(f"{_outline(clip.segments)}W{'*' * clip.even_odd} n")
            _add_stored(stream, inner, own_widths)
            stream.append("Q")
        elif isinstance(shape, Picture):
            stream.append(shape)
        elif isinstance(shape, Path) and shape.segments and (shape.fill or shape.stroke):
            stream.append(_path(shape, _outline(shape.segments), own_widths))


def _outline(segments: Sequence[Segment]) -> str:
    """A picture brings the same segments each time, and they are written out once."""
    if not (known := _outlines.get(id(segments))):
        if len(_outlines) > _MOST_REMEMBERED:
            _outlines.clear()
        _outlines[id(segments)] = known = segments, path_data(segments, _OPERATORS)
    return known[1]


def _link_area(box: Box, placing: Transform, clips: _Clips) -> Box | None:
    left, top, right, bottom = box
    corners = [placing.apply(x, y) for x in (left, right) for y in (top, bottom)]
    left, top, right, bottom = bounds(corners)
    for clip, place in clips:
        x0, y0, x1, y1 = bounds([place.apply(*point) for point in points_of(clip.segments)])
        left, top, right, bottom = max(left, x0), max(top, y0), min(right, x1), min(bottom, y1)
    return (left, top, right, bottom) if left < right and top < bottom else None


@cache
def _fill_colour(colour: str) -> str:
    """Neutral colours are true grey, so that a press uses black ink alone."""
    red, green, blue = (value / 255 for value in channels(colour))
    return f"{red:.3g} g" if red == green == blue else f"{red:.3g} {green:.3g} {blue:.3g} rg"


@lru_cache(maxsize=64)
def _ends(pen: Pen) -> str:
    return f"{_CAPS.index(pen.cap)} J {_JOINS.index(pen.join)} j"


def _path(path: Path, outline: str, own_width: bool = True) -> str:
    parts = []
    if path.fill:
        parts.append(_fill_colour(path.fill))
    if path.stroke:
        width = f" {path.width:.2f} w" if own_width else ""
        dash = " ".join(f"{length:.2f}" for length in path.dash)
        parts.append(f"{_fill_colour(path.stroke).upper()}{width} {_ends(path.nib)} [{dash}] 0 d")
    paint = ("B" if path.stroke else "f") + "*" * path.even_odd if path.fill else "S"
    if path.pen:  # no other path sets a limit, so this one must not last
        return " ".join([f"q {path.pen.mitre_limit:.2f} M", *parts, outline + paint, "Q"])
    return " ".join([*parts, outline + paint])
