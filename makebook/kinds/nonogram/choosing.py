"""Which picture each nonogram gets, and at what size.

Without `size`, the dealt puzzles of a level have the first size at which one of the pictures
suits. Only a picture that comes again may have another, and never one too large for the page."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice

from generator.levels import Level
from generator.nonogram.generate import size_for
from layouts.art.art import Art
from layouts.errors import BadSetting
from makebook.kinds.dealing import Dealer
from makebook.kinds.kind import Supply
from makebook.kinds.nonogram.reached import is_long_shot
from makebook.kinds.nonogram.repeats import sizes_near, unspent
from makebook.kinds.nonogram.section import NonogramSection
from makebook.kinds.nonogram.suiting import SIDES, Size, advice, objection, own_level, suits
from makebook.kinds.pictures.choosing import dealt_pictures, deck_of

_LEAST_DEFAULT = 10  # squares a side, on however small a page: few pictures show in less


def pictures_for(section: NonogramSection, supply: Supply) -> list[tuple[Art, Size, Level]]:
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
        return next((s for s in sizes if any_suits(arts, s, level)), sizes[0])

    def size_of(art: Art, level: Level) -> Size:
        return first_size((art,), level) if section.picture else dealt_sizes[level]

    def likelier(level: Level) -> list[Art]:
        """Those that have not been dealt come first."""
        arts = (deck[name] for name in dealer.freshest(deck))
        return [art for art in arts if not is_long_shot(art, dealt_sizes[level], level)]

    @cache
    def has_enough_likelier(level: Level) -> bool:
        needed = supply.levels.count(level)
        fitting = (art for art in likelier(level) if suits(art, dealt_sizes[level], level))
        return len([*islice(fitting, needed)]) == needed

    def reason(art: Art, level: Level) -> str:
        size = size_of(art, level)
        if not named and is_long_shot(art, size, level) and has_enough_likelier(level):
            return "likelier pictures come first."
        found = objection(art, size, level_of(art, size, level))
        return found + advice([art], size, level) if found and art.name in named else found

    named = {supply.art(name, ("picture", n)).name for n, name in enumerate(section.picture)}
    levels = () if named else dict.fromkeys(supply.levels)
    dealt_sizes = {level: first_size(tuple(deck.values()), level) for level in levels}
    for level, size in dealt_sizes.items():
        if not any_suits([*likelier(level), *deck.values()], size, level):
            _offer_fix([*deck.values()], size, level, "size" if section.size else "difficulty")
    chosen = []
    for name, level in zip(dealt_pictures(section, supply, reason), supply.levels):
        size = size_of(art := supply.art(name, ("picture",)), level)
        sizes = [size] if section.size else sizes_near(size, most)
        arts = _in_turn(art, {} if named else deck, dealer)
        chosen.append(unspent(arts, sizes, level, dealer, level_of))
    return chosen


def _in_turn(dealt: Art, deck: dict[str, Art], dealer: Dealer) -> Iterator[Art]:
    """The picture that was dealt, and then those that could take its place."""
    yield dealt
    for name in dealer.freshest(deck):
        dealer.show([name])
        yield deck[name]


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
