"""The title on a band, over a fan of the book's puzzles."""

from layouts.colours import readable_on
from layouts.covers.marks import badge, foot
from layouts.covers.panel import Panel
from layouts.drawing import WHITE, Group, Path, Shape, ellipse
from layouts.pages.samples import showcase
from layouts.text.typeset import CENTRE


def backdrop(panel: Panel) -> list[Shape]:
    left, top, right, bottom = panel.bleed
    style = panel.style
    lines = [
        Group([style.design.backdrop(entry.figure, right - left, bottom - top, style)], left, top)
        for entry in showcase(panel.manuscript)[:1]
    ]
    return [panel.band(style.cover), *lines]


def front(panel: Panel) -> list[Shape]:
    style, manuscript, width, height = panel.style, panel.manuscript, panel.width, panel.height
    middle, safe, image = width / 2, panel.safe, panel.choices.image
    title = panel.fitted(
        panel.type("heading", 6.2, readable_on(panel.shade)), manuscript.title, 0.21 * height
    )
    subtitle = panel.fitted(
        panel.type("bold", 27, readable_on(style.highlight)), manuscript.subtitle, 0.09 * height
    )
    y = safe + title.height + 0.025 * height
    top = y + subtitle.height + (0.03 * height if subtitle.lines else 5)
    shapes: list[Shape] = [
        *([panel.filled_with(image)] if image else backdrop(panel)),
        panel.band(panel.shade, None, y),
        panel.band(style.highlight, y, top),
        *title.at(middle, safe, CENTRE),
        *subtitle.at(middle, (y + top - subtitle.height) / 2, CENTRE),
    ]
    names, bottom = foot(panel, panel.shade)
    if names:
        bottom -= 0.02 * height
        shapes += [panel.band(panel.shade, bottom), *names]
    top, bottom = top + 0.015 * height, bottom - 0.02 * height
    if manuscript.entries and not image:
        radius = max(panel.measure / 11, 3.4 * panel.smallest)
        shapes += [
            Group(panel.spread(width - safe, bottom - top), middle, (top + bottom) / 2),
            Group(_rosette(panel, radius), width - 0.9 * safe - radius, bottom - radius, -8),
        ]
    seal, radius = badge(panel, WHITE, panel.shade)
    return [*shapes, Group(seal, 0.9 * safe + radius, bottom - radius, -8)]


def _rosette(panel: Panel, radius: float) -> list[Shape]:
    style, count = panel.style, str(len(panel.manuscript.entries))
    ink = readable_on(style.highlight)
    kind = style.type("bold", radius / 3.2, ink)
    number = style.type("heading", radius * min(0.85, 2.4 / len(count)), ink)
    return [
        Path(ellipse(0, 0, radius), WHITE, radius / 18, style.highlight),
        number.at(count, 0, -0.2 * radius, CENTRE),
        *kind.fit(panel.noun, 1.55 * radius, radius / 2, panel.smallest).at(
            0, 0.2 * radius, CENTRE
        ),
    ]
