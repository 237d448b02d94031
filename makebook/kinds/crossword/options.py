"""What one crossword is made from."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from generator.crossword.model import CrosswordOptions, Style
from generator.levels import Level
from generator.words.model import Word
from layouts.art import library
from makebook.kinds.words.shortfall import Shortfall
from makebook.kinds.words.word_list import WordList


@dataclass(frozen=True)
class Dealt:
    """What follows from a puzzle's keys, and so is in neither its recipe nor its code."""

    options: CrosswordOptions
    level: Level
    title: str
    stock: tuple[Word, ...]  # all the words of its bundled list or topic
    words_each: int | None
    turn: int  # how many of the section's puzzles came before it


@dataclass(frozen=True)
class Choice:
    """The user's words are held whole. Ours are held as places in their list, which fit a code."""

    dealt: Dealt = field(compare=False)
    style: Style = "clues"
    words: tuple[Word, ...] = ()
    lists: str = ""
    topic: str = ""
    language: str = ""
    pick: tuple[int, ...] = ()
    uncut: int = field(default=0, compare=False)  # the words that a larger page would have had
    shortfall: Shortfall | None = field(default=None, compare=False)

    def with_words(self, words: Sequence[Word]) -> "Choice":
        if stock := self.dealt.stock:
            pick = tuple(sorted(stock.index(word) + 1 for word in words))
            words, choice = [stock[place - 1] for place in pick], replace(self, pick=pick)
        else:
            choice = replace(self, words=tuple(words))
        options = replace(self.dealt.options, words=tuple(words))
        return replace(choice, dealt=replace(self.dealt, options=options))

    def with_style(self, style: Style) -> "Choice":
        options = replace(self.dealt.options, style=style)
        return replace(self, style=style, dealt=replace(self.dealt, options=options))


def is_ours(source: WordList) -> bool:
    """Whether a code can name it."""
    return source.source == "bundled" or (
        source.source == "topic" and source.name in library.topic_names()
    )
