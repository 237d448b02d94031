"""The SVG writer. Text is drawn as outlines, so that it looks the same without our fonts."""

import base64
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from html import escape
from itertools import accumulate, pairwise
from math import dist

from layouts.drawing import (
    Animation,
    Clip,
    Drawing,
    Group,
    Path,
    Picture,
    Segment,
    Shape,
    Text,
    moved,
)
from layouts.text.fonts import Face, Font
from layouts.text.shaping import outline, shape
from layouts.writers.path_data import decimal, matrix_data, path_data
from layouts.writers.reuse import is_stored, one_width
from layouts.writers.true_size import at_true_size

BORDER = 6  # points of white around the drawing
REST = 4  # steps for which a finished animation stays
_COMMANDS = {"M": "M%s %s", "L": "L%s %s", "C": "C%s %s %s %s %s %s", "Z": "Z"}
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_svg(drawing: Drawing, title: str) -> bytes:
    return _Canvas().file(drawing, title)


def svg_elements(shapes: Iterable[Shape]) -> str:
    """With their definitions, but with no file around them."""
    canvas = _Canvas()
    body = canvas.elements(shapes)
    return canvas.definitions() + body


def to_animated_svg(animation: Animation, title: str) -> bytes:
    """Moves by SMIL, which needs no script and so also runs inside an <img>."""
    canvas, points = _Canvas(), [point for point, _ in animation.stops]
    steps = len(points) - 1 + REST
    timing = f'dur="{steps * animation.seconds:g}s" repeatCount="indefinite"'

    def held(values: list[str]) -> str:
        return ";".join(values + values[-1:] * REST)

    walked = [0.0, *accumulate(dist(a, b) for a, b in pairwise(points))]
    trail = _path_attributes(animation.trail._replace(dash=(walked[-1], walked[-1] + 1)))
    offsets = held([f"{walked[-1] - length:.2f}" for length in walked])
    parts = [
        f'<path {trail}><animate attributeName="stroke-dashoffset" values="{offsets}" {timing}/>'
        "</path>"
    ]
    for step, (_, shapes) in enumerate(animation.stops):
        parts.append(
            f'<g>{canvas.elements(shapes)}<animate attributeName="opacity" values="0;1" '
            f'keyTimes="0;{step / steps:.6f}" calcMode="discrete" {timing}/></g>'
        )
    places = [f"{x:.2f} {y:.2f}" for x, y in points]
    parts.append(
        f'<g id="mover" transform="translate({places[0]})">{canvas.elements(animation.mover)}'
        '<animateTransform attributeName="transform" type="translate" '
        f'values="{held(places)}" {timing}/></g>'
    )
    return canvas.file(animation.still, title, "".join(parts))


class _Canvas:
    """Gathers the definitions of one file."""

    def __init__(self) -> None:
        self._definitions: list[str] = []
        self._letterings: dict[tuple[Face, str], str] = {}
        self._stored: dict[str, str] = {}
        self._clips: dict[str, str] = {}

    def file(self, drawing: Drawing, title: str, on_top: str = "") -> bytes:
        width, height = round(drawing.width + 2 * BORDER, 2), round(drawing.height + 2 * BORDER, 2)
        body = self.elements(drawing.shapes)
        return (
            '<?xml version="1.0" encoding="utf-8"?>\n'
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'version="1.1" width="{width}pt" height="{height}pt" '
            f'viewBox="{-BORDER} {-BORDER} {width} {height}">'
            f"<title>{_escaped(title)}</title>{self.definitions()}"
            f'<rect x="{-BORDER}" y="{-BORDER}" width="{width}" height="{height}" fill="#ffffff"/>'
            f"{body}{on_top}</svg>\n"
        ).encode()

    def definitions(self) -> str:
        return f"<defs>{''.join(self._definitions)}</defs>"

    def elements(self, shapes: Iterable[Shape], own_widths: bool = True) -> str:
        parts = []
        for item in shapes:
            if isinstance(item, Text):
                x, y, text, face, size, colour = item
                lettering = self._letterings.get((face, text)) or self._define_lettering(face, text)
                parts.append(
                    f'<use {lettering} fill="{_escaped(colour)}" '
                    f'transform="translate({decimal(x)} {decimal(y)}) scale({size / 100:.4f})"/>'
                )
            elif isinstance(item, Path) and item.segments:
                parts.append(f"<path {_path_attributes(item, own_widths)}/>")
            elif isinstance(item, Picture):
                parts.append(_image(item))
            elif isinstance(item, Group):
                parts.append(self._use(item) if is_stored(item) else self._group(item))
        return "".join(parts)

    def _use(self, group: Group) -> str:
        width = one_width(group)
        if (body := self.elements(group.shapes, width is None)) not in self._stored:
            self._stored[body] = f"a{len(self._definitions)}"
            self._definitions.append(f'<g id="{self._stored[body]}">{body}</g>')
        pen = "" if width is None else f' stroke-width="{width:.4f}"'
        place = f'transform="matrix({matrix_data(group.placing)})"'
        return f'<use xlink:href="#{self._stored[body]}" {place}{pen}/>'

    def _group(self, group: Group) -> str:
        shapes, clip, placing = at_true_size(group)
        place = f'transform="matrix({matrix_data(placing)})"'
        cut = f' clip-path="url(#{self._define_clip(clip)})"' if clip else ""
        return f"<g {place}{cut}>{self.elements(shapes)}</g>"

    def _define_clip(self, clip: Clip) -> str:
        name, rule = f"c{len(self._definitions)}", "evenodd" if clip.even_odd else "nonzero"
        area = f'<path d="{_data(clip.segments)}" clip-rule="{rule}"/>'
        if self._clips.setdefault(area, name) == name:
            self._definitions.append(f'<clipPath id="{name}">{area}</clipPath>')
        return self._clips[area]

    def _define_lettering(self, face: Face, text: str) -> str:
        """The attributes that show this text, which is defined once however often it is used."""
        name = f"t{len(self._definitions)}"
        self._definitions.append(f'<g id="{name}">{_outlines(face, text)}</g>')
        self._letterings[face, text] = f'xlink:href="#{name}" aria-label="{_escaped(text)}"'
        return self._letterings[face, text]


@lru_cache(maxsize=1 << 10)
def _escaped(text: str) -> str:
    """Safe between tags and within quotes."""
    return escape(_NOT_IN_XML.sub("\ufffd", text))


def _data(segments: Sequence[Segment]) -> str:
    return path_data(segments, _COMMANDS) if segments else ""


def _path_attributes(path: Path, own_width: bool = True) -> str:
    parts = [f'd="{_data(path.segments)}" fill="{_escaped(path.fill or "none")}"']
    if path.even_odd:
        parts.append('fill-rule="evenodd"')
    if path.stroke:
        cap, join, limit = path.nib
        parts.append(f'stroke="{_escaped(path.stroke)}"')
        if own_width:
            parts.append(f'stroke-width="{path.width:.2f}"')
        parts.append(f'stroke-linecap="{_escaped(cap)}" stroke-linejoin="{_escaped(join)}"')
        if join == "miter":
            parts.append(f'stroke-miterlimit="{limit:g}"')
        if path.dash:
            dash = " ".join(f"{length:.2f}" for length in path.dash)
            parts.append(f'stroke-dasharray="{dash}"')
    return " ".join(parts)


def _image(picture: Picture) -> str:
    x, y, width, height, data = picture
    kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
    return (
        f'<image x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}" '
        'preserveAspectRatio="none" '
        f'xlink:href="data:image/{kind};base64,{base64.b64encode(data).decode()}"/>'
    )


@lru_cache(maxsize=1 << 10)
def _outlines(face: Face, text: str) -> str:
    """At a size of 100."""
    return "".join(
        f'<path d="{data}" transform="translate({100 * glyph.x:.2f} {100 * glyph.y:.2f})"/>'
        for run in shape(face, text).runs
        for glyph in run.glyphs
        if (data := _glyph_data(run.font, glyph.id))
    )


@cache
def _glyph_data(font: Font, glyph: int) -> str:
    return _data(moved(outline(font, glyph), 100, 0, 0))
