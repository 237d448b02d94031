"""The back: the title, the blurb, pictures, our promise and the barcode's place."""

import re
from bisect import bisect
from dataclasses import replace

from layouts.art.illustration import Illustration
from layouts.colours import readable_on
from layouts.covers.marks import rule
from layouts.covers.panel import Panel
from layouts.drawing import INCH, WHITE, Box, Drawing, Group, Path, Shape, ellipse, rectangle
from layouts.errors import BadSetting
from layouts.style import Style
from layouts.text.catalogue import LANGUAGES, catalogue
from layouts.text.direction import is_rtl
from layouts.text.typeset import CENTRE, Type

_BULLET = re.compile(r"[-*]\s+|•\s*")


def back(panel: Panel, barcode: Box) -> list[Shape]:
    style, width, height = panel.style, panel.width, panel.height
    middle, gap = width / 2, 0.035 * height
    title = panel.fitted(
        panel.type("heading", 15, readable_on(style.cover)), panel.manuscript.title, 0.11 * height
    )
    y = panel.safe + title.height + 0.012 * height
    shapes = [*title.at(middle, panel.safe, CENTRE), rule(middle, y, width / 6, style.highlight)]
    y += 0.03 * height

    left, top, right, bottom = barcode
    promise, foot = _promise(panel, barcode)
    blurb = _blurb(panel, foot - y - gap / 2, top - y - gap / 2)
    shapes.append(Group(blurb.shapes, middle - blurb.width / 2, y))
    y += blurb.height
    if y <= foot:  # the user's words come before ours
        shapes += promise
    shapes += _pictures(panel, y + gap, foot - y - 2 * gap)
    return [*shapes, Path(rectangle(left, top, right - left, bottom - top), fill=WHITE)]


def _sentences(style: Style, key: str) -> list[str]:
    """Of our own text, from which one may be dropped. The user's wording stays whole."""
    text = style.say(key)
    is_ours = any(text == catalogue(language)[key] for language in LANGUAGES)
    return re.split(r"(?<=[.!।]) ", text) if is_ours else [text]


def _promised(panel: Panel) -> str:
    style, answered = panel.style, [e.figure.has_answer for e in panel.manuscript.entries]
    if not answered:
        return ""
    if not style.shows("answers") or panel.manuscript.answers == "separate":
        answered = [False]
    which = "" if all(answered) else "_some_answers" if any(answered) else "_no_answers"
    sentences = _sentences(style, f"cover.promise{which}")
    if style.shows("checked"):
        return " ".join(sentences)
    checked = {catalogue(language)["cover.promise_no_answers"] for language in LANGUAGES}
    return " ".join(sentence for sentence in sentences if sentence not in checked)


def _promise(panel: Panel, barcode: Box) -> tuple[list[Shape], float]:
    """Beside the barcode, or above it if that is too narrow; and the top of the two."""
    left, top, _, bottom = barcode
    if not (text := _promised(panel)):
        return [], top
    kind, beside = panel.type("bold", 40, readable_on(panel.style.cover)), left - panel.safe - 14
    if beside >= max([10 * kind.size, *map(kind.width, text.split())]):
        words = kind.fit(text, beside, panel.height, kind.size)
        if (y := min(panel.height - panel.safe, bottom) - words.height) >= top - 10:
            return words.at(panel.safe, y), top
    words = kind.fit(text, panel.inner, panel.height, kind.size)
    y = top - words.height - kind.size
    return words.at(panel.width / 2, y, CENTRE), y


def _blurb(panel: Panel, room: float, utmost: float) -> Drawing:
    """It leaves space for pictures if it can. Only the user's may pass `room`."""
    style, own, least = panel.style, panel.manuscript.blurb, max(9, panel.smallest)
    usual = _sentences(style, "cover.blurb")  # the second says that levels are marked
    text = own or " ".join(usual if style.shows("levels") else usual[:1])
    kind = style.type("body", max(least, panel.measure / 32), readable_on(style.cover))

    def at(size: float, length: int | None = None) -> Drawing:
        return _set(text[:length], replace(kind, size=size), panel.inner, style.highlight)

    for height in (min(0.36 * panel.height, room), room, utmost if own else room):
        if at(least).height <= height:
            size = kind.size
            while (block := at(size)).height > height:
                size = max(least, 0.95 * size)
            return block
    if not own:
        return Drawing([], 0, 0)
    most = bisect(range(len(text)), utmost, key=lambda length: at(least, length).height) - 1
    raise BadSetting(
        ("cover", "blurb"),
        f"the blurb is too long for the back cover. It has {len(text)} characters, and the "
        f"first {most} fit. Shorten it.",
    )


def _set(text: str, kind: Type, width: float, dot: str) -> Drawing:
    """Centred; but with bullet points, all of it is flush with the side where reading starts."""
    lines = text.split("\n")
    if not any(map(_BULLET.match, lines)):
        block = kind.wrap(text, width)
        block = kind.fit(text, width, block.height, kind.size) if "\n" not in text else block
        return Drawing(block.at(width / 2, 0, CENTRE), width, block.height)
    shapes: list[Shape] = []
    y, size = 0.0, kind.size
    for line in lines:
        bullet = _BULLET.match(line)
        indent = 1.2 * size if bullet else 0
        block = kind.wrap(line[bullet.end() :] if bullet else line, width - indent)
        leftwards = any(map(is_rtl, block.lines[:1]))
        if bullet:
            x = width - 0.3 * size if leftwards else 0.3 * size
            shapes.append(Path(ellipse(x, y + 0.56 * kind.leading, 0.2 * size), fill=dot))
        shapes += block.at(0 if leftwards else indent, y)
        y += block.height + 0.35 * size
    return Drawing(shapes, width, y)


def _pictures(panel: Panel, top: float, room: float) -> list[Shape]:
    """The user's picture and sample puzzles, side by side: as many as are legible."""
    image, pad = panel.choices.back_image, panel.measure / 50
    if (down := room - 2.5 * pad) < INCH / 2:
        if image:
            raise BadSetting(
                ("cover", "back_image"), "the blurb leaves no room for this. Shorten the blurb."
            )
        return []
    wanted = len(panel.samples) if panel.choices.samples is not None else 0 if image else 2
    for count in range(min(2, wanted), -1, -1):
        if not (places := count + bool(image)):
            break
        side = panel.inner / places - 3.2 * pad
        trial = replace(panel, shown=list(panel.shown))
        arts = [trial.sample(min(side, 0.7 * panel.inner), down) for _ in range(count)]
        if not all(arts):
            continue
        panel.shown[:] = trial.shown
        groups = [panel.card(art) for art in arts if art]
        if image:
            art = panel.picture(image, side, down)
            loose: list[Shape] = [Group(art.shapes, -art.width / 2, -art.height / 2)]
            groups.insert(0, loose if isinstance(image.source, Illustration) else panel.card(art))
        return [
            Group(group, panel.safe + panel.inner * (index + 0.5) / places, top + room / 2)
            for index, group in enumerate(groups)
        ]
    return []
