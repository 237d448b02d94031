"""What to write where a figure does not fit. Nothing is offered that has not been tried."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import chain
from math import prod

from generator.errors import Impossible
from layouts.errors import BadSetting
from layouts.pages.book import Book
from layouts.pages.fitting import Misfit, Spread, fewer_than
from layouts.pages.frame import Frame
from layouts.pages.spreads import answer_pages, puzzle_pages
from layouts.paper import trim_of
from makebook.kinds import KINDS
from makebook.kinds.kind import Keys
from makebook.press.dummy import Dummy

PAGE_SIZES = ("a5", "6x9in", "7x10in", "letter", "a4", "a3")
_SLACK = 4  # pages, by which padding and shared pages of answers may move a count

Change = Callable[[Dummy], Dummy]
Option = tuple[str, Change]  # what to write, and what that does


class Adviser:
    def __init__(self, dummy: Dummy) -> None:
        self._dummy, self._style = dummy, dummy.plan.style
        self._on_page = cache(self._book_on_page)

    def misfits(self) -> list[Misfit]:
        """One for each change that is needed."""
        found: dict[tuple[int, bool], Misfit] = {}
        for misfit in sorted(self._dummy.book.misfits, key=lambda misfit: misfit.fit.printable):
            found.setdefault(_place(misfit), misfit)
        return list(found.values())

    def fault(self, misfit: Misfit) -> BadSetting:
        """With changes that each end the misfit or, failing those, that at least get it printed."""
        fault, section = misfit.fault(self._style), misfit.fit.entry.section
        offers = self._best_offers(misfit)
        if offers:
            advice = f" Write {', or '.join(offers)}."
        elif misfit.fit.printable:
            advice = ""
        else:
            advice = " No usual page holds it: choose a smaller puzzle."
        order = self._dummy.plan.orders[misfit.fit.entry.number - 1]
        place = ("sections", section) if misfit.per_page > 1 else order.setting
        key = fault.setting[-1:] if hasattr(order.keys, str(fault.setting[-1])) else ()
        return BadSetting((*place, *key), fault.reason + advice)

    def _best_offers(self, misfit: Misfit) -> list[str]:
        if (offers := self._offers(misfit, roomy=True)) or misfit.fit.printable:
            return offers
        if (offers := self._offers(misfit, roomy=False)) or misfit.per_page == 1:
            return offers
        singly = Adviser(self._dummy.with_count(misfit.fit.entry.section, misfit.key, 1))
        left = [m for m in singly.misfits() if m.fit.entry.section == misfit.fit.entry.section]
        return [f"{misfit.key}: 1 and {o}" for m in left[:1] for o in singly._best_offers(m)]

    def _offers(self, misfit: Misfit, roomy: bool) -> list[str]:
        firsts = (
            next((text for text, change in way if self._mends(change, misfit, roomy)), "")
            for way in self._ways(misfit)
        )
        if offers := [offer for offer in firsts if offer]:
            return offers
        area = prod(self._dummy.settings.page.press.trim)
        for size in (size for size in PAGE_SIZES if prod(trim_of(size)) > area):
            if (book := self._on_page(size)) and self._is_better(book.misfits, misfit, roomy):
                return [f"page: {{size: {size}}}"]
        return []

    def _ways(self, misfit: Misfit) -> Iterator[Iterable[Option]]:
        fit, section = misfit.fit, misfit.fit.entry.section
        yield (
            (
                f"{misfit.key}: {n}",
                partial(Dummy.with_count, section=section, key=misfit.key, count=n),
            )
            for n in fewer_than(misfit.per_page)
        )
        orders = self._dummy.plan.orders
        order = orders[fit.entry.number - 1]
        # In a mix, every part of this kind that is short of space needs the change.
        short = [
            orders[each.entry.number - 1]
            for each in self._spreads(self._dummy.only(section), section)[fit.answer].fits
            if each.zoom < 1
        ]
        parts = {other.setting: other.part + 1 for other in short if other.kind == order.kind}
        numbers = " and ".join(map(str, sorted(parts.values())))
        where = f" in part{'s' * (len(parts) > 1)} {numbers} of the mix" * ("mix" in order.setting)
        kind, options = KINDS[order.kind], order.variation.options
        for way in kind.remedies(order.keys, options, order.level, fit.zoom):
            yield (
                (
                    _written(keys) + where,
                    partial(Dummy.with_keys, parts=parts, keys=keys),
                )
                for keys in way
            )

    def _spreads(self, dummy: Dummy, section: int) -> list[Spread]:
        """The section's puzzles and then its answers, within the book's present margins."""
        margins, chapter = self._dummy.book.margins, dummy.manuscript.chapters[section]
        frame = Frame(margins.width, margins.height, self._style)
        return [*filter(None, (puzzle_pages(chapter, frame), answer_pages(chapter, frame)))]

    def _length(self, spreads: Sequence[Spread]) -> int:
        """The pages of the book that a section's puzzles and answers take."""
        manuscript, (puzzles, *answers) = self._dummy.manuscript, spreads
        pages = len(puzzles.pages) * (2 if manuscript.single_sided else 1)
        return pages + sum(len(a.pages) for a in answers if manuscript.answers != "separate")

    def _mends(self, change: Change, misfit: Misfit, roomy: bool) -> bool:
        """The section is tried alone, and the whole book only if its gutter or its printer's limits
        might come into it."""
        dummy, section = self._dummy, misfit.fit.entry.section
        alone, press = dummy.only(section), dummy.settings.page.press
        try:
            spreads = self._spreads(change(alone), section)
            if not self._is_better([m for s in spreads if (m := s.misfit)], misfit, roomy):
                return False
            pages = len(dummy.book.pages) + self._length(spreads)
            pages -= self._length(self._spreads(alone, section))
            if all(
                press.margins(count) == dummy.book.margins and _binds(dummy, count)
                for count in (max(1, pages - _SLACK), pages + _SLACK)
            ):
                return True
            changed = change(dummy)
        except (BadSetting, Impossible):
            return False
        return self._is_bound(changed) and self._is_better(changed.book.misfits, misfit, roomy)

    def _book_on_page(self, size: str) -> Book | None:
        try:
            changed = self._dummy.with_page(size)
        except (BadSetting, Impossible):
            return None
        return changed.book if self._is_bound(changed) else None

    def _is_bound(self, changed: Dummy) -> bool:
        """A length that the printer refuses is held against a change only if it brought that on."""
        was_bound = _binds(self._dummy, len(self._dummy.book.pages))
        return _binds(changed, len(changed.book.pages)) or not was_bound

    def _is_better(self, misfits: Sequence[Misfit], mended: Misfit, roomy: bool) -> bool:
        """This misfit is gone, and nothing else has come to be refused."""
        refused = {_place(m) for m in self._dummy.book.misfits if not m.fit.printable}
        return all(
            misfit.fit.printable and not roomy
            if _place(misfit) == _place(mended)
            else misfit.fit.printable or _place(misfit) in refused
            for misfit in misfits
        )


def with_a_size(fault: BadSetting, dummy: Dummy) -> BadSetting:
    """For a size at which no puzzle could be made: one that the page holds, if we find it. `dummy`
    is the section, without the puzzles of that part."""
    unmade = [sample.order for sample in dummy.samples if sample.puzzle is None]
    order, part = unmade[0], fault.setting[:-1]
    if fault.setting[-1] != "size" or any(other.setting != part for other in unmade):
        return fault
    ways = KINDS[order.kind].remedies(order.keys, order.variation.options, order.level, 0)
    for keys in chain.from_iterable(ways):
        with suppress(BadSetting, Impossible):
            changed = dummy.with_keys([part], keys)
            for offer, tried in (
                (_written(keys), changed),
                (
                    f"{_written(keys)} and per_page: 1",
                    changed.with_count(order.section, "per_page", 1),
                ),
            ):
                if all(misfit.fit.printable for misfit in tried.book.misfits):
                    return BadSetting(fault.setting, f"{fault.reason} Write {offer}.")
    return fault


def _written(keys: Keys) -> str:
    return " and ".join(f"{key}: {value}" for key, value in keys.items())


def _place(misfit: Misfit) -> tuple[int, bool]:
    """An answer that is too small even alone on its page is mended together with its puzzle."""
    return misfit.fit.entry.section, misfit.fit.answer and misfit.per_page > 1


def _binds(dummy: Dummy, pages: int) -> bool:
    try:
        dummy.settings.page.press.check_length(pages)
    except BadSetting:
        return False
    return True
