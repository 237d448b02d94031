"""A slide's shapes, in PowerPoint's XML. python-pptx has no curves, and workers can send text."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from xml.sax.saxutils import escape, quoteattr

from generator.outlines.geometry import bounds
from layouts.drawing import Box, Path, Point, Segment, points_of
from layouts.text.fonts import BOLD, Face, Font, harfbuzz
from layouts.text.shaping import letters, shape
from layouts.text.typeset import CENTRE, LEFT, RIGHT
from layouts.transforms import turning
from makebook.press.export.paragraphs import Block

EMU = 12_700  # to a point
_ASCENT = 0.8  # the share of an exact line spacing that stands above the baseline
_ALIGNS = {LEFT: "l", CENTRE: "ctr", RIGHT: "r"}
_VERBS = {"M": "moveTo", "L": "lnTo", "C": "cubicBezTo", "Z": "close"}
_RECTANGLE = '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'
_FAMILY, _SUBFAMILY = 1, 2  # in a font's table of names


def emu(points: float) -> int:
    return round(points * EMU)


def _frame(box: Box, angle: float = 0) -> str:
    left, top, right, bottom = map(emu, box)
    return (
        f'<a:xfrm rot="{round(angle % 360 * 60_000)}"><a:off x="{left}" y="{top}"/>'
        f'<a:ext cx="{right - left}" cy="{bottom - top}"/></a:xfrm>'
    )


def _fill(colour: str | None) -> str:
    if not colour:
        return "<a:noFill/>"
    return f'<a:solidFill><a:srgbClr val="{colour[1:].upper()}"/></a:solidFill>'


def picture_xml(number: int, name: str, description: str, box: Box, relation: str) -> str:
    return (
        f'<p:pic><p:nvPicPr><p:cNvPr id="{number}" name={quoteattr(name)} '
        f'descr={quoteattr(description)}/><p:cNvPicPr><a:picLocks noChangeAspect="1"/>'
        f'</p:cNvPicPr><p:nvPr/></p:nvPicPr><p:blipFill><a:blip r:embed="{relation}"/>'
        "<a:stretch><a:fillRect/></a:stretch></p:blipFill>"
        f"<p:spPr>{_frame(box)}{_RECTANGLE}</p:spPr></p:pic>"
    )


def path_xml(number: int, path: Path) -> str:
    left, top, right, bottom = bounds(points_of(path.segments))
    right, bottom = max(right, left + 0.01), max(bottom, top + 0.01)
    size = f'w="{emu(right) - emu(left)}" h="{emu(bottom) - emu(top)}"'
    size += "" if path.fill else ' fill="none"'
    outlines = "".join(
        f"<a:path {size}>{''.join(_segment(each, left, top) for each in part)}</a:path>"
        for part in _parts(path)
    )
    return (
        f'<p:sp><p:nvSpPr><p:cNvPr id="{number}" name="Shape {number}"/><p:cNvSpPr/><p:nvPr/>'
        f"</p:nvSpPr><p:spPr>{_frame((left, top, right, bottom))}<a:custGeom><a:avLst/>"
        f"<a:pathLst>{outlines}</a:pathLst></a:custGeom>{_fill(path.fill)}{_pen(path)}"
        "</p:spPr></p:sp>"
    )


def _segment(segment: Segment, left: float, top: float) -> str:
    verb, numbers = segment
    points = zip(numbers[::2], numbers[1::2])
    inner = "".join(f'<a:pt x="{emu(x - left)}" y="{emu(y - top)}"/>' for x, y in points)
    return f"<a:{_VERBS[verb]}>{inner}</a:{_VERBS[verb]}>"


def _parts(path: Path) -> Sequence[Sequence[Segment]]:
    """On a slide every overlap is a hole, so outlines that all run one way are filled apart."""
    if not path.fill or path.even_odd:
        return [path.segments]
    starts = [index for index, (verb, _) in enumerate(path.segments) if verb == "M"]
    parts = [path.segments[start:end] for start, end in pairwise([*starts, len(path.segments)])]
    return parts if len({_is_clockwise(points_of(p)) for p in parts}) == 1 else [path.segments]


def _is_clockwise(points: list[Point]) -> bool:
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*points, points[0]])) > 0


def _pen(path: Path) -> str:
    if not path.stroke:
        return "<a:ln><a:noFill/></a:ln>"
    cap = "rnd" if not path.sharp else "flat" if path.dash else "sq"
    lengths = [round(100_000 * length / path.width) for length in path.dash * 2]
    dashes = "".join(
        f'<a:ds d="{max(on, 1000)}" sp="{off}"/>' for on, off in zip(lengths[::2], lengths[1::2])
    )
    return (
        f'<a:ln w="{emu(path.width)}" cap="{cap}">{_fill(path.stroke)}'
        f"{dashes and f'<a:custDash>{dashes}</a:custDash>'}"
        f"{'<a:miter/>' if path.sharp else '<a:round/>'}</a:ln>"
    )


def text_xml(number: int, block: Block, align: float, page_width: float, language: str) -> str:
    first, paragraphs = block.lines[0], block.paragraphs()
    text = first.text
    side = _ALIGNS[align]
    settings = (
        f'<a:pPr algn="{side}" rtl="{int(block.rtl)}"><a:lnSpc>'
        f'<a:spcPts val="{round(100 * block.leading)}"/></a:lnSpc>'
    )
    body = "".join(
        f'<a:p>{settings}<a:spcBef><a:spcPts val="{max(0, round(100 * space))}"/></a:spcBef>'
        + "</a:pPr>"
        + "".join(
            _run(words, font, text.size, text.colour, language)
            for font, words in runs(text.face, paragraph)
        )
        + "</a:p>"
        for paragraph, space in paragraphs
    )
    box = _text_box(block, align, page_width)
    return (
        f'<p:sp><p:nvSpPr><p:cNvPr id="{number}" name={quoteattr(paragraphs[0][0][:40])}/>'
        f'<p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr><p:spPr>{_frame(box, first.angle)}'
        f'{_RECTANGLE}<a:noFill/></p:spPr><p:txBody><a:bodyPr wrap="square" lIns="0" tIns="0" '
        f'rIns="0" bIns="0" anchor="t"><a:noAutofit/></a:bodyPr>{body}</p:txBody></p:sp>'
    )


def _text_box(block: Block, align: float, page_width: float) -> Box:
    first = block.lines[0]
    anchor, width = first.edge(align), block.measure
    if not first.angle:
        sides = ((anchor, align), (page_width - anchor, 1 - align))
        width = max(block.width, min(width, *(room / share for room, share in sides if share)))
    height = block.lines[-1].text.y - first.text.y + block.leading
    middle = anchor + (0.5 - align) * width, first.text.y - _ASCENT * block.leading + height / 2
    x, y = turning(first.angle).apply(*middle)  # a box turns about its middle
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def runs(face: Face, text: str) -> Iterator[tuple[Font, str]]:
    """In the order of reading, each stretch with the font that prints it."""

    def font_of(letter: str) -> Font:
        return next((run.font for run in shape(face, letter).runs), face[0])

    return ((font, "".join(signs)) for font, signs in groupby(letters(text), font_of))


@cache
def family(font: Font) -> str:
    return str(harfbuzz(font).face.get_name(_FAMILY) or font.name)


def _run(words: str, font: Font, size: float, colour: str, language: str) -> str:
    cut = str(harfbuzz(font).face.get_name(_SUBFAMILY))
    bold, name = font.weight == BOLD or "Bold" in cut, quoteattr(family(font))
    return (
        f'<a:r><a:rPr lang={quoteattr(language)} sz="{max(100, round(100 * size))}" '
        f'b="{int(bold)}" i="{int("Italic" in cut)}">{_fill(colour)}<a:latin typeface={name}/>'
        f"<a:ea typeface={name}/><a:cs typeface={name}/></a:rPr><a:t>{escape(words)}</a:t></a:r>"
    )
