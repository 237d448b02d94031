"""A book made up with samples, as a printer's dummy is, and what it would be with other keys."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from layouts.pages.book import Book, lay_out
from layouts.pages.manuscript import Manuscript
from layouts.pages.slot import nominal_slot
from makebook.edition.model import Settings
from makebook.errors import Setting
from makebook.files.assets import Assets
from makebook.kinds import KINDS
from makebook.kinds.kind import Keys
from makebook.press.manuscript import manuscript_of
from makebook.press.typeset import entry_of
from makebook.puzzles.order import Order
from makebook.puzzles.plan import Plan


class Sample(NamedTuple):
    number: int
    order: Order
    puzzle: Any


@dataclass(frozen=True)
class Dummy:
    plan: Plan
    settings: Settings
    samples: Sequence[Sample]

    @cached_property
    def manuscript(self) -> Manuscript:
        plan, assets = self.plan, Assets(None, self.plan.assets)
        entries = []
        for number, order, puzzle in self.samples:
            figure = KINDS[order.kind].figure(puzzle, order.level, order.look, assets)
            code = order.code(0)
            entry = entry_of(number, order.level, code, figure, order.section, plan.style)
            entries.append((entry, order.caption, order.pupil))
        return manuscript_of(self.settings, plan.seed, entries, plan.style, assets)

    @cached_property
    def book(self) -> Book:
        page = self.settings.page
        return lay_out(self.manuscript, self.plan.style, page.press, page.booklet)

    def only(self, section: int) -> "Dummy":
        return replace(self, samples=[s for s in self.samples if s.order.section == section])

    def with_page(self, size: str) -> "Dummy":
        page = replace(self.settings.page, size=size)
        page.press.check_stock()
        return self._changed(replace(self.settings, page=page), (), {})

    def with_count(self, section: int, key: str, count: int) -> "Dummy":
        sections = list(self.settings.sections)
        change: dict[str, Any] = {key: count}
        sections[section] = replace(sections[section], **change)
        return self._changed(replace(self.settings, sections=tuple(sections)), (), {})

    def with_keys(self, parts: Collection[Setting], keys: Keys) -> "Dummy":
        return self._changed(self.settings, parts, keys)

    def _changed(self, settings: Settings, parts: Collection[Setting], change: Keys) -> "Dummy":
        """Raises `BadSetting` or `Impossible` where its puzzles could not be made."""
        style, press, samples = self.plan.style, settings.page.press, []
        rewritten = {s.order.setting: s.order.keys for s in self.samples}
        for part in parts:
            keys = rewritten[part]
            read = type(keys).model_validate({"kind": keys.kind, **change})
            rewritten[part] = keys.model_copy(update={key: getattr(read, key) for key in change})
        stand_ins: dict[str, Any] = {}
        for number, old, puzzle in self.samples:
            slot = nominal_slot(press, style, settings.sections[old.section].per_page)
            order = old.rekeyed(rewritten[old.setting], slot, style)
            if (options := order.variation.options) != old.variation.options or puzzle is None:
                if (key := f"{old.setting}{old.recipe}") not in stand_ins:
                    stand_ins[key] = KINDS[order.kind].stand_in(options, order.level, order.version)
                puzzle = stand_ins[key]
            samples.append(Sample(number, order, puzzle))
        return Dummy(self.plan, settings, samples)
