from dataclasses import replace

import pytest

from generator.crossword.board import size_of
from generator.crossword.frame import fit
from generator.crossword.generate import crossable, frame_for, generate, loners
from generator.crossword.model import CrosswordOptions
from generator.crossword.verify import count_fillings, verify
from generator.crossword.weave import is_whole, wander
from generator.errors import Impossible
from generator.levels import LEVELS, level_of
from generator.rng import Rng
from generator.words.letters import letters_of
from generator.words.model import Word

ANIMALS = (
    "tiger zebra monkey giraffe elephant rabbit otter badger falcon dolphin penguin lizard beaver "
    "walrus camel donkey parrot salmon turtle weasel"
)
TWELVE = " ".join(ANIMALS.split()[:12])


def listed(text, language="en"):
    return tuple(Word(word, letters_of(word, language)) for word in text.split())


def made(words, seed=1, level="hard", **more):
    options = CrosswordOptions(words, **more)
    puzzle = generate(options, level, Rng(seed))
    verify(puzzle)
    columns, rows = frame_for(options, level)
    assert puzzle.columns <= columns and puzzle.rows <= rows
    assert sorted(entry.text for entry in puzzle.words) == sorted(word.text for word in words)
    return puzzle


def test_grids_are_compact():
    words = listed(ANIMALS)
    columns, rows = frame_for(CrosswordOptions(words), "hard")
    assert rows <= columns <= 17
    for seed in range(4):
        puzzle = made(words, seed)
        squares = sum(map(bool, puzzle.letters))
        assert squares / len(puzzle.letters) > 0.35
        assert sum(len(word.letters) for word in words) - squares >= len(words)


def test_a_class_of_thirty_gets_thirty_grids():
    assert len({made(listed(TWELVE), seed).letters for seed in range(30)}) == 30


def test_a_seed_gives_one_grid_whatever_the_order_of_the_list():
    first = made(listed(TWELVE))
    fit.cache_clear()
    assert made(listed(TWELVE)[::-1]) == first


@pytest.mark.parametrize(
    "text",
    [
        "tiger zebra",
        "antidisestablishmentarianism at in",
        "cat bat hat mat tab ham",
        "bat are ten bar ate",
        "it is to so",
        "no on of",
    ],
)
def test_short_and_awkward_lists_are_laid_for_every_seed(text):
    for seed in range(8):
        made(listed(text), seed)


def test_words_lie_side_by_side_where_nothing_else_fits():
    puzzle = made(listed("at no an to"))
    assert (puzzle.rows, puzzle.columns) == (2, 2)


def test_the_last_resort_is_whole_and_varies():
    words = tuple(word.letters for word in listed(TWELVE))
    known = fit(words)
    boards = [wander(words, known.frame, known.layout, 100, Rng(seed)) for seed in range(3)]
    assert len({frozenset(board.places) for board in boards}) == 3
    for board in boards:
        columns, rows = size_of(words, board.places)
        assert is_whole(board) and columns <= known.frame[0] and rows <= known.frame[1]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "niño árbol pingüino papá papa"),
        ("de", "Straße Löwe Bär Esel"),
        ("fr", "cœur éléphant l'école arc-en-ciel"),
        ("pl", "żółw źrebię wiewiórka pająk"),
        ("ru", "ёжик жираф попугай"),
        ("tr", "ılık İzmir kedi"),
        ("ta", "சிங்கம் மரம் குரங்கு"),
    ],
)
def test_other_languages(language, text):
    made(listed(text, language), language=language)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("tiger zebra moo", "'moo' cannot cross"),
        ("tiger zebra rat moo moon", "'moo' and 'moon' cannot cross"),
        ("cat bat hat mat", "no place was found for '.at' and '.at'"),
        ("tiger zebra a", "two squares or more. Leave out 'a'"),
    ],
)
def test_a_refusal_names_the_words_and_leaving_them_out_works(text, fault):
    words = listed(text)
    with pytest.raises(Impossible, match=fault) as refusal:
        made(words)
    named = tuple(word for word in words if f"'{word.text}'" in refusal.value.reason)
    assert named == loners(words)
    made(tuple(word for word in words if word not in named))


@pytest.mark.parametrize(
    ("text", "style", "fault"),
    [
        ("cat", "fill-in", "2 to 60 words, not 1"),
        ("cat " * 61, "fill-in", "2 to 60 words, not 61"),
        ("cat act cat", "fill-in", "List 'cat' once"),
        ("cat dog", "fill-in", "'cat' and 'dog' have no letter in common"),
        ("cat act", "clues", "no clue for 'cat', 'act'"),
        ("cat act", "pictures", "no picture for 'cat', 'act'"),
    ],
)
def test_other_refusals(text, style, fault):
    with pytest.raises(Impossible, match=fault):
        frame_for(CrosswordOptions(listed(text), style=style), "easy")


def test_a_hand_is_the_earliest_words_that_cross():
    words = listed("moo a tiger zebra giraffe rabbit")
    assert crossable(words, 3) == words[2:5]
    assert crossable(listed("cat dog"), 2) == ()
    assert len(crossable(listed("cat bat hat mat"), 4)) == 2
    hands = {crossable(listed(ANIMALS), 6, Rng(seed)) for seed in range(4)}
    assert [len(made(hand).words) for hand in hands] == [6] * 4


def test_a_fill_in_has_starters_only_where_they_are_needed():
    assert made(listed("ant bear horse rabbit")).givens == ()
    for seed in range(6):
        puzzle = made(listed("east eats seat teas sate"), seed)
        for given in puzzle.givens:
            fewer = tuple(cell for cell in puzzle.givens if cell != given)
            assert count_fillings(replace(puzzle, givens=fewer)) == 2
    assert len(made(listed("tea ten")).givens) == 1


def test_words_with_one_clue_get_a_starter_to_tell_them_apart():
    tea, ten = (replace(word, clue="It begins with T") for word in listed("tea ten"))
    assert len(made((tea, ten), style="clues").givens) == 1
    assert made((tea, replace(ten, clue="Nine and one")), style="clues").givens == ()


def test_levels_give_a_foothold():
    puzzles = {level: made(listed(TWELVE), level=level) for level in LEVELS}
    assert [level_of(puzzle.rating) for puzzle in puzzles.values()] == list(LEVELS)
    beginner, easy = puzzles["beginner"], puzzles["easy"]
    assert all(entry.cells[0] in beginner.givens for entry in beginner.words)
    assert [e.text for e in easy.words if set(e.cells) <= set(easy.givens)] == ["elephant"]
