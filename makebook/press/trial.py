"""Trying a plan's layout with one sample of each sort, so that a refusal comes before the long
work."""

from collections.abc import Sequence
from dataclasses import replace

from layouts.pages.book import Book, paginate
from layouts.pages.manuscript import Entry
from makebook.files.assets import Assets
from makebook.kinds import KINDS
from makebook.press.typeset import entry_of, manuscript_of
from makebook.puzzles.making import Made
from makebook.puzzles.plan import Plan


def try_layout(plan: Plan, samples: Sequence[Made]) -> Book:
    """The pages, given a sample for each order."""
    style, page, assets = plan.style, plan.settings.page, Assets(None, plan.assets)
    firsts: dict[object, Entry] = {}
    entries = []
    for number, (order, sample) in enumerate(zip(plan.orders, samples), 1):
        if (key := (order.setting, order.recipe or order.index)) not in firsts:
            figure = KINDS[order.kind].figure(sample.puzzle, order.level, order.look, assets)
            code = order.code(sample.seed)
            firsts[key] = entry_of(number, order.level, code, figure, order.section, style)
        entries.append(replace(firsts[key], number=number))
    manuscript = manuscript_of(plan.settings, plan.seed, entries, style)
    return paginate(manuscript, style, page.press, page.booklet)
