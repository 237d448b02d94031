"""The words of each crossword in a section: a hand of a list, mended so that all of it crosses."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from generator.crossword.generate import MOST_WORDS, WORDS_BY_LEVEL, crossable, loners
from generator.crossword.model import CrosswordOptions, Style
from generator.levels import Level
from generator.rng import Rng
from generator.words.letters import primary
from generator.words.model import Word
from layouts.errors import BadSetting
from makebook.kinds.crossword.clues import check_clues, pictured_word, style_of
from makebook.kinds.crossword.options import Choice, Dealt, is_ours
from makebook.kinds.crossword.own import WHOLE, joined, split_awkward
from makebook.kinds.crossword.section import CrosswordSection
from makebook.kinds.kind import Supply
from makebook.kinds.words.hands import Hand, hands
from makebook.kinds.words.supply import word_lists
from makebook.kinds.words.word_list import WordList

_LONGEST: dict[Level, int] = {"beginner": 8, "easy": 9, "medium": 11, "hard": 12, "expert": 13}
_EARLY: tuple[Level, ...] = ("beginner", "easy")
_LONGEST_EARLY_NAME = 9  # a picture and a word bank make up for a letter more
_OTHER_HANDS = 3  # tried at each size


def choices(section: CrosswordSection, supply: Supply) -> list[Choice]:
    pictures = section.style == "pictures" or (section.has_own_words and not section.style)
    lists = word_lists(section, supply, pictures)
    style = style_of(section, lists, supply)
    check_clues(section, lists, style, supply)

    too_long = {level: _too_long(lists, level, section.words_each) for level in _EARLY}

    def suits(word: Word, level: Level) -> bool:
        if style == "clues" and not word.clue:
            return False
        if word.picture:
            return word not in too_long.get(level, ())
        return len(word.letters) <= _LONGEST[level]

    dealt = hands(
        section,
        supply,
        WORDS_BY_LEVEL,
        pictures=pictures,
        suits=suits,
        whole=WHOLE,
        most=MOST_WORDS,
        split=partial(split_awkward, section),
    )
    found, used, seen = list[Choice](), Counter[Word](), set[frozenset[Word]]()
    for hand in dealt:
        if supply.dealer is None:  # they are only being counted
            words = hand.words
        elif section.pick:
            words = _picked(section, lists)
        elif hand.list.source == "user":
            words = joined(hand, section)
        else:
            spare = [word for word in hand.list.words if suits(word, hand.level)]
            words = _crossing(hand, spare, used, seen)
        used.update(words)
        seen.add(frozenset(words))
        if style == "pictures":
            words = tuple(pictured_word(word, hand.list, section, supply) for word in words)
        elif hand.list.source == "user":
            words = tuple(replace(word, picture="") for word in words)
        found.append(_choice(section, hand, style, len(found), supply).with_words(words))
    if dealt[0].list.source == "topic" and not is_ours(dealt[0].list) and supply.dealer:
        _warn_of_loners(dealt, used, supply)
    return found


def _too_long(lists: Sequence[WordList], level: Level, asked: int | None) -> set[Word]:
    """Our pictures' names that a young child is spared, as long as enough are left."""
    kept = (asked or WORDS_BY_LEVEL[level]) + 2
    return {
        word
        for each in filter(is_ours, lists)
        for word in sorted(each.words, key=lambda word: len(word.letters))[kept:]
        if len(word.letters) > _LONGEST_EARLY_NAME
    }


def _choice(
    section: CrosswordSection, hand: Hand, style: Style, turn: int, supply: Supply
) -> Choice:
    source = hand.list
    options = CrosswordOptions((), source.language, style)
    stock = source.words if is_ours(source) else ()
    choice = Choice(Dealt(options, hand.level, hand.title, stock, section.words_each, turn), style)
    if not stock:
        return replace(choice, language=source.language)
    if source.source == "bundled":
        return replace(choice, lists=source.name)
    return replace(choice, topic=source.name, language=section.language or primary(supply.language))


def _picked(section: CrosswordSection, lists: Sequence[WordList]) -> tuple[Word, ...]:
    if len(lists) > 1 or not is_ours(lists[0]):
        raise BadSetting(("pick",), "this needs one bundled list or topic. Name one, or remove it.")
    if max(section.pick) > (count := len(lists[0].words)):
        raise BadSetting(("pick",), f"this list has {count} words. Write numbers up to that.")
    words = tuple(lists[0].words[place - 1] for place in sorted(set(section.pick)))
    if len(words) > MOST_WORDS or loners(words):
        raise BadSetting(("pick",), "these words make no crossword. Remove this line.")
    return words


def _crossing(
    hand: Hand, spare: Sequence[Word], used: Counter[Word], seen: set[frozenset[Word]]
) -> tuple[Word, ...]:
    """The least used words come first, so one that could not cross has the next turn."""
    order = sorted(spare, key=lambda word: (used[word], word not in hand.words))
    wanted = tuple(order[: len(hand.words)])
    if not loners(wanted):
        return wanted
    if words := crossable(order, len(wanted)):
        # Words that barely cross have few grids, so the same ones again would repeat a puzzle.
        rng, most = Rng(hand.title, len(seen)), len(words)
        counts = (count for count in range(most, 1, -1) for _ in range(_OTHER_HANDS))
        others = chain([words], (crossable(order, count, rng) for count in counts))
        return next((each for each in others if frozenset(each) not in seen), words)
    reason = "no two of these names have a letter in common, so they make no crossword."
    raise hand.list.fault(None, f"{reason} Add pictures, or choose another topic.")


def _warn_of_loners(dealt: Sequence[Hand], used: Counter[Word], supply: Supply) -> None:
    """The user's pictures that had their turn, and could not take it."""
    if left := dict.fromkeys(w.text for hand in dealt for w in hand.words if not used[w]):
        reason = f"these names could not cross the others, and are left out: {', '.join(left)}."
        supply.warn_in_file(dealt[0].list.problem(None, reason))
