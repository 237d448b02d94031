"""Which pictures share a puzzle.

Those shown least always go first. Among equals, the first levels take the most unlike pictures and
the last levels the most alike, but never two that a child could confuse, nor one that is a
part of another.
"""

from collections.abc import Sequence
from itertools import permutations

from generator.count.levels import DEMANDS
from generator.levels import Level
from generator.outlines.portrait import ALIKE
from layouts.art import library
from layouts.art.art import Art
from layouts.errors import BadSetting
from makebook.files.artwork import art_of
from makebook.kinds.count.likeness import apart
from makebook.kinds.count.nesting import are_nested, holds
from makebook.kinds.count.section import CountSection
from makebook.kinds.count.suiting import unsuited
from makebook.kinds.dealing import Dealer
from makebook.kinds.kind import Supply
from makebook.kinds.pictures.choosing import enough_pictures, is_own

Hand = tuple[Art, ...]

_MOST_WEIGHED = 20  # for one puzzle, while they are enough
_LAST_FEW = 11  # of a round: any fewer, and the next hand might have to take both of a nested pair
_LIKING: dict[Level, int] = {"beginner": -1, "easy": -1, "medium": 0, "hard": 1, "expert": 1}


def hands(section: CountSection, supply: Supply, dealer: Dealer) -> list[Hand]:
    """One for each of the section's puzzles."""
    names = enough_pictures(section, supply, unsuited)
    deck = {name: art_of(name, supply.assets) for name in names}
    dealt = []
    for level in supply.levels:
        fresh = dealer.freshest(deck)
        if not (section.picture or section.topic):
            fresh = _of_one_topic(fresh, DEMANDS[level].sorts, dealer)
        dealt.append(_hand([deck[name] for name in fresh], level, dealer, bool(section.picture)))
        dealer.show(art.name for art in dealt[-1])
    _report(section, supply, list(deck.values()), dealt)
    return dealt


def _of_one_topic(fresh: Sequence[str], sorts: int, dealer: Dealer) -> list[str]:
    """That with the freshest hand to give, or else the least used."""

    def wear(names: list[str]) -> tuple[int, float]:
        times = [dealer.times_shown(name) for name in names]
        return sum(times[:sorts]), sum(times) / len(times)

    topics: dict[str, list[str]] = {}
    for name in fresh:
        topics.setdefault(library.pictures()[name].folder, []).append(name)
    return min(topics.values(), key=wear)


def _hand(fresh: list[Art], level: Level, dealer: Dealer, is_listed: bool) -> Hand:
    """A nested pair is parted early in a round, so that neither has to wait past its end."""

    def nearest(art: Art) -> float:
        return min(apart(art, held) for held in hand)

    def rank(art: Art) -> tuple[int, float]:
        return dealer.times_shown(art.name), _LIKING[level] * nearest(art)

    sorts = DEMANDS[level].sorts
    hand: list[Art] = []
    rest = list(fresh)
    while rest and len(hand) < sorts:
        if not is_listed:
            rest = [art for art in rest if not any(are_nested(art, held) for held in hand)] or rest
            times = dealer.times_shown(rest[0].name)
            due = [art for art in rest if dealer.times_shown(art.name) == times]
            if len(due) - (sorts - len(hand)) < _LAST_FEW and (paired := _most_nested(due, hand)):
                hand.append(paired)
                rest.remove(paired)
                continue
        if not hand:
            hand.append(rest.pop(0))
            continue
        # A portrait of the user's is slow to make, so fewer of theirs are weighed.
        weighed = _MOST_WEIGHED // (4 if is_own(rest[0]) else 1) if _LIKING[level] else 1
        if twins := [art for art in rest[:weighed] if nearest(art) < ALIKE]:
            rest = [art for art in rest if art not in twins]
        else:
            hand.append(best := min(rest[:weighed], key=rank))
            rest.remove(best)
    return tuple(sorted(hand, key=lambda art: art.name))


def _most_nested(due: list[Art], hand: list[Art]) -> Art | None:
    def partners(art: Art) -> int:
        return sum(are_nested(art, other) for other in due)

    paired = (a for a in due if partners(a) and all(apart(a, held) >= ALIKE for held in hand))
    return max(paired, key=partners, default=None)


def _report(section: CountSection, supply: Supply, deck: list[Art], dealt: list[Hand]) -> None:
    """Of twins, of nested pairs, of too few pictures, and of listed ones that never came."""
    setting = ("picture",) if section.picture else ()
    wanted, level = max((DEMANDS[level].sorts, level) for level in supply.levels)
    most = max(map(len, dealt))
    suspects = deck[:_MOST_WEIGHED] if section.picture or most < wanted else []
    for index, art in enumerate(suspects):
        if twin := next((other for other in deck[:index] if apart(art, other) < ALIKE), None):
            reason = f"{twin.name} and {art.name} look the same in grey, or when one is turned, so "
            if section.picture and most == 1:
                raise BadSetting(
                    setting, f"{reason}a child could not count them apart. Replace one of them."
                )
            supply.warn(setting, f"{reason}they are never in one puzzle.")
    pairs = (pair for hand in dealt for pair in permutations(hand, 2) if holds(*pair))
    for outer, inner in dict.fromkeys(pairs):
        supply.warn(
            setting,
            f"a child may count the {inner.name} in each {outer.name} too, and the answer does "
            "not. Replace one of them.",
        )
    if most < wanted and not (section.picture and len(deck) == most > 1):
        supply.warn(
            setting,
            f"a counting puzzle at {level} has {wanted} sorts of picture, and these give only "
            f"{most}. Add pictures for a full one.",
        )
    shown = {art.name for hand in dealt for art in hand}
    if unused := [name for name in dict.fromkeys(section.picture) if name not in shown]:
        supply.warn(
            setting,
            f"no puzzle has a place for {', '.join(unused)}. "
            f"Ask for more puzzles, such as count: {len(dealt) + len(unused)}.",
        )
