"""The SVG writer. Text is drawn as outlines, so that it looks the same without our fonts."""

import base64
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, pairwise
from math import dist
from typing import Any

import svgwrite

from layouts.drawing import Animation, Drawing, Group, Path, Picture, Segment, Shape, Text, moved
from layouts.text.fonts import Font
from layouts.text.shaping import outline, shape

BORDER = 6  # points of white around the drawing
REST = 4  # steps for which a finished animation stays
_COMMANDS = {"M": "M%.2f %.2f", "L": "L%.2f %.2f", "C": "C%.2f %.2f %.2f %.2f %.2f %.2f", "Z": "Z"}


def to_svg(drawing: Drawing, title: str) -> bytes:
    return _Canvas(drawing, title).finish()


def to_animated_svg(animation: Animation, title: str) -> bytes:
    """Moves by SMIL, which needs no script and so also runs inside an <img>."""
    canvas = _Canvas(animation.still, title)
    svg, points = canvas.svg, [point for point, _ in animation.stops]
    steps = len(points) - 1 + REST
    timing = {"dur": f"{steps * animation.seconds:g}s", "repeatCount": "indefinite"}

    def held(values: list[str]) -> str:
        return ";".join(values + values[-1:] * REST)

    walked = [0.0, *accumulate(dist(a, b) for a, b in pairwise(points))]
    trail = svg.add(canvas.path(animation.trail))
    trail["stroke-dasharray"] = f"{walked[-1]:.2f} {walked[-1] + 1:.2f}"
    offsets = held([f"{walked[-1] - length:.2f}" for length in walked])
    trail.add(svg.animate("stroke-dashoffset", values=offsets, **timing))
    for step, (_, shapes) in enumerate(animation.stops):
        group = canvas.add(svg.add(svg.g()), shapes)
        when = {"keyTimes": f"0;{step / steps:.6f}", "calcMode": "discrete"}
        group.add(svg.animate("opacity", values="0;1", **when, **timing))
    places = [f"{x:.2f} {y:.2f}" for x, y in points]
    mover = canvas.add(
        svg.add(svg.g(id="mover", transform=f"translate({places[0]})")), animation.mover
    )
    mover.add(svg.animateTransform("translate", "transform", values=held(places), **timing))
    return canvas.finish()


def _data(segments: Sequence[Segment]) -> str:
    return "".join([_COMMANDS[verb] % numbers for verb, numbers in segments])


@cache
def _glyph_data(font: Font, glyph: int) -> str:
    return _data(moved(outline(font, glyph), 100, 0, 0))


class _Canvas:
    def __init__(self, drawing: Drawing, title: str) -> None:
        width, height = round(drawing.width + 2 * BORDER, 2), round(drawing.height + 2 * BORDER, 2)
        self.svg = svgwrite.Drawing(size=(f"{width}pt", f"{height}pt"), debug=False)
        self.svg["viewBox"] = f"{-BORDER} {-BORDER} {width} {height}"
        self.svg.set_desc(title=title)
        self.svg.add(self.svg.rect((-BORDER, -BORDER), (width, height), fill="#ffffff"))
        self._texts: dict[tuple[object, str], str] = {}
        self.add(self.svg, drawing.shapes)

    def finish(self) -> bytes:
        return f'<?xml version="1.0" encoding="utf-8"?>\n{self.svg.tostring()}\n'.encode()

    def add(self, parent: Any, shapes: Iterable[Shape]) -> Any:
        for item in shapes:
            if isinstance(item, Path) and item.segments:
                parent.add(self.path(item))
            elif isinstance(item, Text):
                place = f"translate({item.x:.2f} {item.y:.2f}) scale({item.size / 100:.4f})"
                use = self.svg.use(self._lettering(item), transform=place, fill=item.colour)
                use["aria-label"] = item.text
                parent.add(use)
            elif isinstance(item, Picture):
                kind = "png" if item.data.startswith(b"\x89PNG") else "jpeg"
                address = f"data:image/{kind};base64,{base64.b64encode(item.data).decode()}"
                x, y, width, height = (round(number, 2) for number in item[:4])
                parent.add(self.svg.image(address, (x, y), (width, height)))
            elif isinstance(item, Group):
                place = f"translate({item.x:.2f} {item.y:.2f}) rotate({item.angle:g})"
                self.add(parent.add(self.svg.g(transform=place)), item.shapes)
        return parent

    def path(self, path: Path) -> Any:
        element = self.svg.path(_data(path.segments), fill=path.fill or "none")
        if path.stroke:
            element["stroke"] = path.stroke
            element["stroke-width"] = f"{path.width:.2f}"
            element["stroke-linecap"] = (
                ("butt" if path.dash else "square") if path.sharp else "round"
            )
            element["stroke-linejoin"] = "miter" if path.sharp else "round"
            if path.dash:
                element["stroke-dasharray"] = " ".join(f"{length:.2f}" for length in path.dash)
        return element

    def _lettering(self, text: Text) -> str:
        """The address of this text's outlines, which are defined once however often it is used."""
        key = (text.face, text.text)
        if key not in self._texts:
            self._texts[key] = name = f"t{len(self._texts)}"
            group = self.svg.defs.add(self.svg.g(id=name))
            for run in shape(*key).runs:
                for glyph in run.glyphs:
                    if data := _glyph_data(run.font, glyph.id):
                        place = f"translate({100 * glyph.x:.2f} {100 * glyph.y:.2f})"
                        group.add(self.svg.path(data, transform=place))
        return f"#{self._texts[key]}"
