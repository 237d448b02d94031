"""A section's keys as they are for one person: with their name, and at their level."""

from typing import Any

from generator.levels import LEVELS, Level
from layouts.errors import BadSetting
from layouts.pages.pupil import asks_for_a_name
from makebook.errors import InputError, Problem
from makebook.kinds import KINDS
from makebook.kinds.kind import Supply
from makebook.puzzles.class_list import Member
from makebook.spec.section import KindSection
from makebook.spec.source import Source
from makebook.spec.validation import validate


def personal_keys(keys: KindSection, member: Member | None, supply: Supply) -> KindSection:
    if member is None:
        return keys
    changes: dict[str, Any] = {
        key: _filled(value, member)
        for key in KINDS[keys.kind].named_keys
        if asks_for_a_name(str(value := getattr(keys, key)))
    }
    if not (changes or member.level):
        return keys
    written = keys.model_dump(mode="json") | changes
    faults: list[Problem] = []
    for level in _nearest_first(member.level) if member.level else [None]:
        levelled = written | {"difficulty": level} if level else written
        try:
            own = validate(Source(), type(keys), levelled)
        except InputError as error:
            faults += error.problems
            continue
        if level != member.level:
            reason = f"these puzzles cannot be {member.level}, so pupils at that level get {level}."
            supply.warn(("difficulty",), reason)
        return own
    reason = faults[0].message.partition(": ")[2]
    raise BadSetting(faults[0].path, f"for {member.pupil.name}, {reason}")


def _filled(value: object, member: Member) -> object:
    """Every text in it, at any depth, the keys of a map too."""
    if isinstance(value, dict):
        return {_filled(key, member): _filled(item, member) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_filled(item, member) for item in value]
    return member.pupil.fill(value) if isinstance(value, str) else value


def _nearest_first(wanted: Level) -> list[Level]:
    return sorted(LEVELS, key=lambda level: abs(LEVELS.index(level) - LEVELS.index(wanted)))
