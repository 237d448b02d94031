"""The lines that open the hints pages."""

import re
from collections.abc import Iterable

from layouts.style import Style


def hints_key(hints: Iterable[str], style: Style) -> str:
    """Its last clause explains short names such as r3c5, and is dropped if no hint has one."""
    key = style.say("hints.key")
    example = re.escape(style.say("hints.square", row=3, column=5))
    short_name = re.compile(re.sub("[35]", r"\\d+", example), re.IGNORECASE)
    if any(map(short_name.search, hints)):
        return key
    return re.sub(rf"\s*:\s*{example}[^.]*", "", key)
