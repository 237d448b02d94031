"""Trying a plan's layout with one sample of each sort, so that a refusal comes before the long
work."""

from collections.abc import Sequence

from layouts.errors import BadSetting
from layouts.pages.book import Book
from makebook.files.assets import Assets
from makebook.press.advice import Adviser, with_a_size
from makebook.press.cover import check_cover
from makebook.press.dummy import Dummy, Sample
from makebook.press.typeset import Typeset
from makebook.puzzles.making import Made
from makebook.puzzles.plan import Plan

_SLACK = 8  # pages, by which a book of samples may be longer or shorter than the real one


def try_layout(plan: Plan, samples: Sequence[Made]) -> Book:
    """The pages, given a sample for each order. All that cannot be printed is refused together,
    and the plan gets a warning of what is cramped."""
    every = [
        Sample(number, order, sample.puzzle)
        for number, (order, sample) in enumerate(zip(plan.orders, samples), 1)
    ]
    unmade = {o.section for o, sample in zip(plan.orders, samples) if sample.refusal}
    refusals = {(f.setting, f.reason): f for sample in samples if (f := sample.refusal)}
    whole = Dummy(plan, plan.settings, every)
    faults = [with_a_size(f, whole.only(int(f.setting[1]))) for f in refusals.values()]
    made = [sample for sample in every if sample.order.section not in unmade]
    if not made:
        raise ExceptionGroup("samples", faults)
    dummy = Dummy(plan, plan.settings, made)
    adviser = Adviser(dummy)
    for misfit in adviser.misfits():
        if misfit.fit.printable:
            plan.warn(adviser.fault(misfit))
        else:
            faults.append(adviser.fault(misfit))
    if faults:
        raise ExceptionGroup("misfits", faults)
    plan.settings.page.press.check_length(len(dummy.book.pages))
    check_cover(plan.settings, Assets(None, plan.assets), dummy.manuscript, len(dummy.book.pages))
    for sample in made:
        plan.warn_of_flaw(sample.order, sample.puzzle)
    return dummy.book


def finish_trial(plan: Plan, samples: Sequence[Made], real: Typeset) -> None:
    """For a book that has been typeset already. Rooms are the same for every seed, so the dummy
    could only say more where something is cramped, or the length is near a printer's limit."""
    pages = len(real.book.pages)
    if real.book.misfits or _is_near_a_limit(plan, pages):
        try_layout(plan, samples)
        return
    check_cover(plan.settings, Assets(None, plan.assets), real.manuscript, pages)
    for order, sample in zip(plan.orders, samples):
        plan.warn_of_flaw(order, sample.puzzle)


def _is_near_a_limit(plan: Plan, pages: int) -> bool:
    try:
        for count in (max(1, pages - _SLACK), pages + _SLACK):
            plan.settings.page.press.check_length(count)
    except BadSetting:
        return True
    return False
