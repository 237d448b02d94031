"""The style that a book's settings ask for."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from layouts.errors import BadSetting
from layouts.style import Style, make_style
from layouts.text.font_files import font_problem
from layouts.text.fonts import FAMILIES, Font, own_font
from makebook import limits
from makebook.edition.hidden import hidden_parts
from makebook.edition.model import Settings
from makebook.edition.voicing import voice_of
from makebook.errors import Setting
from makebook.files.artwork import topic_of
from makebook.files.assets import Assets


def style_of(settings: Settings, assets: Assets, for_cover: bool = False) -> Style:
    """Covers are printed in colour whatever the ink inside."""
    press = settings.page.press
    colours: dict[str, Any] = {role: colour for role, colour in settings.colours.items() if colour}
    if topic := topic_of(settings.topic, assets):
        colours = {**topic.palette, **colours}
        if "accent" in colours and not settings.colours.get("cover"):
            colours["cover"] = colours["accent"]
    fonts = dict(_fonts(settings, assets))
    black = press.ink == "black" and not for_cover
    style = make_style(settings.theme, "en", black, press.printer, colours, fonts)
    topics = (topic_of(s.topic, assets) for s in settings.sections if not s.insert)
    return replace(
        style,
        voice=voice_of(settings, assets),
        hidden=hidden_parts(settings, style),
        topic=topic,
        section_topics=tuple(topics),
    )


def _fonts(settings: Settings, assets: Assets) -> Iterator[tuple[str, str | Font]]:
    """The fallbacks come first: one role borrows another's font only for what they lack."""
    for role in sorted(settings.fonts, key=lambda role: role != "fallback"):
        if isinstance(names := settings.fonts[role], tuple):
            for index, name in enumerate(names):
                yield f"{role} {index}", _font(name, ("fonts", role, index), assets)
        elif names:
            yield role, _font(names, ("fonts", role), assets)


def _font(name: str, setting: Setting, assets: Assets) -> str | Font:
    if name in FAMILIES:
        return name
    numbered = re.fullmatch(r"(.+?) *# *(\d{1,4})", name)  # one font of a collection
    file, number = numbered.groups() if numbered else (name, "1")
    font = own_font(assets.keep(file, setting, limits.FONT_BYTES), int(number) - 1)
    if problem := font_problem(font):
        raise BadSetting(setting, f"{file}: {problem}")
    return font
