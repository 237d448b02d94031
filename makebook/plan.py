"""From a spec's sections to one order for each puzzle of the book."""

import json
from collections import Counter
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from generator.levels import Level, level_of
from generator.rng import digest
from layouts.errors import BadSetting
from makebook import limits
from makebook.assets import Assets, Setting
from makebook.codes import SEED_BITS, Code, encode
from makebook.errors import InputError, Problem
from makebook.kinds import KINDS
from makebook.kinds.kind import Variation
from makebook.spec.load import Source, together
from makebook.spec.mixing import MixedSection, parts_of
from makebook.spec.models import Spec
from makebook.spec.section import KindSection

DEFAULT_COUNT = 6


@dataclass(frozen=True)
class Order:
    section: int
    part: int  # within a mixed section
    setting: Setting  # where the spec asks for it
    keys: KindSection
    variation: Variation[Any, Any]
    level: Level
    recipe: str
    index: int  # among the book's puzzles of this recipe

    def seed(self, book_seed: int | str, attempt: int) -> int:
        return digest(str(book_seed), self.recipe, self.index, attempt) >> 64 - SEED_BITS

    def code(self, seed: int) -> str:
        kind, variation = KINDS[self.keys.kind], self.variation
        settings = changed_options(variation.options) | kind.looks(self.keys)
        return encode(Code(kind.name, self.level, seed, None if variation.personal else settings))


def changed_options(options: Any) -> dict[str, object]:
    """Defaults are left out, so that a new option changes no recipe."""
    pairs = ((field, getattr(options, field.name)) for field in fields(options))
    return {field.name: value for field, value in pairs if value != field.default}


@cache
def recipe_of(kind: str, level: Level, options: Any) -> str:
    parts = [kind, level, changed_options(options)]
    return json.dumps(
        parts, sort_keys=True, separators=(",", ":"), default=lambda mask: digest(vars(mask))
    )


def setting_of(spec: Spec, section: int, part: int) -> Setting:
    mixed = isinstance(spec.sections[section], MixedSection)
    return ("sections", section, "mix", part) if mixed else ("sections", section)


def variations_of(
    keys: KindSection, setting: Setting, assets: Assets, source: Source
) -> list[Variation[Any, Any]]:
    try:
        return KINDS[keys.kind].variations(keys, assets)
    except BadSetting as error:
        faults: Any = [error]
    except ExceptionGroup as group:
        faults = group.exceptions
    raise InputError(*(source.problem(setting + fault.setting, fault.reason) for fault in faults))


def plan(spec: Spec, assets: Assets, source: Source) -> list[Order]:
    orders: list[Order] = []
    problems: list[Problem] = []
    made: Counter[str] = Counter()
    for number, section in enumerate(spec.sections):
        parts, sorts = parts_of(section), []
        for part, keys in enumerate(parts):
            try:
                sorts.append(variations_of(keys, setting_of(spec, number, part), assets, source))
            except InputError as error:
                problems += error.problems
        if len(sorts) < len(parts):
            continue
        count = section.count or len(parts) * max(
            map(_natural_count, parts, sorts, [len(parts)] * len(parts))
        )
        if len(orders) + count > limits.PUZZLES:
            reason = (
                f"this takes the book past the limit of {limits.PUZZLES:,} puzzles. "
                "Split it into volumes."
            )
            raise together([*problems, source.problem(("sections", number, "count"), reason)])
        for position in range(count):
            turn, part = divmod(position, len(parts))
            keys, variations = parts[part], sorts[part]
            variation = variations[turn % len(variations)]
            level = ramp(keys.levels, turn, len(range(part, count, len(parts))))
            if variation.ready:
                level = level_of(variation.ready.rating)
                if turn >= len(variations):
                    reason = (
                        f"you supplied only {len(variations)} puzzles. "
                        "Lower the count, or leave it out."
                    )
                    problems.append(source.problem(("sections", number, "count"), reason))
                    break
            recipe = "" if variation.ready else recipe_of(keys.kind, level, variation.options)
            setting = setting_of(spec, number, part)
            orders.append(
                Order(number, part, setting, keys, variation, level, recipe, made[recipe])
            )
            made[recipe] += 1
    if problems:
        raise together(problems)
    return orders


def ramp(levels: tuple[Level, ...], position: int, count: int) -> Level:
    """Levels share the puzzles evenly. Too few puzzles still reach the last level."""
    if 1 < count < len(levels):
        return levels[position * (len(levels) - 1) // (count - 1)]
    return levels[position * len(levels) // count]


def _natural_count(keys: KindSection, variations: list[Variation[Any, Any]], parts: int) -> int:
    if variations[0].ready:
        return len(variations)
    usual = 1 if variations[0].personal else -(-DEFAULT_COUNT // parts)
    return max(usual, len(variations), len(keys.levels))
