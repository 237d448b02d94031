"""Margins, bleed and the spine, in the units that people write."""

import re

from layouts.drawing import INCH, MM
from layouts.margins import OwnMargins
from makebook.spec.values import normal_key
from makebook.words import nearest, shown

WIDEST_MARGIN, WIDEST_BLEED, WIDEST_SPINE = 4.0, 0.5, 3.0  # inches
_POINTS_IN = {
    r"mm|millimet(re|er)s?": MM,
    r"cm|centimet(re|er)s?": 10 * MM,
    r"pts?|points?": 1,
    r"in\.?|inch(es)?|\"|''|”|″|": INCH,
}
_SIDES = {side: side for side in vars(OwnMargins())} | {
    "inside": "inner",
    "gutter": "inner",
    "outside": "outer",
}
_LENGTH = {"type": ["number", "string"]}
MARGINS_SCHEMA = {
    "anyOf": [
        _LENGTH | {"examples": ["0.5in", "12mm"]},
        {
            "type": "object",
            "properties": dict.fromkeys(_SIDES, _LENGTH),
            "additionalProperties": False,
        },
    ]
}


def _inches(value: object, most: float, example: str) -> float:
    match = re.fullmatch(
        r"(\d{0,4}[.,]?\d{1,6})(?:/([1-9]\d?))?\s*(\D*)", str(value).strip().lower()
    )
    units = (size for unit, size in _POINTS_IN.items() if match and re.fullmatch(unit, match[3]))
    if not match or not (unit := next(units, None)):
        raise ValueError(f"{shown(value)} is not a length. Write {example}.")
    number = float(match[1].replace(",", ".")) / int(match[2] or 1)
    if (inches := round(number * unit / INCH, 4)) <= most:
        return inches
    if not match[3] and number * MM <= most * INCH:
        raise ValueError(
            f"a number without a unit is inches, and {number:g} is past the limit of {most:g}. "
            f"For millimetres, write {number:g}mm."
        )
    raise ValueError(f"{shown(value)} is past the limit of {most:g} inches. Write {example}.")


def read_margins(value: object) -> OwnMargins:
    example = "one length such as 0.5in or 15mm, or one each for top, bottom, inner and outer"
    if not isinstance(value, dict):
        return OwnMargins(*[_inches(value, WIDEST_MARGIN, example)] * 4)
    sides: dict[str, float] = {}
    for key, length in value.items():
        if (side := _SIDES.get(name := normal_key(str(key)))) is None:
            hint = nearest(name, _SIDES)
            if name in ("left", "right"):
                hint = " Left and right change places from page to page."
            elif name[:1].isdecimal():
                hint = " Between { and }, write 1.5cm for 1,5cm."
            raise ValueError(
                f"{shown(key)} is not a margin.{hint} Write top, bottom, inner or outer."
            )
        if side in sides:
            raise ValueError(f"{shown(key)} sets the {side} margin a second time. Remove one.")
        if length is not None:
            sides[side] = _inches(length, WIDEST_MARGIN, f"{name}: 0.5in or 15mm, for example")
    return OwnMargins(**sides)


def read_spine(value: object) -> float:
    if not (inches := _inches(value, WIDEST_SPINE, "a width such as 0.45in or 11.4mm")):
        raise ValueError("a spine has some width. Remove this line to have makebook work it out.")
    return inches


def read_bleed(value: object) -> bool | float:
    if (word := str(value).strip().lower()) in ("true", "yes", "on", "y"):
        return True
    if word in ("false", "no", "off", "n", "none"):
        return False
    return _inches(value, WIDEST_BLEED, "true, false, or a length such as 0.125in or 3mm") or False
