"""Which pictures share a puzzle.

Those shown least always go first. Among equals, the first levels take the most unlike pictures and
the last levels the most alike, but never two that a child could confuse.
"""

from collections.abc import Sequence

from generator.count.levels import DEMANDS
from generator.levels import Level
from generator.outlines.portrait import ALIKE
from layouts.art import library
from layouts.art.art import Art
from layouts.errors import BadSetting
from makebook.files.artwork import art_of
from makebook.kinds.count.likeness import apart
from makebook.kinds.count.section import CountSection
from makebook.kinds.count.suiting import unsuited
from makebook.kinds.dealing import Dealer
from makebook.kinds.kind import Supply
from makebook.kinds.pictures.choosing import enough_pictures, is_own

Hand = tuple[Art, ...]

_MOST_WEIGHED = 20  # for one puzzle, while they are enough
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
        dealt.append(_hand([deck[name] for name in fresh], level, dealer))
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


def _hand(fresh: list[Art], level: Level, dealer: Dealer) -> Hand:
    def nearest(art: Art) -> float:
        return min(apart(art, held) for held in hand)

    def rank(art: Art) -> tuple[int, float]:
        return dealer.times_shown(art.name), _LIKING[level] * nearest(art)

    hand, rest = fresh[:1], fresh[1:]
    while rest and len(hand) < DEMANDS[level].sorts:
        # A portrait of the user's is slow to make, so fewer of theirs are weighed.
        weighed = _MOST_WEIGHED // (4 if is_own(rest[0]) else 1) if _LIKING[level] else 1
        if twins := [art for art in rest[:weighed] if nearest(art) < ALIKE]:
            rest = [art for art in rest if art not in twins]
        else:
            hand.append(best := min(rest[:weighed], key=rank))
            rest.remove(best)
    return tuple(sorted(hand, key=lambda art: art.name))


def _report(section: CountSection, supply: Supply, deck: list[Art], dealt: list[Hand]) -> None:
    """Of twins, of too few pictures, and of listed ones that never came."""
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
