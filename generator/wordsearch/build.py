"""One try at a word search of a given size."""

from generator.levels import Level, banded_rating
from generator.rng import Rng
from generator.words.filler import filler_weights
from generator.wordsearch.board import Board, Letters
from generator.wordsearch.fill import add_decoys, add_filler
from generator.wordsearch.levels import GRADES, directions_for, reads_leftwards, two_way
from generator.wordsearch.model import STEPS, Direction, Hidden, Wordsearch, WordsearchOptions
from generator.wordsearch.pack import Packer
from generator.wordsearch.place import Piece, Placer
from generator.wordsearch.shapes import outline_of, squares
from generator.wordsearch.strays import strays, watched

BUDGET = 4000  # words laid
PACKING_BUDGET = 1500  # rounds
CHECK_COST = 3  # in those steps, of a look for strays
DENSE = 0.75  # letters for each square, above which every word seeks to cross
MOST_SAVED = 0.25  # of the words' letters: crossings never save more
TYPICAL_WORK = 1000


def build(
    options: WordsearchOptions, level: Level, size: tuple[int, int], rng: Rng, budget: int = BUDGET
) -> Wordsearch | None:
    grade, directions = GRADES[level], directions_for(options, level)
    board = Board(size[0], squares(outline_of(options), *size))
    words = [word.letters for word in options.words]
    message = options.message.letters if options.message else ()
    pieces = _pieces(words, directions, board.stride)
    total, area = sum(len(piece.letters) for piece in pieces), board.inside.bit_count()
    excess = total + len(message) - area
    if excess > MOST_SAVED * total or not all(
        any(board.starts(len(piece.letters), step) for step in piece.steps) for piece in pieces
    ):
        return None
    crossing = 1 if total + len(message) > DENSE * area else grade.crossing
    placer: Placer | Packer
    if message and excess >= 0:
        placer, budget = Packer(board, pieces, excess, rng), min(budget, PACKING_BUDGET)
    else:
        placer = Placer(board, pieces, crossing, rng)
    listed, leftwards = watched(words), reads_leftwards(options)
    while placer.settle(budget):
        letters, unused = board.letters.copy(), board.unused(leftwards)
        for cell, letter in zip(unused, message):
            letters[cell] = letter
        placer.spent += CHECK_COST
        if runs := strays(board, letters, listed):
            placer.break_up(runs)
            continue
        free, steps = unused[len(message) :], _steps(directions, board.stride)
        decoys = add_decoys(board, letters, words, steps, round(grade.decoys * len(words)), rng)
        weights = filler_weights(options.language, options.words)
        if not add_filler(board, letters, free, listed, weights, rng):
            placer.spent += BUDGET // 4
            placer.dislodge(rng.below(len(pieces)))
            continue
        places = {pieces[number].letters: cells for number, (cells, _) in board.places.items()}
        crossings = total - board.used.bit_count()
        work = area * len(directions) + 20 * (len(words) + len(decoys)) + 10 * crossings
        return Wordsearch(
            rows=size[1],
            columns=size[0],
            letters=tuple(x for cell, x in enumerate(letters, 1) if cell % board.stride),
            words=tuple(
                Hidden(word.text, _cells(word.letters, places, board.stride), word.picture)
                for word in options.words
            ),
            directions=directions,
            rating=banded_rating(level, work, TYPICAL_WORK),
            language=options.language,
            message=options.message.text if options.message else "",
            message_cells=tuple(cell - cell // board.stride for cell in unused[: len(message)]),
            message_fills=bool(message) and not free,
            right_to_left=leftwards,
            listed=tuple(word.text for word in options.words),
        )
    return None


def letters_to_lay(options: WordsearchOptions, level: Level) -> int:
    words = [word.letters for word in options.words]
    return sum(len(piece.letters) for piece in _pieces(words, directions_for(options, level), 3))


def _steps(directions: tuple[Direction, ...], stride: int) -> tuple[int, ...]:
    return tuple(STEPS[name][0] + STEPS[name][1] * stride for name in directions)


def _pieces(words: list[Letters], directions: tuple[Direction, ...], stride: int) -> list[Piece]:
    """A word and its reverse are one piece where the directions allow, so each is there once."""
    steps, both_ways = _steps(directions, stride), _steps(two_way(directions), stride)
    kept: dict[Letters, tuple[int, ...]] = {}
    for word in words:
        if both_ways and word[::-1] in kept:
            kept[word[::-1]] = both_ways
        else:
            kept[word] = steps
    spelt = [f" {' '.join(word)} " for word in kept]
    either = [f" {' '.join(word)} | {' '.join(word[::-1])} " for word in kept]
    joined = "|".join(either)
    inner = [(b, y) for b, y in enumerate(spelt) if joined.count(y) > 1]
    holds = [(a, b) for b, y in inner for a, x in enumerate(either) if a != b and y in x]
    return [
        Piece(word, its_steps, tuple(a + b - n for a, b in holds if n in (a, b)))
        for n, (word, its_steps) in enumerate(kept.items())
    ]


def _cells(word: Letters, places: dict[Letters, range], stride: int) -> tuple[int, ...]:
    cells = places[word] if word in places else places[word[::-1]][::-1]
    return tuple(cell - cell // stride for cell in cells)
