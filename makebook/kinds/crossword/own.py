"""The user's own words, where they do not all cross: what can be done, and what to tell them."""

from collections.abc import Sequence
from dataclasses import replace

from generator.crossword.joining import MOST_WORDS, loners, shared_out, strangers
from generator.words.model import Word
from makebook.errors import InputError, Problem
from makebook.kinds.crossword.section import CrosswordSection
from makebook.kinds.words.hands import Hand
from makebook.kinds.words.word_list import WordList
from makebook.spec.source import MOST_PROBLEMS

WHOLE = 40  # a single list of up to this many words is one crossword
_BRIDGES = 12  # words tried, to join a hand that falls apart
_SHORT = 3  # letters: such a word can seldom cross more than two others, and only at its ends
_SHORT_SET = 8  # words


def split_awkward(section: CrosswordSection, lists: list[WordList]) -> list[WordList]:
    """A list that is to be shared among puzzles, and whose shares would seldom cross if they were
    dealt by chance, is cut into sets that do."""
    each, single, found = section.words_each, len(lists) == 1, list[WordList]()
    for source in lists:
        words = source.words
        is_shared = len(words) > (each or (WHOLE if single else MOST_WORDS))
        is_short = 2 * sum(len(word.letters) <= _SHORT for word in words) > len(words)
        if not (is_shared and is_short) and not (
            each and len(words) <= MOST_WORDS and loners(words)
        ):
            found.append(source)
        elif alone := strangers(words):
            raise InputError(
                *[_stranger(w, source, len(words) - len(alone)) for w in alone][:MOST_PROBLEMS]
            )
        else:
            sets = shared_out(words, each or _SHORT_SET, (section.count or 0) * single)
            found += [replace(source, words=own) for own in sets]
    return found


def joined(hand: Hand, section: CrosswordSection) -> tuple[Word, ...]:
    """A share of a long list may borrow words from the rest, but never loses one."""
    words, source = hand.words, hand.list
    if len(source.words) < 2:
        reason = f'"{words[0].text}" has no other word to cross. Add words that share its letters.'
        raise source.fault(words[0], reason)
    apart = loners(words)
    for _ in range(_BRIDGES if len(words) < len(source.words) else 0):
        if not apart or len(words) == MOST_WORDS:
            break
        lone = {letter for word in apart for letter in word.letters}
        rest = {letter for word in words if word not in apart for letter in word.letters} or lone
        bridges = (
            word
            for word in source.words
            if word not in words and lone & {*word.letters} and rest & {*word.letters}
        )
        if not (bridge := next(bridges, None)):
            break
        apart = loners(words := (*words, bridge))
    if not apart:
        return words
    alone = strangers(words)
    faults = [_stranger(word, source, len(words) - len(alone)) for word in alone]
    if crowded := [word for word in apart if word not in alone]:
        rest_of = tuple(word for word in words if word not in alone)
        faults.insert(
            0, _crowded(crowded, rest_of, len(words) == len(source.words), source, section)
        )
    raise InputError(*faults[:MOST_PROBLEMS])


def _stranger(word: Word, source: WordList, others: int) -> Problem:
    letters = " or ".join(list(dict.fromkeys(word.letters))[:3])
    return source.problem(
        word,
        f'"{word.text}" cannot cross the other words: they share no letter. '
        f"{'Remove it, or add' if others else 'Add'} a word with {letters} in it that can cross "
        "them too.",
    )


def _crowded(
    apart: Sequence[Word],
    words: tuple[Word, ...],
    is_whole: bool,
    source: WordList,
    section: CrosswordSection,
) -> Problem:
    """One problem for them all, since removing one alone would not help."""
    *firsts, last = [f'"{word.text}"' for word in apart]
    named = f"{', '.join(firsts)} and {last}" if firsts else last
    fix = f"Remove {'them' if firsts else 'it'}."
    if is_whole:
        each = len(words) - len(apart)
        count = len(shared_out(words, each))
        also = " and remove count" if (section.count or count) < count else ""
        fix = (
            f"{fix} Or keep every word: write words_each: {each}{also}, "
            f"which shares them among {count} smaller crosswords."
        )
    return source.problem(
        apart[0],
        f"no one grid was found for these {len(words)} words, which have too few letters in common "
        f"where they could cross. The best leaves out {named}. {fix}",
    )
