"""The user's picture, with nothing over it."""

from layouts.colours import readable_on
from layouts.covers.lettering import headline
from layouts.covers.marks import foot
from layouts.covers.panel import Panel
from layouts.drawing import WHITE, Group, Shape
from layouts.text.typeset import CENTRE


def front(panel: Panel) -> list[Shape]:
    style, height, middle, image = panel.style, panel.height, panel.width / 2, panel.choices.image
    assert image
    if not panel.choices.lettering:
        if panel.choices.badge:
            panel.warnings.append(
                "cover.badge is not printed, since cover.lettering: false keeps your picture clear."
            )
        return [panel.band(WHITE), panel.filled_with(image)]
    ink = readable_on(style.cover)
    title = headline(panel, panel.manuscript.title, 6.5, ink, 0.16 * height)
    subtitle = panel.fitted(panel.type("bold", 26, ink), panel.manuscript.subtitle, 0.07 * height)
    y = panel.safe + title.height + 0.005 * height
    top = y + subtitle.height + 0.022 * height
    names, bottom = foot(panel, style.cover, with_badge=True)
    room = bottom - top - 0.022 * height * bool(names)
    is_photo = isinstance(image.source, bytes)
    mount = 0 if is_photo else panel.safe  # a drawing's dark lines need a pale ground
    art = panel.picture(image, panel.width - panel.safe - mount, room - mount)
    return [
        panel.band(style.cover),
        *([] if is_photo else [panel.band(WHITE, top, top + room)]),
        *title.at(middle, panel.safe, CENTRE),
        *subtitle.at(middle, y, CENTRE),
        Group(art.shapes, middle - art.width / 2, top + (room - art.height) / 2),
        *names,
    ]
