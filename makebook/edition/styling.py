"""The style that a book's settings ask for."""

from layouts.errors import BadSetting
from layouts.style import Style, make_style
from layouts.text.fonts import FAMILIES, Font, own_font
from layouts.writers.pdf import font_problem
from makebook import limits
from makebook.edition.model import Settings
from makebook.files.assets import Assets


def style_of(settings: Settings, assets: Assets, for_cover: bool = False) -> Style:
    """Covers are printed in colour whatever the ink inside."""
    press = settings.page.press
    colours = {role: colour for role, colour in settings.colours.items() if colour}
    fonts = {role: _font(role, name, assets) for role, name in settings.fonts.items() if name}
    black = press.ink == "black" and not for_cover
    return make_style(settings.theme, settings.language, black, press.printer, colours, fonts)


def _font(role: str, name: str, assets: Assets) -> str | Font:
    if name in FAMILIES:
        return name
    font = own_font(assets.keep(name, ("fonts", role), limits.FONT_BYTES))
    if problem := font_problem(font):
        raise BadSetting(("fonts", role), f"{name}: {problem}")
    return font
