"""Pages to write on: the progress chart, the certificate and notes."""

from collections.abc import Sequence
from itertools import cycle
from math import ceil

from layouts.art.illustration import Illustration
from layouts.art.sketch import Part, path, sketch
from layouts.art.symbols import STAR
from layouts.designs import dressing
from layouts.drawing import WHITE, Path, Segment, Shape, ellipse, line, moved, rectangle
from layouts.pages.frame import Frame
from layouts.pages.manuscript import Entry
from layouts.style import Style
from layouts.text.typeset import CENTRE

_PLUMP_STAR = path("M50 3 66 31 97 38 76 62 79 94 50 81 21 94 24 62 3 38 34 31Z")
_MEDAL = (
    Part(path("M36 55 20 95 35 90 43 100 54 62Z"), "#ff6b6b"),
    Part(path("M64 55 80 95 65 90 57 100 46 62Z"), "#ff8787"),
    Part(ellipse(50, 38, 36), "#ffd43b"),
    Part(ellipse(50, 38, 28), "#ffec99"),
    Part(moved(STAR, 0.44, 28, 15), "#ffa94d"),
)


def progress_pages(entries: Sequence[Entry], frame: Frame) -> list[list[Shape]]:
    """A numbered star or picture for each puzzle, to colour in."""
    style = frame.style
    task = style.say("rewards.colour_picture" if _to_colour(style) else "rewards.colour_in")
    words = style.type("body", style.sizes.body).wrap(task, frame.width)
    top = words.height + 10
    width, height = frame.width, frame.room() - top
    least = style.sizes.smallest / 0.17
    count = ceil(len(entries) / ceil(len(entries) / (int(width / least) * int(height / least))))

    def pitch_at(columns: int) -> float:
        return min(width / columns, height / ceil(count / columns))

    columns = max(range(1, count + 1), key=pitch_at)
    pitch, rise = pitch_at(columns), min(height / ceil(count / columns), 1.25 * pitch_at(columns))
    pages = []
    for first in range(0, len(entries), count):
        shapes, batch = words.at(width / 2, 0, CENTRE), entries[first : first + count]
        for index, entry in enumerate(batch):
            row, column = divmod(index, columns)
            x = width / 2 + (column - (min(columns, len(batch) - row * columns) - 1) / 2) * pitch
            y = top + (row + 0.5) * rise
            shapes += _token(entry.label, x, y, pitch, style.for_section(entry.section))
        pages.append(shapes)
    return pages


def _to_colour(style: Style) -> Illustration | None:
    """Only the library's pictures can be drawn as lines."""
    art = style.topic.pictures[style.topic.token] if style.topic else None
    return art if isinstance(art, Illustration) else None


def _token(number: int, x: float, y: float, pitch: float, style: Style) -> list[Shape]:
    kind = style.type("givens", max(style.sizes.smallest, 0.21 * pitch), style.accent)
    if not (token := _to_colour(style)):
        star = moved(_PLUMP_STAR, 0.009 * pitch, x - 0.45 * pitch, y - 0.47 * pitch)
        return [
            Path(star, style.accent, style.line(pitch / 60)),
            kind.at(str(number), x, y, CENTRE),
        ]
    art = token.draw(x, y - 0.13 * pitch, 0.66 * pitch, style, "lines")
    return [*art, kind.at(str(number), x, y + 0.31 * pitch, CENTRE)]  # clear of its lines


def certificate_page(title: str, owner: str, frame: Frame) -> list[Shape]:
    style, width, height = frame.style, frame.width, frame.height
    band, middle, smallest = min(width, height) / 14, width / 2, style.sizes.smallest
    shapes: list[Shape] = [
        Path(rectangle(0, 0, width, height, band / 1.5), fill=style.tint),
        Path(
            rectangle(band, band, width - 2 * band, height - 2 * band, band / 3),
            style.accent,
            style.line(1.5),
            WHITE,
        ),
    ]
    if topic := style.topic:
        shapes += dressing.ring(topic, width, height, band, style)
        size = min(0.24 * width, 0.2 * height)
        for side, name in zip((-1, 1), cycle(topic.heroes)):
            x = middle + side * 0.27 * width
            shapes += dressing.standing(
                topic.pictures[name], x, 0.33 * height, size, style, side > 0
            )
    else:
        shapes += _stars(width, height, band, style)
    shapes += sketch(_MEDAL, middle, 0.22 * height, min(0.22 * height, 0.29 * width), style)
    inner, body = width - 4 * band, style.type("body", width / 28)
    for kind, text, centre, room in (
        (
            style.type("heading", width / 11, style.accent),
            style.say("rewards.certificate"),
            0.40,
            0.1,
        ),
        (body, style.say("rewards.awarded_to"), 0.48, 0.06),
        (style.type("heading", width / 14, style.accent), owner, 0.549, 0.08),
        (body, style.say("rewards.for_solving"), 0.645, 0.07),
        (style.type("heading", width / 18), title, 0.73, 0.1),
    ):
        block = kind.fit(text, inner, room * height, smallest)
        shapes += block.at(middle, centre * height - block.height / 2, CENTRE)
    shapes.append(
        Path(
            line(2.4 * band, 0.59 * height, width - 2.4 * band, 0.59 * height),
            style.ink,
            style.line(0.8),
        )
    )
    shapes += frame.blank(style.say("book.date"), 2 * band, 0.45 * width, 0.88 * height)
    return shapes + frame.blank(
        style.say("rewards.signed"), 0.49 * width, width - 2 * band, 0.88 * height
    )


def _stars(width: float, height: float, band: float, style: Style) -> list[Shape]:
    shapes: list[Shape] = []
    across, down = 9, round(9 * height / width)
    rim = [(n, 0) for n in range(across)] + [(across, n) for n in range(down)]
    rim += [(across - x, down - y) for x, y in rim]
    for (x, y), colour in zip(rim, cycle(style.accents)):
        corner = (
            x * (width - band) / across + 0.22 * band,
            y * (height - band) / down + 0.22 * band,
        )
        shapes.append(Path(moved(STAR, 0.0056 * band, *corner), fill=colour))
    return shapes


def notes_page(frame: Frame) -> list[Shape]:
    count = int(frame.room() / (2.2 * frame.style.sizes.body))
    rules: list[Segment] = []
    for number in range(1, count + 1):
        y = number * (frame.room() - 2) / count
        rules += line(1, y, frame.width - 1, y)
    return [Path(rules, frame.style.rule, frame.style.hairline)]
