"""Checking data against a model, and saying what is wrong in the user's terms."""

import re
from dataclasses import replace
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from layouts.errors import BadSetting
from makebook.errors import Problem, Setting
from makebook.kinds import KINDS
from makebook.spec.colours import Colours
from makebook.spec.cover import Cover
from makebook.spec.fonts import Fonts
from makebook.spec.insert import InsertSection
from makebook.spec.mixing import MixedSection
from makebook.spec.models import Spec
from makebook.spec.page import Page
from makebook.spec.source import MOST_PROBLEMS, Source, together
from makebook.words import nearest, shown

M = TypeVar("M", bound=BaseModel)


def groups() -> dict[str, type[BaseModel]]:
    """Each group of keys, by the name that stands before its keys in a validation error."""
    return {
        "page": Page,
        "cover": Cover,
        "colours": Colours,
        "fonts": Fonts,
        "mixed": MixedSection,
        "insert": InsertSection,
        **{name: kind.section for name, kind in KINDS.items()},
    }


def validate(source: Source, model: type[M], data: Any) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        errors = failure.errors()
    # A list whose only item is wrong is also reported as too short; once is enough.
    errors = [e for e in errors if e["type"] != "too_short" or not e["input"]]
    raise together([_explain(source, model, error) for error in errors[:MOST_PROBLEMS]])


def _explain(source: Source, root: type[BaseModel], error: Any) -> Problem:
    place, kind, value = error["loc"], error["type"], error["input"]
    if kind == "extra_forbidden":
        return _unknown_key(
            source, groups().get(place[-2], root) if len(place) > 1 else root, place
        )
    setting = _setting(place)
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, BadSetting):
        return source.problem(setting + cause.setting, cause.reason)
    if cause is not None:
        reason = str(cause)
    elif kind in ("missing", "too_short"):
        reason = 'this is missing or empty. List at least one under it, such as "- kind: maze".'
    elif kind == "too_long":
        reason = f"this list is over the limit of {error['ctx']['max_length']}. Shorten it."
    elif kind == "tuple_type":
        reason = f'{shown(value)} is not a list. Start each item on a new line with "- ".'
    elif kind == "model_type":
        example = next(iter(groups().get(place[-1] if place else "", root).model_fields))
        reason = (
            f'{shown(value)} is not a group of keys. Write lines such as "{example}: '
            '...", indented alike.'
        )
    else:
        reason = f"{error['msg']}."
    return source.problem(setting, reason)


def _unknown_key(source: Source, model: type[BaseModel], place: Setting) -> Problem:
    key = str(place[-1])
    homes = [name for name, group in groups().items() if key in group.model_fields]
    if glued := re.match(r"(\w+):\S", key):
        advice = f' Put a space after the colon of "{glued[1]}".'
    elif homes and len(place) > 1 and place[-2] == "mixed":
        advice = " In a mixed section, write it on one of the parts under mix."
    elif homes and not (key in Spec.model_fields and homes == ["insert"]):
        wheres = [
            "on a page section"
            if name == "insert"
            else f"in a {name} section"
            if name in (*KINDS, "mixed")
            else f"under {name}"
            for name in homes
        ]
        advice = f" It belongs {' or '.join(wheres)}."
    elif key in Spec.model_fields:
        advice = " It belongs at the top level, without indentation."
    else:
        advice = (
            nearest(key, model.model_fields)
            or f" The keys here are: {', '.join(model.model_fields)}."
        )
    message = f"unknown key {shown(key)}.{advice}"
    return replace(source.problem(_setting(place), ""), message=message)


def _setting(place: Setting) -> Setting:
    """Without the names by which pydantic tells the sorts of section apart."""
    tags = (*KINDS, "mixed", "insert")
    steps = zip((None, *place), place)
    return tuple(step for before, step in steps if not (isinstance(before, int) and step in tags))
