"""Which picture each nonogram gets, and at what size.

Without `size`, the dealt puzzles of a level have the first size at which one of the pictures
suits. They have another only to keep a picture from coming again, and never one too large for the
page. The user's pixel art starts at the size at which it was drawn."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from generator.levels import Level
from generator.nonogram.generate import size_for
from layouts.art.art import Art
from layouts.errors import BadSetting
from makebook.kinds.dealing import Dealer
from makebook.kinds.kind import Supply
from makebook.kinds.nonogram import notes
from makebook.kinds.nonogram.dealing import Choice, Deal, sizes_near
from makebook.kinds.nonogram.reached import is_long_shot
from makebook.kinds.nonogram.section import NonogramSection
from makebook.kinds.nonogram.suiting import SIDES, Size, advice, objection, own_level, suits
from makebook.kinds.pictures.choosing import chosen_pictures, dealt_pictures, deck_of

_LEAST_DEFAULT = 10  # squares a side, on however small a page: few pictures show in less
# The order of dealing, so that a level that most pictures reach does not use up the few of another.
_SCARCEST_FIRST: tuple[Level, ...] = ("expert", "hard", "beginner", "medium", "easy")


def pictures_for(section: NonogramSection, supply: Supply) -> list[Choice]:
    """For each puzzle. While the kind is only asked how many there are, only that counts."""
    if not (dealer := supply.dealer):
        names = dealt_pictures(section, supply, lambda art, level: "")
        return [(supply.art(name, ("picture",)), (0, 0), section.levels[0]) for name in names]
    deck, most = deck_of(section, supply), _most_squares(supply)

    def level_of(art: Art, size: Size, level: Level) -> Level:
        return level if section.difficulty else own_level(art, size, level)

    def any_suits(arts: Iterable[Art], size: Size, level: Level) -> bool:
        return any(suits(art, size, level_of(art, size, level)) for art in arts)

    @cache
    def first_size(arts: tuple[Art, ...], level: Level) -> Size:
        if section.size:
            return section.size
        sizes = _default_sizes(level, most)
        return next((size for size in sizes if any_suits(arts, size, level)), sizes[0])

    def near(size: Size) -> list[Size]:
        return [size] if section.size else sizes_near(size, most)

    def reason(art: Art, level: Level) -> str:
        size = first_size((art,), level)
        found = objection(art, size, level_of(art, size, level))
        is_named = art.name in {supply.art(name, ("picture",)).name for name in section.picture}
        return found + advice([art], size, level) if found and is_named else found

    def usual_size(level: Level) -> Size:
        size = first_size(tuple(deck.values()), level)
        arts = [deck[name] for name in dealer.freshest(deck)]
        if not any_suits(sorted(arts, key=lambda art: is_long_shot(art, size, level)), size, level):
            _offer_fix(arts, size, level, "size" if section.size else "difficulty")
            chosen_pictures(section, supply, lambda art: objection(art, size, level))
        return size

    deal = Deal(dealer, supply.setting, level_of, any_size=not section.size)
    if section.picture:
        # A dealer of its own, since the book's is told of each picture below.
        names = dealt_pictures(section, replace(supply, dealer=Dealer(0, section.kind)), reason)
        arts = [supply.art(name, ("picture",)) for name in names]
        chosen = [
            deal.next({art.name: art}, near(first_size((art,), level)), level)
            for art, level in zip(arts, supply.levels)
        ]
    else:
        hands = {}
        for level in sorted(set(supply.levels), key=_SCARCEST_FIRST.index):
            sizes, count = near(usual_size(level)), supply.levels.count(level)
            hands[level] = iter([deal.next(deck, sizes, level) for _ in range(count)])
        chosen = [next(hands[level]) for level in supply.levels]
        notes.warn_of_left_out(deal, supply)
        notes.warn_of_repeats(deal, section, supply)
    notes.warn_of_mends(dict.fromkeys(chosen), supply)
    return chosen


def _most_squares(supply: Supply) -> float:
    """Along a side, on this page. Puzzles rest on these figures, so they are frozen, and ask
    nothing of the drawing."""
    em = supply.smallest_type
    pitch = max(11.1, 1.32 * em) + 0.53 * em  # a square, and its share of the deepest clues
    return max(_LEAST_DEFAULT, min(supply.slot) / pitch) if supply.slot else max(SIDES)


def _default_sizes(level: Level, most: float) -> list[Size]:
    """The level's own and then the nearest, but first all that the page holds."""
    usual = size_for(level)
    sides = sorted(
        (*SIDES, 11, 9, 7, 6), key=lambda n: (n > most, n if n > most else abs(n - usual))
    )
    return [(side, side) for side in sides]


def _offer_fix(arts: list[Art], size: Size, level: Level, key: str) -> None:
    """Where no size or level would help, the dealing says what is wrong with the pictures."""
    if fix := advice(arts, size, level):
        where = f"at {size[0]}x{size[1]}"
        raise BadSetting(
            (key,), f"{where}, none of the pictures makes a puzzle that is {level}.{fix}"
        )
