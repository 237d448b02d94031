"""Settling a section's style, and seeing that each word has the clue or picture that it needs."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

import regex

from generator.crossword.model import Style
from generator.words.letters import letters_of
from generator.words.model import Word
from layouts.errors import BadSetting
from makebook.errors import InputError
from makebook.files.artwork import topic_of
from makebook.kinds.crossword.section import CrosswordSection
from makebook.kinds.kind import Supply
from makebook.kinds.words.section import ALL
from makebook.kinds.words.word_list import WordList
from makebook.spec.source import MOST_PROBLEMS

_SPOKEN = regex.compile(r"[\p{L}\p{M}\p{N}]+")


def style_of(section: CrosswordSection, lists: Sequence[WordList], supply: Supply) -> Style:
    if section.style:
        return section.style
    words = [word for each in lists for word in each.words]
    if lists[0].source == "bundled" and section.lists and ALL not in section.lists:
        return "clues" if all(word.clue for word in words) else "fill-in"
    if any(word.clue for word in words):
        return "clues"
    if not section.has_own_words:
        return "pictures"
    topic = topic_of(section.topic, supply.assets)
    at_hand = {*section.picture, *(topic.pictures if topic else ())}
    pictured = (pictured_word(w, each, section, supply) for each in lists for w in each.words)
    return "pictures" if all(word.picture in at_hand for word in pictured) else "fill-in"


def pictured_word(word: Word, source: WordList, section: CrosswordSection, supply: Supply) -> Word:
    """The user's word with the picture that is written after it, or that `picture` has for it."""
    if section.style == "pictures" and word.clue:
        try:
            name = word.clue if "." in word.clue else "-".join(word.clue.lower().split())
            supply.art(name, ("words",))
            return replace(word, clue="", picture=name)
        except BadSetting as fault:
            if not word.picture:
                raise source.fault(word, f'for "{word.text}", {fault.reason}') from None
    for number, name in enumerate(section.picture if section.has_own_words else ()):
        if letters_of(PurePath(name).stem, source.language) == word.letters:
            supply.art(name, ("picture", number))
            return replace(word, picture=name)
    return word


def check_clues(
    section: CrosswordSection, lists: Sequence[WordList], style: Style, supply: Supply
) -> None:
    if not section.has_own_words:
        _check_stock(section, lists, style)
        return
    faults, unused = [], False
    for source in lists:
        for typed in source.words:
            word = pictured_word(typed, source, section, supply) if style == "pictures" else typed
            if style == "clues" and not word.clue:
                fix = "Give it one, or write style: fill-in."
                faults.append(source.problem(word, f'"{word.text}" has no clue. {fix}'))
            elif style == "pictures" and not word.picture:
                fix = (
                    f"Put {word.text}.png in a folder and name that under art, "
                    "or write style: fill-in."
                )
                faults.append(source.problem(word, f'"{word.text}" has no picture. {fix}'))
            elif style == "clues" and gives_away(word, source.language):
                reason = f'the clue for "{word.text}" has its answer in it. Write ___ in its place.'
                supply.warn_in_file(source.problem(word, reason))
            unused |= style != "clues" and bool(word.clue)
    if faults:
        raise InputError(*faults[:MOST_PROBLEMS])
    if unused:
        supply.warn(("style",), "this style prints no clues. For yours, write style: clues.")


def length_of(text: str, language: str) -> str:
    """As solvers expect it: 7, or 3, 5 for a phrase, or 1-5 where there is a hyphen."""
    parts = (
        [
            count
            for piece in regex.split("[-‐‑–]", part)
            if (count := len(letters_of(piece, language)))
        ]
        for part in text.split()
    )
    return ", ".join("-".join(map(str, counts)) for counts in parts if counts)


def gives_away(word: Word, language: str) -> bool:
    """Whether the answer stands in its clue as whole words."""
    parts = [letters_of(part, language) for part in _SPOKEN.findall(word.clue)]
    for start in range(len(parts)):
        run: tuple[str, ...] = ()
        for part in parts[start : start + len(word.letters)]:
            if (run := run + part) == word.letters:
                return True
    return False


def _check_stock(section: CrosswordSection, lists: Sequence[WordList], style: Style) -> None:
    bundled = lists[0].source == "bundled"
    if style == "pictures" and bundled:
        raise BadSetting(
            ("style",), "the bundled lists have no pictures. Remove this line, or remove lists."
        )
    if style == "clues" and not bundled:
        raise BadSetting(
            ("style",),
            "the names of pictures come with no clues. Write style: pictures, give your own words "
            "and clues, or for English ones add lists: all.",
        )
    named = lists if section.lists and ALL not in section.lists else ()
    if style == "clues" and (bare := [each.name for each in named if not each.words[0].clue]):
        from layouts import word_lists

        clued = [name for name in word_lists.names() if word_lists.word_list(name).clues]
        raise BadSetting(
            ("lists",),
            f"there are no clues for {', '.join(bare)}. Write style: fill-in, or choose from: "
            f"{', '.join(clued)}.",
        )
