"""What a child meets in a mixed book: lessons in their place, fresh words, and clear grids."""

from dataclasses import replace

import pytest

import makebook
from layouts.figures.crossword.examples import example_of
from layouts.figures.crossword.grid import enclosed
from tests.books import Book

OMIT = ["title", "imprint", "progress", "certificate", "notes", "answers"]


def built(tmp_path, section):
    spec = {"seed": 1, "topic": "christmas", "omit": OMIT, "sections": [section]}
    return Book(makebook.build(spec, tmp_path))


def words_of(book):
    return [word["text"] for puzzle in book.puzzles for word in puzzle["data"]["words"]]


@pytest.mark.parametrize("source", [{}, {"lists": "baking"}])
def test_word_searches_do_not_repeat_words_while_others_wait(tmp_path, source):
    keys = {"kind": "wordsearch", "count": 2, "difficulty": "easy", "words_each": 6}
    book = built(tmp_path, keys | source)
    assert len(set(words_of(book))) == 12
    text = book.text(book.puzzles[1]["page"])
    assert "Find every word" in text
    assert "Christmas 2" not in text


def test_first_picture_crosswords_have_short_words(tmp_path):
    book = built(tmp_path, {"kind": "crossword", "count": 4, "difficulty": "beginner"})
    assert max(len(word.replace(" ", "")) for word in words_of(book)) <= 9


def test_each_lesson_of_a_mix_comes_just_before_its_first_puzzle(tmp_path):
    mix = {"title": "Games", "mix": ["maze", "sudoku"], "count": 4, "per_page": 1}
    book = built(tmp_path, mix)
    maze, sudoku = (puzzle["page"] for puzzle in book.puzzles[:2])
    assert "How to play: Mazes" in book.text(maze - 1)
    assert "How to play: Sudoku" in book.text(maze + 1)
    assert sudoku > maze + 1
    assert any("Puzzles 1–4" in book.text(page) for page in range(1, maze))


def test_only_gaps_that_words_enclose_are_shaded():
    def grid(*rows):
        letters = tuple(sign.strip(".") for sign in "".join(rows))
        return replace(example_of("en", "clues")[0], rows=3, columns=4, letters=letters)

    assert enclosed(grid("ABCD", "E..F", "GHI.")) == [5, 6]
    assert enclosed(grid("ABCD", "E...", "GHI.")) == []
