"""From a spec file to a `Spec`, or to all that is wrong with it, line by line."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from layouts.errors import BadSetting
from makebook import limits
from makebook.assets import Setting
from makebook.errors import InputError, Problem
from makebook.kinds import KINDS
from makebook.reading import read_text
from makebook.spec.mixing import MixedSection
from makebook.spec.models import Spec
from makebook.spec.printing import Colours, Cover, Fonts, Page
from makebook.spec.values import nearest, shown
from makebook.spec.yaml_reader import read_yaml

M = TypeVar("M", bound=BaseModel)
MOST_PROBLEMS = 50
# Each group of keys, by the name that stands before its keys in a validation error.
GROUPS: dict[str, type[BaseModel]] = {
    "page": Page,
    "cover": Cover,
    "colours": Colours,
    "fonts": Fonts,
    "mixed": MixedSection,
    **{name: kind.section for name, kind in KINDS.items()},
}


@dataclass(frozen=True)
class Source:
    """Where settings came from, so that a problem with one can point there."""

    file: str = ""
    lines: Mapping[Setting, int] = field(default_factory=dict)

    def problem(self, setting: Setting, reason: str) -> Problem:
        known: Setting = ()
        for step in setting:  # a default, or a value written without its list, has no line
            if (*known, step) in self.lines:
                known = (*known, step)
        keys = [step for step in setting if isinstance(step, str) and not step.startswith("line ")]
        dotted = len(keys) == 2 and keys[0] != "sections"
        name = ".".join(keys) if dotted else keys[-1] if keys else ""
        return Problem(self.file, self.lines.get(known), f"{name}: {reason}" if name else reason)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except BadSetting as error:
            raise InputError(self.problem(error.setting, error.reason)) from None

    def validate(self, model: type[M], data: Any) -> M:
        try:
            return model.model_validate(data)
        except ValidationError as failure:
            errors = failure.errors()
        # A list whose only item is wrong is also reported as too short; once is enough.
        errors = [e for e in errors if e["type"] != "too_short" or not e["input"]]
        raise together([self._explain(model, error) for error in errors[:MOST_PROBLEMS]])

    def _explain(self, root: type[BaseModel], error: Any) -> Problem:
        place, kind, value = error["loc"], error["type"], error["input"]
        if kind == "extra_forbidden":
            return self._unknown_key(GROUPS.get(place[-2], root) if len(place) > 1 else root, place)
        setting = tuple(s for s in place if s not in KINDS and s != "mixed")
        cause = error.get("ctx", {}).get("error")
        if isinstance(cause, BadSetting):
            return self.problem(setting + cause.setting, cause.reason)
        if cause is not None:
            reason = str(cause)
        elif kind in ("missing", "too_short"):
            reason = 'this is missing or empty. List at least one under it, such as "- kind: maze".'
        elif kind == "too_long":
            reason = f"this list is over the limit of {error['ctx']['max_length']}. Shorten it."
        elif kind == "tuple_type":
            reason = f'{shown(value)} is not a list. Start each item on a new line with "- ".'
        elif kind == "model_type":
            example = next(iter(GROUPS.get(place[-1] if place else "", root).model_fields))
            reason = (
                f'{shown(value)} is not a group of keys. Write lines such as "{example}: '
                '...", indented alike.'
            )
        else:
            reason = f"{error['msg']}."
        return self.problem(setting, reason)

    def _unknown_key(self, model: type[BaseModel], place: Setting) -> Problem:
        key = str(place[-1])
        homes = [name for name, group in GROUPS.items() if key in group.model_fields]
        if glued := re.match(r"(\w+):\S", key):
            advice = f' Put a space after the colon of "{glued[1]}".'
        elif homes and len(place) > 1 and place[-2] == "mixed":
            advice = " In a mixed section, write it on one of the parts under mix."
        elif homes:
            wheres = [
                f"in a {name} section" if name in (*KINDS, "mixed") else f"under {name}"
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
        return Problem(
            self.file, self.problem(place, "").line, f"unknown key {shown(key)}.{advice}"
        )


def together(problems: list[Problem]) -> InputError:
    files = [problem.file for problem in problems]
    ordered = sorted(dict.fromkeys(problems), key=lambda p: (files.index(p.file), p.line or 0))
    return InputError(*ordered[:MOST_PROBLEMS])


def load_spec(path: Path) -> tuple[Spec, Source]:
    document = read_yaml(read_text(path, limits.SPEC_BYTES), str(path))
    source = Source(str(path), document.lines)
    try:
        spec = source.validate(Spec, document.data)
    except InputError as error:
        explained = {problem.line for problem in document.problems}
        raise together(
            document.problems + [p for p in error.problems if p.line not in explained]
        ) from None
    if document.problems:
        raise together(document.problems)
    return spec, source
