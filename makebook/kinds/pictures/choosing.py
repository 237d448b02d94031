"""Which pictures a section may use, and which of them each of its puzzles gets.

A kind's `suits` gives "" for a picture that it can use, or else the reason as a sentence that
follows the picture's name and a colon: "it is too thin for dots." It may raise `BadPicture`."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import islice

from generator.levels import Level
from generator.outlines.bad_picture import BadPicture
from layouts.art import library
from layouts.art.art import Art
from layouts.art.illustration import Illustration
from layouts.errors import BadSetting
from makebook.files.artwork import art_of, topic_of
from makebook.kinds.dealing import Dealer
from makebook.kinds.kind import Supply
from makebook.spec.section import KindSection

Suits = Callable[[Art], str]
MOST_IN_A_PUZZLE = 14
MOST_SUGGESTED = 4
MOST_TRIED = 30  # of the library's, to find those
MOST_VETTED = 24  # of the user's; in a larger folder, each is tried only when its turn comes


def is_own(art: Art) -> bool:
    """Whether it is the user's, which makes a variation `personal`."""
    return not isinstance(art, Illustration)


def chosen_pictures(section: KindSection, supply: Supply, suits: Suits) -> tuple[str, ...]:
    """The names that a section deals from: its `picture` list as written, or else the suitable
    ones of its topic, of the `art` folder or of the whole library."""
    if section.picture:
        for number in range(len(section.picture)):
            _check_listed(section, supply, suits, number)
        return section.picture
    deck = deck_of(section, supply)
    if not (names := tuple(name for name, art in deck.items() if not _reason(suits, art))):
        raise _none_suits(section, deck, suits)
    for name, art in deck.items():
        if is_own(art) and (reason := _reason(suits, art)):
            _warn_left_out(name, section.kind, reason, supply)
    return names


def pictures_in_line(
    section: KindSection, supply: Supply, dealer: Dealer, suits: Suits
) -> Callable[[], Iterator[str]]:
    """For a section without a `picture` list: a function that gives the suitable pictures, the
    freshest first. Those of a large folder are tried only as far as they are asked for."""
    deck = deck_of(section, supply)
    if not _is_large(deck):
        names = chosen_pictures(section, supply, suits)
        return lambda: iter(dealer.freshest(names))

    @cache
    def fits(name: str) -> bool:
        if (reason := _reason(suits, deck[name])) and is_own(deck[name]):
            _warn_left_out(name, section.kind, reason, supply)
        return not reason

    if not any(map(fits, dealer.freshest(deck))):
        raise _none_suits(section, deck, suits)
    return lambda: filter(fits, dealer.freshest(deck))


def enough_pictures(section: KindSection, supply: Supply, suits: Suits) -> tuple[str, ...]:
    """`chosen_pictures`, for puzzles that each show several. Of a large folder, only as many as
    the section can show."""
    if section.picture or not _is_large(deck_of(section, supply)):
        return chosen_pictures(section, supply, suits)
    in_line = pictures_in_line(section, supply, supply.dealer or Dealer(0, section.kind), suits)
    return tuple(islice(in_line(), MOST_IN_A_PUZZLE * len(supply.levels) or 1))


def dealt_pictures(
    section: KindSection, supply: Supply, suits: Callable[[Art, Level], str]
) -> tuple[str, ...]:
    """One name for each puzzle of a section that is `dealt_ahead`. A `picture` list is used in
    order. Otherwise none comes twice in the book's puzzles of this kind while another that suits
    the level has not come. Of the library or a large folder, only those whose turn has come are
    tried."""
    suits, dealer = cache(suits), supply.dealer
    levels = supply.levels or _usual_levels(section, supply)

    def at(level: Level) -> Suits:
        return lambda art: suits(art, level)

    def fits(level: Level, name: str, hand: tuple[str, ...]) -> bool:
        tried.add(name)
        return not _reason(at(level), deck[name])

    names: list[str] = []
    tried: set[str] = set()
    deck = {} if section.picture else deck_of(section, supply)
    for turn, level in enumerate(levels):
        if section.picture:
            names.append(section.picture[number := turn % len(section.picture)])
            if dealer:
                _check_listed(section, supply, at(level), number)
                dealer.show(names[-1:])
            else:
                supply.art(names[-1], ("picture", number))
            continue
        if dealer:
            hand = dealer.fresh_hand(deck, 1, partial(fits, level))
        else:  # only their number matters
            hand = tuple(islice((name for name in deck if fits(level, name, ())), 1))
        if not hand:
            raise _none_suits(section, deck, at(level))
        names += hand
    vetted = tried if _is_large(deck) else deck
    for name in (name for name, art in deck.items() if is_own(art) and name in vetted):
        reasons = {level: _reason(at(level), deck[name]) for level in levels}
        if unfit := [level for level, reason in reasons.items() if reason]:
            which = f"{' and '.join(unfit)} " if len(unfit) < len(reasons) else ""
            _warn_left_out(name, which + section.kind, reasons[unfit[0]], supply)
    if unused := section.picture[len(levels) :]:
        supply.warn(
            ("picture",), f"the count leaves no puzzle for {', '.join(unused)}. Raise the count."
        )
    return tuple(names)


def _usual_levels(section: KindSection, supply: Supply) -> tuple[Level, ...]:
    """One for each puzzle of a section without a `count`."""
    count = len(section.picture) or max(supply.usual_count, len(section.levels))
    return tuple(section.levels[n * len(section.levels) // count] for n in range(count))


def deck_of(section: KindSection, supply: Supply) -> dict[str, Art]:
    """A picture in the `art` folder takes the place of ours of that name."""
    topic = topic_of(section.topic, supply.assets)
    return {n: art_of(n, supply.assets) for n in (topic.pictures if topic else library.pictures())}


def _is_large(deck: dict[str, Art]) -> bool:
    return sum(map(is_own, deck.values())) > MOST_VETTED


def _reason(suits: Suits, art: Art) -> str:
    try:
        return suits(art)
    except BadPicture as fault:
        return str(fault)


def _check_listed(section: KindSection, supply: Supply, suits: Suits, number: int) -> None:
    art = supply.art(name := section.picture[number], ("picture", number))
    if reason := _reason(suits, art):
        near = library.topic(art.folder).pictures if isinstance(art, Illustration) else {}
        others = _suggested(
            [*deck_of(section, supply).values()] if not near else near.values(), suits
        )
        raise BadSetting(
            ("picture", number), f"{name} does not suit {section.kind} puzzles: {reason}{others}"
        )


def _suggested(arts: Iterable[Art], suits: Suits) -> str:
    tried = islice(dict.fromkeys([*arts, *library.pictures().values()]), MOST_TRIED)
    names = list(islice((art.name for art in tried if not _reason(suits, art)), MOST_SUGGESTED))
    return f" These would do: {', '.join(names)}." if names else ""


def _none_suits(section: KindSection, deck: dict[str, Art], suits: Suits) -> BadSetting:
    reasons = [f"{name}: {_reason(suits, art)}" for name, art in islice(deck.items(), 3)]
    others = _suggested((), suits)
    advice = f" Name others under picture.{others}" if others else ""
    return BadSetting(
        (), f"none of the pictures suits {section.kind} puzzles. {' '.join(reasons)}{advice}"
    )


def _warn_left_out(name: str, puzzles: str, reason: str, supply: Supply) -> None:
    supply.warn((), f"your picture {name} is left out of {puzzles} puzzles: {reason}")
