"""Word searches, read again by a plain search of every square in every direction."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from generator.errors import Impossible
from generator.levels import LEVELS, level_of
from generator.outlines.mask import Mask
from generator.rng import Rng
from generator.words.letters import letters_of
from generator.words.model import Word
from generator.wordsearch import generate as making
from generator.wordsearch.generate import generate, reversed_pairs, size_for
from generator.wordsearch.model import STEPS, WordsearchOptions
from generator.wordsearch.verify import verify

ANIMALS = (
    "tiger zebra monkey giraffe elephant rabbit otter badger falcon dolphin penguin lizard beaver "
    "walrus camel donkey parrot salmon turtle weasel"
)
PETS = "cat dog bird fish horse mouse"


def asked(texts, message=None, language="en", **more):
    def word(text):
        return Word(text, letters_of(text, language))

    words = tuple(word(text.replace("_", " ")) for text in texts.split())
    return WordsearchOptions(words, language, message=message and word(message), **more)


def made(options, level="medium", seed=0):
    puzzle = generate(options, level, Rng(seed))
    verify(puzzle)
    assert [word.text for word in puzzle.words] == [word.text for word in options.words]
    return puzzle


def copies(puzzle, text):
    letters, found = letters_of(text, puzzle.language), set()
    grid = {divmod(cell, puzzle.columns): x for cell, x in enumerate(puzzle.letters)}
    for y, x in (point for point in grid if grid[point] == letters[0]):
        for across, down in STEPS.values():
            points = [(y + n * down, x + n * across) for n in range(len(letters))]
            if tuple(map(grid.get, points)) == letters:
                found.add(frozenset(y * puzzle.columns + x for y, x in points))
    return found


def steps(puzzle):
    return Counter(word.cells[1] - word.cells[0] for word in puzzle.words)


def unused(puzzle):
    used = {cell for word in puzzle.words for cell in word.cells}
    return "".join(x for cell, x in enumerate(puzzle.letters) if cell not in used)


@pytest.mark.parametrize("level", LEVELS)
def test_twenty_animals_fit_twelve_squares_each_once(level):
    for seed in range(4):
        puzzle = made(asked(ANIMALS, size=(12, 12)), level, seed)
        assert all(copies(puzzle, word.text) == {frozenset(word.cells)} for word in puzzle.words)


@pytest.mark.parametrize(("level", "count"), list(zip(LEVELS, (2, 3, 4, 6, 8))))
def test_a_level_uses_its_directions_evenly(level, count):
    for seed in range(4):
        puzzle = made(asked(ANIMALS), level, seed)
        used = steps(puzzle)
        assert len(used) == count
        assert max(used.values()) - min(used.values()) <= 1
        assert level != "beginner" or set(used) == {1, puzzle.columns}
        assert level_of(puzzle.rating) == level
        assert (puzzle.columns, puzzle.rows) == size_for(asked(ANIMALS), level)


def test_higher_levels_are_larger_and_have_more_crossings_and_near_misses():
    assert [size_for(asked(PETS), level)[0] for level in LEVELS] == [8, 10, 12, 14, 16]

    def measures(level):
        puzzle = made(asked(ANIMALS, size=(18, 18)), level)
        cells = [cell for word in puzzle.words for cell in word.cells]
        misses = sum(len(copies(puzzle, word.text[:4])) - 1 for word in puzzle.words)
        return len(cells) - len(set(cells)), misses

    crossings, misses = measures("beginner")
    assert crossings == 0 and misses <= 2  # by chance alone
    assert min(measures("expert")) >= 8


def test_a_seed_gives_one_puzzle_and_seeds_differ():
    puzzles = [made(asked(PETS), seed=seed) for seed in (1, 1, 2)]
    assert puzzles[0] == puzzles[1] != puzzles[2]


def test_the_users_directions_replace_the_levels():
    assert set(steps(made(asked(PETS, directions=("up", "left"), size=(9, 7))))) == {-1, -9}


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_short_words_and_palindromes_are_there_once(level):
    for seed in range(5):
        puzzle = made(asked("cat bat hat mat rat sat is in on up level deed"), level, seed)
        assert all(len(copies(puzzle, word.text)) == 1 for word in puzzle.words)


def test_a_word_within_another_has_a_place_of_its_own():
    for seed in range(10):
        puzzle = made(asked("cream ice_cream ten magnet", size=(8, 8)), "expert", seed)
        for short, long in (puzzle.words[:2], puzzle.words[2:]):
            assert set(short.cells).isdisjoint(long.cells)
            assert len(copies(puzzle, short.text)) == 2


def test_reverses_share_their_squares_only_where_words_may_run_backwards():
    options = asked("stop pots level dog")
    assert reversed_pairs(options) == [("stop", "pots")]
    stop, pots, *_ = made(options, "hard").words
    assert stop.cells == pots.cells[::-1]
    stop, pots, *_ = made(options, "beginner").words
    assert set(stop.cells).isdisjoint(pots.cells)


def test_a_rude_word_within_a_listed_one_is_the_only_one():
    for seed in range(5):
        puzzle = made(asked("peacock shirt hit sit cook", "Cock a doodle", size=(9, 9)), seed=seed)
        assert len(copies(puzzle, "cock")) == 1
        assert not copies(puzzle, "shit")


def test_hebrew_reads_leftwards_and_is_filled_with_its_own_letters():
    options = asked("שלום ילד ספר בית", language="he")
    puzzle = made(options, "beginner")
    assert set(steps(puzzle)) == {-1, puzzle.columns}
    assert set(puzzle.letters) == {x for word in options.words for x in word.letters}
    assert made(asked("שלום ילד ספר בית", "כל הכבוד", "he")).right_to_left


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("es", "niño árbol pingüino"),
        ("de", "Straße Bär Öl"),
        ("fr", "cœur l'été"),
        ("pl", "żółw łódź"),
        ("ru", "ёжик чай"),
        ("ta", "அம்மா பள்ளி பூனை"),
        ("el", "σκύλος γάτα"),
        ("tr", "ışık iğne"),
        ("he", "אב אבא"),
        ("en", "R2-D2 1066"),
    ],
)
def test_other_alphabets(language, texts):
    puzzle = made(asked(texts, language=language), "easy")
    for word in puzzle.words:
        assert tuple(puzzle.letters[n] for n in word.cells) == letters_of(word.text, language)


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_the_unused_letters_are_the_message_when_the_size_is_free(level):
    for seed in range(3):
        puzzle = made(asked(PETS, "Hello class, I love my cat!"), level, seed)
        assert (unused(puzzle), puzzle.message_fills) == ("HELLOCLASSILOVEMYCAT", True)
        assert len(copies(puzzle, "cat")) == 1


@pytest.mark.parametrize(("level", "count"), [("easy", 3), ("medium", 4), ("expert", 8)])
def test_a_grid_that_its_message_fills_uses_its_directions_evenly(level, count):
    puzzle = made(asked(ANIMALS, "All the animals are our friends"), level)
    assert unused(puzzle) == "ALLTHEANIMALSAREOURFRIENDS"
    assert len(used := steps(puzzle)) == count
    assert all(abs(times - 20 / count) < 2 for times in used.values())


def test_words_cross_just_enough_to_leave_a_given_size_for_the_message():
    for seed in range(4):
        options = asked(f"{PETS} cream ice_cream", "We love all our pets", size=(8, 6))
        puzzle = made(options, "hard", seed)
        assert unused(puzzle) == "WELOVEALLOURPETS"
        assert set(puzzle.words[-2].cells).isdisjoint(puzzle.words[-1].cells)


def test_filler_follows_the_message_in_a_roomy_grid():
    puzzle = made(asked(PETS, "Well done", size=(12, 12)), "expert")
    assert unused(puzzle).startswith("WELLDONE")
    assert not puzzle.message_fills


@pytest.mark.parametrize(
    "options",
    [
        asked(ANIMALS, size=(9, 9)),
        asked("hippopotamus cat", size=(8, 8)),
        asked("elephant cat", size=(12, 5), directions=("down",)),
        asked(PETS, "This message is much too long for the grid", size=(6, 6)),
        asked(ANIMALS, size=(10, 10), shape="heart"),
    ],
)
def test_a_refusal_gives_a_size_that_builds(options):
    with pytest.raises(Impossible) as refusal:
        made(options)
    assert refusal.value.option == "size"
    columns, rows = re.search(r"size: (\d+)x?(\d*)", str(refusal.value)).groups()
    for seed in range(2):
        made(replace(options, size=(int(columns), int(rows or columns))), seed=seed)


def test_a_seed_whose_search_fails_still_gets_a_puzzle(monkeypatch):
    options, unlucky, build = asked(PETS), Rng(1), making.build
    monkeypatch.setattr(making, "build", lambda *given: None if unlucky in given else build(*given))
    verify(generate(options, "easy", unlucky))


@pytest.mark.parametrize(
    ("options", "option"),
    [
        (asked(""), "words"),
        (asked("a cat"), "words"),
        (asked("ice_cream icecream"), "words"),
        (asked(PETS, "!"), "message"),
        (asked(PETS, shape="blob"), "shape"),
        (asked(PETS, size=(99, 99)), "size"),
    ],
)
def test_what_cannot_be_made_names_its_option(options, option):
    with pytest.raises(Impossible) as refusal:
        made(options)
    assert refusal.value.option == option


@pytest.mark.parametrize("shape", ["heart", "star", "circle"])
def test_a_shape_is_symmetrical_and_has_no_corners(shape):
    puzzle = made(asked(PETS, shape=shape), "beginner")
    inside = [bool(letter) for letter in puzzle.letters]
    rows = [inside[at : at + puzzle.columns] for at in range(0, len(inside), puzzle.columns)]
    assert puzzle.columns >= 15
    assert all(row == row[::-1] and any(row) for row in rows)
    assert (inside[0], inside[-1]) == (False, False)


def test_a_silhouette_loses_its_stray_squares():
    block, speck = (1 << 100) - 1, 1023 << 140
    mask = Mask(150, (block | speck,) * 10 + (block,) * 140)
    puzzle = made(asked(PETS, outline=mask, size=(15, 15)))
    assert [bool(letter) for letter in puzzle.letters] == ([True] * 10 + [False] * 5) * 15
