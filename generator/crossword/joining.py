"""Which words can be in one crossword, and what to say of those that cannot."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from generator.bits import members
from generator.crossword.board import Board, Place
from generator.crossword.frame import Fit, fit
from generator.errors import Impossible
from generator.rng import Rng
from generator.words.model import Word

MOST_WORDS = 60
_SETS_TRIED = 24
_FIRST_WORDS = 20  # how many are tried as the start of a hand


def in_order(words: Sequence[Word]) -> list[Word]:
    """The order that the search takes, so that the order of a list cannot decide if it fits."""
    return sorted(words, key=lambda word: (word.letters, word.text))


def groups(words: Sequence[Word]) -> list[list[Word]]:
    """The words in groups that have no letter in common, largest first."""
    found: list[tuple[set[str], list[int]]] = []
    for at, word in enumerate(words):
        letters, group = set(word.letters), [at]
        for other in [other for other in found if not other[0].isdisjoint(word.letters)]:
            found.remove(other)
            letters |= other[0]
            group += other[1]
        found.append((letters, sorted(group)))
    ranked = sorted((group for _, group in found), key=lambda group: (-len(group), group))
    return [[words[at] for at in group] for group in ranked]


def loners(words: Sequence[Word]) -> tuple[Word, ...]:
    """The words that keep a list from being one crossword. The others make one, if two are left."""
    kept = [word for word in words if len(word.letters) > 1]
    kept = in_order(groups(kept)[0]) if kept else []
    while len(kept) > 1 and len(layout := _fit(kept).layout) < len(kept):
        kept = in_order([kept[place.word] for place in layout])
    return tuple(word for word in words if len(kept) < 2 or word not in kept)


def crossable(words: Sequence[Word], count: int, rng: Rng | None = None) -> tuple[Word, ...]:
    """`count` words that make a crossword, or as many as were found; none if no two cross.

    Earlier words are preferred, unless `rng` is given to shuffle them.
    """
    usable: dict[tuple[str, ...], Word] = {}
    for word in rng.shuffle(words) if rng else words:
        if len(word.letters) > 1:
            usable.setdefault(word.letters, word)
    best: list[Word] = []
    for group in groups(list(usable.values())):
        most = min(count, len(group), MOST_WORDS)
        for first in range(min(len(group), _FIRST_WORDS)):
            if len(best) >= most:
                break
            if len(hand := _hand(group, first, most, Rng("crossword hand", first))) > len(best):
                left_out = loners(hand)
                best = max(best, [word for word in hand if word not in left_out], key=len)
    return tuple(best)


def strangers(words: Sequence[Word]) -> list[Word]:
    """Those that share no letter with any other."""
    times = Counter(letter for word in words for letter in set(word.letters))
    return [word for word in words if all(times[letter] == 1 for letter in word.letters)]


@lru_cache(maxsize=64)
def shared_out(words: tuple[Word, ...], most: int, least_sets: int = 0) -> list[tuple[Word, ...]]:
    """Sets of up to `most` words that each make a crossword, and between them hold every word but
    the strangers. A word comes again where that helps others to cross."""
    alone, rng = strangers(words), Rng("crossword sets")
    used = {word: 0 for word in words if word not in alone}
    sets: list[tuple[Word, ...]] = []
    while used and (len(sets) < least_sets or not all(used.values())):
        first, *others = sorted(used, key=used.__getitem__)
        partner = next(word for word in others if not {*word.letters}.isdisjoint(first.letters))
        others = list(dict.fromkeys([*others[:MOST_WORDS], partner]))
        orders = (sorted(rng.shuffle(others), key=used.__getitem__) for _ in range(_SETS_TRIED))
        tried = [{*_hand([first, *order], 0, most, rng)} for order in orders]
        hands = [tuple(word for word in used if word in hand) for hand in tried]
        hands.sort(key=lambda hand: (hand in sets, -sum(not used[w] for w in hand), -len(hand)))
        sets.append(next((hand for hand in hands if not loners(hand)), (first, partner)))
        for word in sets[-1]:
            used[word] += 1
    return sets


def _hand(words: list[Word], first: int, count: int, rng: Rng) -> list[Word]:
    """Lays the earliest word that fits, again and again."""
    letters = [word.letters for word in words]
    side = max(map(len, letters)) + count
    board = Board(letters, (side, side), [Place(first, 0, 0, False)])
    waiting = [word for word in range(len(words)) if word != first]
    while len(board.places) < count:
        free = board.free(False), board.free(True)
        for word in waiting:
            places = [
                (start, down)
                for down in (False, True)
                for start in members(board.starts(word, down, free[down])[0])
            ]
            if places:
                board.lay(word, *rng.choice(places))
                waiting.remove(word)
                break
        else:
            break
    return [words[word] for word in sorted(place.word for place in board.places)]


def _fit(words: Sequence[Word]) -> Fit:
    return fit(tuple(word.letters for word in in_order(words)))


def fit_or_refuse(words: Sequence[Word]) -> Fit:
    """A frame and a grid for the words, which it numbers `in_order`."""
    if not 2 <= len(words) <= MOST_WORDS:
        fix = "Add more words" if len(words) < 2 else "Share them among several puzzles"
        raise Impossible(
            "words", f"a crossword takes 2 to {MOST_WORDS} words, not {len(words)}. {fix}"
        )
    if short := [word for word in words if len(word.letters) < 2]:
        raise Impossible(
            "words", f"a crossword's words need two squares or more. Leave out {_named(short)}"
        )
    times = Counter(word.text for word in words)
    if repeats := list({word.text: word for word in words if times[word.text] > 1}.values()):
        raise Impossible("words", f"a crossword has each word once. List {_named(repeats)} once")
    apart = groups(words)
    if len(apart) == 1 and len((found := _fit(words)).layout) == len(words):
        return found
    raise Impossible("words", _why_not(words, apart))


def _why_not(words: Sequence[Word], apart: list[list[Word]]) -> str:
    left_out = loners(words)
    if len(left_out) == len(words):
        return (
            f"{_named(words)} have no letter in common, so none can cross another. "
            "Add words that share letters with them"
        )
    distant = [word for word in left_out if word not in apart[0]]
    crowded = [word for word in left_out if word in apart[0]]
    causes = []
    if distant:
        share = "it shares" if len(distant) == 1 else "they share"
        causes.append(
            f"{_named(distant)} cannot cross the other words: {share} no letter with them"
        )
    if crowded:
        causes.append(
            f"no place was found for {_named(crowded)} to cross the other words: "
            "they have too few letters in common"
        )
    them = "it" if len(left_out) == 1 else "them"
    fix = f"Leave {them} out, or add longer words that share letters with {them}"
    return f"{'; and '.join(causes)}. {fix}"


def _named(words: Sequence[Word]) -> str:
    *others, last = [f"'{word.text}'" for word in words]
    return f"{', '.join(others)} and {last}" if others else last
