"""The word-search kind."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from generator.levels import Level
from generator.outlines.plump import PictureMask
from generator.rng import Rng, digest
from generator.words.letters import letters_of
from generator.words.model import Word
from generator.wordsearch.generate import WORDS_BY_LEVEL, reversed_pairs, reverses_share_squares
from generator.wordsearch.model import Wordsearch, WordsearchOptions
from generator.wordsearch.verify import verify
from layouts.drawing import Point
from layouts.errors import BadSetting
from layouts.figures.wordsearch.figure import WordsearchFigure
from layouts.pages.pupil import asks_for_a_name
from layouts.style import Style
from makebook.files.artwork import OWN_TOPIC, art_of
from makebook.files.assets import Assets
from makebook.kinds.dealing import Dealer
from makebook.kinds.kind import Keys, Kind, Supply, Variation
from makebook.kinds.words.hands import Hand, hands
from makebook.kinds.words.shortfall import Shortfall
from makebook.kinds.wordsearch.code_table import CODES
from makebook.kinds.wordsearch.fit import Space, around_words, from_stock
from makebook.kinds.wordsearch.request import LONGEST, Request, Stock, fulfil
from makebook.kinds.wordsearch.section import WordsearchSection, written_size
from makebook.kinds.wordsearch.shapes import shape_of

_EARLY = ("beginner", "easy")
_AMPLE = (1e5, 1e5)  # a page that holds any puzzle


@dataclass(frozen=True)
class WordsearchLook:
    title: str = ""
    pool: tuple[str, ...] = ()  # the words from which the seed picked
    pictures: bool | None = None  # by default the level decides
    names: bool = False  # its words are the names of pictures


def _is_pictured(look: WordsearchLook, level: Level) -> bool:
    return look.names and look.pictures is not False and bool(look.pictures or level in _EARLY)


def _request(hand: Hand, section: WordsearchSection, turn: int) -> Request:
    source, request = hand.list, Request(directions=section.directions)
    if section.message:
        text = section.message[turn % len(section.message)]
        request = replace(request, message=Word(text, letters_of(text, source.language)))
    stock = Stock(source.name, hand.title, source.words)
    if source.source == "bundled":
        request = replace(request, lists=stock, listed=source.words)
    elif source.source == "topic" and source.name != OWN_TOPIC:
        request = replace(request, topic=stock, listed=source.words, language=source.language)
    else:
        request = replace(request, words=hand.words, title=hand.title, language=source.language)
    return _with_pick(request, section, hand.level) if section.pick else request


def _with_pick(request: Request, section: WordsearchSection, level: Level) -> Request:
    """A code's pick is one that could have been dealt. Any other is the user's own list."""
    if not (count := len(request.listed)):
        raise BadSetting(("pick",), "this is for a bundled list or topic. Remove this line.")
    if max(section.pick) > count:
        raise BadSetting(("pick",), f"this list has {count} words. Write numbers up to that.")
    request = replace(request, pick=tuple(sorted(set(section.pick))))
    size, each = section.size, section.words_each
    if size and each and not request.message and request.settled(level, size, each).pick:
        return request
    return replace(request, words=request.picked, pick=())


class WordsearchKind(Kind[WordsearchSection, Request, Wordsearch, WordsearchLook]):
    name = "wordsearch"
    aliases = ("word-search", "word-find", "wordfind", "word-hunt", "word-seek")
    section = WordsearchSection
    puzzle = Wordsearch
    look = WordsearchLook
    codes = CODES
    named_keys = ("message", "words")
    verify = staticmethod(verify)

    def variations(
        self, section: WordsearchSection, supply: Supply
    ) -> list[Variation[Request, Wordsearch]]:
        shapes = [shape_of(name, ("shape", n), supply) for n, name in enumerate(section.shape)]
        side = max(section.size) if section.size else 99

        def suits(word: Word, level: Level) -> bool:
            return len(word.letters) <= min(side, LONGEST[level] if section.message else side)

        dealt = hands(section, supply, WORDS_BY_LEVEL, pictures=bool(section.pictures), suits=suits)
        if section.pictures:
            _warn_of_unpictured(dealt, supply)
        found: list[Variation[Request, Wordsearch]] = []
        shortfall = Shortfall(section, supply)
        for turn, hand in enumerate(dealt):
            shape = shapes[turn % len(shapes)] if shapes else ""
            request = replace(_request(hand, section, turn), shape=shape, shortfall=shortfall)
            if request.message:  # the grid is cut to fit it, so the seed may not pick the words
                request = replace(request, words=request.words or hand.words)
            is_ours = isinstance(shape, str | PictureMask) and not request.words
            found.append(Variation(request, personal=not is_ours))
        for variation, level in zip(found, supply.levels):
            _warn_of_reverses(variation.options.options, level, supply)
        return found

    def sized(
        self, section: WordsearchSection, options: Request, level: Level, slot: Point, style: Style
    ) -> Request:
        request = replace(options, size=section.size, pictures=section.pictures)
        pictured = _is_pictured(self.look_of(section, request, 0), level)
        space = Space(slot, style, pictured, shared=(section.per_page or 1) > 1)
        if not request.words:
            found = from_stock(request, level, section.words_each, space)
            if found.words_each >= (section.words_each or WORDS_BY_LEVEL[level]):
                return found
            ample = from_stock(request, level, section.words_each, replace(space, slot=_AMPLE))
            return replace(found, uncut=ample.words_each)
        if (most := section.words_each) and most < len(request.words):  # a remedy is on trial
            longest = sorted(request.words, key=lambda word: -len(word.text))
            request = replace(request, words=tuple(longest[:most]))
        if section.size:
            return request
        fewest = min(3, len(request.words)) if request.stock and not most else len(request.words)
        for count in range(len(request.words), fewest - 1, -1):
            if fitted := around_words(replace(request, words=request.words[:count]), level, space):
                return replace(fitted, uncut=len(request.words))
        return request

    def deal_sized(self, options: Request, level: Level, dealer: Dealer) -> Request:
        if options.shortfall:
            options.shortfall.note(level, options.uncut, len(options.words) or options.words_each)
        return replace(options, shortfall=None).dealt(level, dealer)

    def look_of(self, section: WordsearchSection, options: Request, turn: int) -> WordsearchLook:
        words = options.words or (options.stock.words if options.stock else ())
        pool = () if options.words else tuple(word.text for word in words)
        names = any(word.picture for word in words)
        return WordsearchLook(options.heading, pool, options.pictures, names)

    def printed_texts(self, section: WordsearchSection) -> Iterator[tuple[str, str]]:
        """The words are judged one by one as they are read."""
        yield from (("message", f"{text} {text.upper()}") for text in section.message)
        if asks_for_a_name(str(section.words)):
            yield "words", "{name}"

    def generate(self, options: Request, level: Level, rng: Rng, version: int) -> Wordsearch:
        return fulfil(options, level, rng)

    def identity(self, puzzle: Wordsearch) -> int:
        return digest(puzzle.columns, puzzle.letters)

    def to_json(self, puzzle: Wordsearch) -> dict[str, Any]:
        return vars(puzzle) | {"words": [vars(word) for word in puzzle.words]}

    def figure(
        self, puzzle: Wordsearch, level: Level, look: WordsearchLook, assets: Assets
    ) -> WordsearchFigure:
        pictured = _is_pictured(look, level)
        names = [word.picture for word in puzzle.words if word.picture and pictured]
        lengths = (len(letters_of(word, puzzle.language)) for word in puzzle.message.split())
        return WordsearchFigure(
            puzzle,
            look.title,
            look.pool,
            {name: art_of(name, assets) for name in names} if pictured else None,
            tuple(filter(None, lengths)),
        )

    def remedies(
        self, section: WordsearchSection, options: Request, level: Level, zoom: float
    ) -> Iterator[Iterable[Keys]]:
        if not zoom:  # the generator's refusal names a size already
            return
        auto: Keys = {"size": "auto"} if section.size else {}
        if section.size:
            shares = (min(zoom + 0.03, 0.99) * 0.94**step for step in range(4))
            sizes = [(int(section.size[0] * n), int(section.size[1] * n)) for n in shares]
            smaller = [written_size(size) for size in dict.fromkeys(sizes) if min(size) >= 5]
            yield ({"size": size} for size in ("auto", *smaller))
        count = len(options.words) or options.words_each
        if not section.size or options.words or section.words_each:
            counts = (n for n in (30, 24, 20, 16, 12, 10, 8, 6, 4) if n < count)
            yield ({"words_each": n, **auto} for n in counts)
        if _is_pictured(self.look_of(section, options, 0), level):
            yield [{"pictures": "false"}]


def _warn_of_reverses(options: WordsearchOptions, level: Level, supply: Supply) -> None:
    for one, other in reversed_pairs(options):
        outcome = (
            "they share their squares, read from either end"
            if reverses_share_squares(options, level)
            else "each can also be read backwards on the other's squares"
        )
        supply.warn(("words",), f'"{one}" is "{other}" backwards, so {outcome}.')


def _warn_of_unpictured(dealt: list[Hand], supply: Supply) -> None:
    bare = list(dict.fromkeys(w.text for hand in dealt for w in hand.words if not w.picture))
    if bare:
        more = f" and {len(bare) - 12} more" if len(bare) > 12 else ""
        supply.warn(
            ("pictures",),
            f"there is no picture for {', '.join(bare[:12])}{more}. To add yours, name each file "
            "for its word and give their folder as art.",
        )


KIND = WordsearchKind()
