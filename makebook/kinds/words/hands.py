"""Which words each puzzle of a section gets. A kind needs only this, in `variations`:

    return [
        Variation(Options(words=hand.words, title=hand.title, ...), personal=...)
        for hand in hands(section, supply, WORDS_PER_LEVEL)
    ]

There is one hand for each puzzle, in order, and the plan gives the nth variation to the nth puzzle,
so `Kind.deal` is not needed. Repeats, limits, fonts and words left over have all been dealt with.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from generator.levels import Level, ramp
from generator.words.model import Word
from makebook import limits
from makebook.kinds.dealing import Dealer
from makebook.kinds.kind import Supply
from makebook.kinds.words.section import ALL, WordsSection
from makebook.kinds.words.supply import WordList, word_lists

MOST_NAMED = 40  # of those that are left out
_PRACTICE = 5  # times through the same words: a week's spelling, and more is seldom meant


@dataclass(frozen=True)
class Hand:
    words: tuple[Word, ...]  # in the order of their list
    title: str  # its list's, numbered when it comes again ("Birds 2") unless it is a topic's
    level: Level
    list: WordList  # for `language`, `source`, `name`, and `fault` to blame a word


def hands(
    section: WordsSection,
    supply: Supply,
    per_level: Mapping[Level, int],
    *,
    pictures: bool = False,
    suits: Callable[[Word, Level], bool] = lambda word, level: True,
    whole: int = 25,
    most: int = 60,
    split: Callable[[list[WordList]], list[WordList]] = lambda lists: lists,
) -> list[Hand]:
    """A puzzle takes `words_each` words, or else:

    - from a bundled list or a topic, as many as `per_level` says, of those that `suits` accepts
      (short enough for the grid, say). It is never asked about the user's words;
    - one of the user's many lists whole, and a single list too if it has at most `whole` words;
    - a share of a longer list, near `per_level` if the count allows, and at most `most`.

    `split` may first cut the user's lists into smaller ones.
    """
    lists = word_lists(section, supply, pictures)
    wanted = {level: section.words_each or count for level, count in per_level.items()}
    dealer = supply.dealer or Dealer(0, section.kind)
    if lists[0].source != "user":
        return _from_stock(lists, section, supply, wanted, suits, dealer)
    lists = split(lists)
    whole = section.words_each or (whole if len(lists) == 1 else most)
    needs = [_needed(len(each.words), section.levels, wanted, whole) for each in lists]
    levels = _levels(section, supply, max(sum(needs), len(section.levels)))
    turns = _turns(needs, len(levels))
    sizes = {}
    for number, each in enumerate(lists):
        usual = [wanted[level] for level, turn in zip(levels, turns) if turn == number]
        sizes[number] = iter(_sizes(len(each.words), usual, whole, section.words_each or most))
    dealt = [
        _hand(lists[turn], lists[turn].words, next(sizes[turn]), level, dealer)
        for level, turn in zip(levels, turns)
    ]
    _warn_of_left_out(lists, dealt, sum(needs), supply)
    if len(dealt) > _PRACTICE * sum(needs):
        supply.warn(
            ("count",),
            f"your words fill {sum(needs):,} of these {len(dealt):,} puzzles, so the same words "
            "come again and again. Add more lists, or lower the count.",
        )
    return dealt


def share(words: tuple[Word, ...], count: int, dealer: Dealer) -> tuple[Word, ...]:
    """`count` of them, in their own order. None comes twice before all have come once."""
    if count >= len(words):
        return words
    dealt = set(dealer.hand([word.text for word in words], count))
    return tuple(word for word in words if word.text in dealt)


def _hand(
    source: WordList, words: tuple[Word, ...], count: int, level: Level, dealer: Dealer
) -> Hand:
    time = dealer.tally(source.title) if source.title and source.source != "topic" else 1
    title = f"{source.title} {time}" if time > 1 else source.title
    return Hand(share(words, count, dealer), title, level, source)


def _levels(section: WordsSection, supply: Supply, natural: int) -> Sequence[Level]:
    count = section.count or natural
    given = supply.levels or section.counted_levels
    return given or [ramp(section.levels, position, count) for position in range(count)]


def _from_stock(
    lists: list[WordList],
    section: WordsSection,
    supply: Supply,
    wanted: Mapping[Level, int],
    suits: Callable[[Word, Level], bool],
    dealer: Dealer,
) -> list[Hand]:
    """Lists that are named come in order. Others are dealt, so that sections do not repeat them."""
    natural = max(supply.usual_count, len(section.levels), len(lists) if section.lists else 0)
    levels, in_order = _levels(section, supply, natural), section.lists and ALL not in section.lists
    by_name, dealt = {each.name: each for each in lists}, list[Hand]()
    for turn, level in enumerate(levels):
        for _ in range(1 if in_order else 2 * len(lists)):
            source = (
                lists[turn % len(lists)] if in_order else by_name[dealer.hand([*by_name], 1)[0]]
            )
            if len(words := tuple(word for word in source.words if suits(word, level))) > 1:
                break
        if not words:
            reason = f'no word of "{source.title or source.name}" suits these puzzles.'
            raise source.fault(None, f"{reason} Choose other words, or a larger size.")
        if len(words) < (section.words_each or 0):
            reason = (
                f'"{source.title or source.name}" has only {len(words)} words for these puzzles.'
            )
            supply.warn(("words_each",), reason)
        dealt.append(_hand(source, words, wanted[level], level, dealer))
    if in_order and (left := [each.name for each in lists[len(levels) :]]):
        supply.warn(("count",), f"these lists get no puzzle: {_named(left)}. Raise the count.")
    return dealt


def _needed(length: int, levels: tuple[Level, ...], wanted: Mapping[Level, int], whole: int) -> int:
    """The fewest puzzles that hold a list."""
    if length <= whole:
        return 1
    count = max(1, length * len(levels) // sum(wanted[level] for level in levels) - len(levels))
    while sum(wanted[ramp(levels, position, count)] for position in range(count)) < length:
        count += 1
    return count


def _turns(needs: list[int], count: int) -> list[int]:
    """The list of each puzzle. Every list gets one before any gets two."""
    shares, spare = [1] * len(needs), count - len(needs)
    for number, need in enumerate(needs):
        shares[number] += (more := max(0, min(need - 1, spare)))
        spare -= more
    cycle = [number for number, times in enumerate(shares) for _ in range(times)]
    return [cycle[position % len(cycle)] for position in range(count)]


def _sizes(length: int, usual: list[int], whole: int, most: int) -> list[int]:
    """How many words each of a list's puzzles takes."""
    if length <= whole or not usual:
        return [length] * len(usual)
    if length <= sum(usual) - max(usual) or (length <= sum(usual) and min(usual) == most):
        return usual  # some words come again
    sizes, left, weight = [], length, sum(usual)
    for each in sorted(usual, reverse=True):  # what the largest cannot take passes to the others
        sizes.append(min(most, max(1, -(-left * each // weight))))
        left, weight = left - sizes[-1], weight - each
    places = sorted(range(len(usual)), key=lambda place: -usual[place])
    return [size for _, size in sorted(zip(places, sizes))]


def _warn_of_left_out(lists: list[WordList], dealt: list[Hand], need: int, supply: Supply) -> None:
    used = {(hand.list.title, word) for hand in dealt for word in hand.words}
    listed = dict.fromkeys((each.title, word) for each in lists for word in each.words)
    left = [word.text for title, word in listed if (title, word) not in used]
    if not left:
        return
    unused = [each.title for each in lists[len(dealt) :] if each.title]
    what = f"the lists {_named(unused)}" if unused else _named(left)
    fix = "Remove count to print them all" if need <= limits.PUZZLES else "Split them into volumes"
    supply.warn(
        ("count",),
        f"your words need {need:,} puzzles and have {len(dealt):,}, so {len(left):,} of them are "
        f"left out: {what}. {fix}.",
    )


def _named(names: list[str]) -> str:
    more = f" and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more
