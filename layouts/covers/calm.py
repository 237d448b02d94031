"""Dark, plain words on cream, and one upright puzzle. A large-print book says that it is one."""

from layouts.colours import lightness, mix
from layouts.covers.lettering import headline
from layouts.covers.marks import badge, foot
from layouts.covers.panel import Panel
from layouts.drawing import WHITE, Group, Shape
from layouts.text.typeset import CENTRE

CREAM = "#fbf0cc"
LARGE_PRINT = 16  # points


def _banner_and_title(panel: Panel) -> tuple[str, str]:
    """The banner says nothing twice: a title that opens with its words lends them."""
    title, claim = panel.manuscript.title, panel.style.say("cover.large_print")
    if claim and panel.smallest >= LARGE_PRINT:
        plain = title.lower().replace("-", " ")
        if plain.startswith(claim.lower() + " "):
            return title[: len(claim)], title[len(claim) :].strip(" -–:")
        if claim.lower() not in plain:
            return claim, title
    count = len(panel.manuscript.entries)
    return f"{count} {panel.noun}" if count else "", title


def front(panel: Panel) -> list[Shape]:
    style, width, height, middle = panel.style, panel.width, panel.height, panel.width / 2
    dark = mix(style.cover, "#000000", max(0, 1 - 0.28 / max(0.01, lightness(style.cover))))
    claim, name = _banner_and_title(panel)
    banner = headline(panel, claim, 8.5, WHITE, 0.1 * height)
    edge = panel.safe + banner.height + 0.028 * height
    title = headline(panel, name, 4.6, dark, 0.2 * height)
    subtitle = panel.fitted(
        panel.type("bold", 23, "#000000"), panel.manuscript.subtitle, 0.11 * height
    )
    y = edge + 0.03 * height
    top = y + title.height + subtitle.height + 0.03 * height
    names, bottom = foot(panel, dark)
    base = bottom - 0.02 * height
    room = base - 0.025 * height - top
    seal, radius = badge(panel, style.highlight, dark, points=0)
    beside = 2.1 * radius if panel.inner - 2.1 * radius > 0.75 * room else 0
    card = panel.feature(panel.inner - beside, room, dark)
    return [
        panel.band(CREAM),
        panel.band(dark, None, edge),
        panel.band(style.highlight, edge, edge + 0.009 * height),
        panel.band(dark, base),
        *banner.at(middle, panel.safe, CENTRE),
        *title.at(middle, y, CENTRE),
        *subtitle.at(middle, y + title.height + 0.008 * height, CENTRE),
        Group(card, middle - beside / 2, top + room / 2),
        Group(seal, width - panel.safe - radius, top + room - radius),
        *names,
    ]
