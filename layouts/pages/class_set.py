"""A class set: what all share, then each pupil's sheets, and the teacher's key."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from layouts.pages.binder import Binder
from layouts.pages.contents import with_contents
from layouts.pages.fitting import fewer_than, spread
from layouts.pages.grid import Grid
from layouts.pages.leaves import Leaf, titled
from layouts.pages.manuscript import Chapter, Entry, Manuscript
from layouts.pages.pupil import Pupil, asks_for_a_name, for_all

_MOST_IN_A_KEY = 12  # answers to a page, unless a section says otherwise


def class_leaves(binder: Binder) -> list[Leaf]:
    whole, taught = binder.manuscript, set[str]()
    shared = replace(
        whole,
        title=for_all(whole.title),
        dedication="" if asks_for_a_name(whole.dedication) else whole.dedication,
        introduction="" if asks_for_a_name(whole.introduction) else whole.introduction,
    )
    body = binder.introduction(shared)
    for index in range(len(whole.chapters)):
        body += binder.lessons(index, taught)
    grids: dict[tuple[int, Pupil | None], list[Grid]] = defaultdict(list)
    for index, found in binder.puzzles.items():
        for grid in found.pages:
            grids[index, grid.entries[0].pupil].append(grid)
    for pupil in whole.pupils:
        copy = _copy_for(pupil, whole)
        own = binder.title(copy) + binder.dedication(copy)
        own += binder.introduction(copy) + binder.progress(copy)
        for index in range(len(copy.chapters)):
            own += binder.section(copy, index, grids[index, pupil])
            if whole.answers == "section":
                own += _own_answers(binder, pupil, [index])
        own += binder.hints(copy.entries) + binder.certificate(copy)
        body += titled(_named(own, pupil), pupil.name, binder.bound or whole.single_sided)
    if whole.answers == "back":
        for pupil in whole.pupils:
            body += _own_answers(binder, pupil, range(len(whole.chapters)))
    opening = binder.imprint(shared) + binder.dedication(shared)
    return with_contents(opening, body, binder.frame, binder.bound)


def class_key(binder: Binder) -> list[Leaf]:
    """With a bookmark where each pupil's answers start."""
    place = {pupil: number for number, pupil in enumerate(binder.manuscript.pupils)}
    entries = sorted(
        (fit.entry for part in binder.answers.values() for fit in part.fits),
        key=lambda entry: (place[entry.pupil] if entry.pupil else 0, entry.label),
    )
    leaves, seen = [], set[Pupil]()
    for leaf in binder.answer_part(_compact(entries, binder), binder.key_head):
        pupils = dict.fromkeys(entry.pupil for entry in leaf.page.entries if entry.pupil)
        marks = [(0, pupil.name) for pupil in pupils if pupil not in seen]
        seen.update(pupils)
        leaves.append(replace(leaf, page=replace(leaf.page, bookmarks=marks)))
    return leaves


def _copy_for(pupil: Pupil, whole: Manuscript) -> Manuscript:
    """A dedication or an introduction is in it only if it names the pupil."""

    def own(chapter: Chapter) -> Chapter:
        insert = chapter.insert and replace(chapter.insert, text=pupil.fill(chapter.insert.text))
        entries = [entry for entry in chapter.entries if entry.pupil == pupil]
        return replace(chapter, title=pupil.fill(chapter.title), entries=entries, insert=insert)

    return replace(
        whole,
        title=pupil.fill(whole.title),
        subtitle=pupil.fill(whole.subtitle),
        dedication=pupil.fill(whole.dedication) * asks_for_a_name(whole.dedication),
        introduction=pupil.fill(whole.introduction) * asks_for_a_name(whole.introduction),
        chapters=[own(chapter) for chapter in whole.chapters],
        owner=pupil.name,
    )


def _named(leaves: Iterable[Leaf], pupil: Pupil) -> list[Leaf]:
    """The contents list only the pupil, and the bookmarks put the sheets' parts under the name."""
    named = []
    for leaf in leaves:
        marks = [(1, leaf.title)] if leaf.title else []
        page = replace(leaf.page, name=pupil.name, bookmarks=marks)
        named.append(replace(leaf, page=page, title="", divider=False))
    return named


def _own_answers(binder: Binder, pupil: Pupil, sections: Container[int]) -> list[Leaf]:
    """Pupils may see these, so the head has the name: the key's labels would tell the level."""
    entries = [
        replace(fit.entry, pupil=None)
        for index, part in binder.answers.items()
        for fit in part.fits
        if index in sections and fit.entry.pupil == pupil
    ]
    head = f"{binder.style.say('book.answers')}  ·  {pupil.name}"
    return binder.answer_part(_compact(entries, binder), head)


def _compact(entries: Sequence[Entry], binder: Binder) -> Sequence[Grid]:
    """As many answers to a page as are not cramped; or else each section at its own count."""
    if not (sections := sorted({entry.section for entry in entries})):
        return ()
    frame, chapters = binder.frame, binder.manuscript.chapters
    size = (frame.width, frame.room())
    asked = [count for index in sections if (count := chapters[index].answers_per_page)]
    most = min(asked, default=_MOST_IN_A_KEY)
    fewest = min(binder.answers[index].per_page for index in sections)
    for count in (most, *(count for count in fewer_than(most) if count >= fewest)):
        if not (found := spread(entries, count, True, size, frame.style)).misfit:
            return found.pages
    grids: list[Grid] = []
    for index in sections:
        own = [entry for entry in entries if entry.section == index]
        grids += spread(own, binder.answers[index].per_page, True, size, frame.style).pages
    return grids
