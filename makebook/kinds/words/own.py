"""The user's own words, judged: each is used, or a message names it with its line."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import regex

from generator.words.letters import language_of, letters_of
from generator.words.model import Word
from makebook.errors import InputError, Problem, Setting
from makebook.kinds.kind import Supply
from makebook.kinds.words.entries import BadList, Entry, Notes, Place, Written
from makebook.kinds.words.section import WordsSection
from makebook.kinds.words.sources import file_lists, spec_lists
from makebook.kinds.words.word_list import Letters, WordList
from makebook.spec.source import MOST_PROBLEMS
from makebook.words import clean_text, shown

SHORTEST, LONGEST = 2, 40  # in letters
LONGEST_TEXT, LONGEST_CLUE, LONGEST_TITLE = 80, 400, 200  # in characters
MOST_WORDS = 50_000
_EMOJI = regex.compile(r"(?![©®™])[\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]")


def origin_at(setting: Setting, supply: Supply) -> Problem:
    """The opening of a problem with one of the section's keys."""
    problem = supply.warnings.source.problem(supply.setting + setting, "")
    return replace(problem, path=problem.path[len(supply.setting) :])


def own_lists(section: WordsSection, supply: Supply) -> list[WordList]:
    path = supply.assets.path(section.file, ("file",)) if section.file else None
    judge, notes = _Judge(supply, path), Notes()
    try:
        clues = section.wants_clues
        written = (
            file_lists(path, clues, notes) if path else spec_lists(section.words, clues, notes)
        )
    except BadList as error:
        raise InputError(judge.problem(error.place, error.reason)) from None
    if sum(len(each.entries) for each in written) > MOST_WORDS:
        reason = f"this is over the limit of {MOST_WORDS:,} words. Split it."
        raise InputError(judge.problem(Place(), reason))
    for place, reason in notes:
        judge.warn(place, reason)
    lists = [found for each in written if (found := judge.list_of(each, section.language)).words]
    if judge.faults:
        raise InputError(*judge.faults[:MOST_PROBLEMS])
    if not lists:
        reason = f"there is no word of {SHORTEST} letters or more here. Write one word a line."
        raise InputError(judge.problem(Place(), reason))
    for problem in judge.warnings[:MOST_PROBLEMS]:
        supply.warn_in_file(problem)
    if rest := judge.warnings[MOST_PROBLEMS:]:
        reason = f"{len(rest):,} more warnings like these start here."
        supply.warn_in_file(replace(rest[0], message=reason))
    return lists


@dataclass
class _Judge:
    supply: Supply
    path: Path | None
    faults: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def problem(self, place: Place, reason: str) -> Problem:
        if self.path:
            sheet = f'sheet "{place.sheet}": ' if place.sheet else ""
            return Problem(str(self.path), place.line, sheet + reason, ("file",))
        origin = origin_at(("words", *place.setting), self.supply)
        return replace(origin, message=f"words: {reason}", path=("words",))

    def warn(self, place: Place, reason: str) -> None:
        self.warnings.append(self.problem(place, reason))

    def list_of(self, written: Written, language: str) -> WordList:
        texts = (entry.text for entry in written.entries)
        language = language or language_of(texts, self.supply.language)
        title = self._text(written.title, LONGEST_TITLE, written.place)
        signs = "".join(sorted({*"".join(entry.text for entry in written.entries)}))
        is_plain = signs.isascii() and signs.isalpha() and not self.supply.unprintable(signs)
        words: dict[Letters, Word] = {}
        origins: dict[Letters, Callable[[], Problem]] = {}
        for entry in written.entries:
            if not (word := self._word(entry, language, is_plain)):
                continue
            if first := words.get(word.letters):
                same = "is repeated" if first.text == word.text else f'repeats "{first.text}"'
                self.warn(entry.place, f'"{word.text}" {same}, and is used once.')
                words[word.letters] = replace(first, clue=first.clue or word.clue)
            else:
                words[word.letters] = word
                origins[word.letters] = partial(self.problem, entry.place, "")
        if title and not words:
            self.warn(written.place, f'"{title}" has no words under it, and makes no puzzle.')
        origin = self.problem(written.place, "")
        return WordList(title, tuple(words.values()), language, "user", "", origin, origins)

    def _word(self, entry: Entry, language: str, is_plain: bool) -> Word | None:
        """`is_plain` if its list is of printable letters alone, which need no cleaning."""
        letters = letters_of(_without_emoji(entry.text), language)
        if not entry.text:
            self.warn(entry.place, f"the clue {shown(entry.clue)} has no word, and is left out.")
        elif len(letters) > LONGEST:
            reason = (
                f"{shown(entry.text)} has {len(letters):,} letters, over the limit of {LONGEST}. "
                "If it is several words, put commas between them."
            )
            self.faults.append(self.problem(entry.place, reason))
        elif len(letters) < SHORTEST:
            why = "only one letter, too few for a puzzle" if letters else "no letters"
            self.warn(entry.place, f"{shown(entry.text)} has {why}, and is left out.")
        else:
            text = entry.text if is_plain else self._text(entry.text, LONGEST_TEXT, entry.place)
            return Word(text, letters, self._text(entry.clue, LONGEST_CLUE, entry.place))
        return None

    def _text(self, typed: str, longest: int, place: Place) -> str:
        """As it will print."""
        if not typed:
            return ""
        try:
            text = clean_text(typed, longest)
        except ValueError as error:
            self.faults.append(self.problem(place, str(error)))
            return ""
        if not self.supply.unprintable(text):
            return text
        if (plain := _without_emoji(text)) != text:
            self.warn(place, f"no font has the emoji in {shown(text)}, so it is left out.")
            text = plain
        if reason := self.supply.unprintable(text):
            self.faults.append(self.problem(place, f"in {shown(text)}, {reason}"))
        return text


def _without_emoji(text: str) -> str:
    if text.isascii() or not _EMOJI.search(text):
        return text
    kept = (sign for sign in regex.findall(r"\X", text) if not _EMOJI.search(sign))
    return " ".join("".join(kept).split())
