import io
import multiprocessing
import threading

import pytest

import makebook
from tests.books import contents

TEXT = "seed: 4\ntitle: 1984\nsections:\n- {kind: sudoku, size: 6, count: 3, per page: 2}\n"
DATA = {
    "seed": 4,
    "title": 1984,
    "sections": [{"kind": "sudoku", "size": 6, "count": 3, "Per-page": 2}],
}


def test_a_file_text_and_data_give_one_book(tmp_path):
    (tmp_path / "book.yaml").write_text(TEXT)
    specs = [tmp_path / "book.yaml", io.StringIO("\ufeff" + TEXT.replace("\n", "\r\n")), DATA]
    books = [contents(makebook.build(s, tmp_path / str(n)).pdf.parent) for n, s in enumerate(specs)]
    assert books[0] == books[1] == books[2]


@pytest.mark.parametrize(
    ("section", "path"),
    [
        ({"kind": "maze", "grid": "oval"}, ("grid",)),
        ({"kind": "maze", "gird": "hex"}, ("gird",)),
        ({"kind": "maze", "sudoku": 1}, ("sudoku",)),
        ({"mix": ["maze", {"kind": "knight", "size": 4}]}, ("mix", 1, "size")),
        ({"kind": "maze", "difficulty": ["easy", "tough"]}, ("difficulty", 1)),
        ({"kind": "maze", "image": "absent.png"}, ("image", 0)),
        ({"kind": "sudoku", "puzzles": "12.43.....2..1.3\n11.............."}, ("puzzles", 0)),
        ({"kind": "sudoku", "size": 16, "per_page": 6}, ("per_page",)),
        ({"kind": "knight", "size": 5, "style": "free", "count": 14}, ("count",)),
    ],
)
def test_a_problem_of_any_stage_carries_its_key_path(tmp_path, section, path):
    with pytest.raises(makebook.InputError) as caught:
        makebook.build({"seed": 1, "sections": ["maze", section]}, tmp_path)
    assert [problem.path for problem in caught.value.problems] == [("sections", 1, *path)]


def test_data_that_holds_itself_is_refused(tmp_path):
    endless = {}
    endless["sections"] = [endless]
    with pytest.raises(makebook.InputError, match="nested over the limit"):
        makebook.build(endless, tmp_path)


def test_progress_counts_each_step_to_its_end(tmp_path):
    steps = {}
    result = makebook.build(DATA, tmp_path, progress=lambda step, *part: steps.update({step: part}))
    assert steps["Making puzzles"] == (3, 3)
    assert steps["Drawing pages"] == (result.pages, result.pages)


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("during", ["Making puzzles", "Drawing pages"])
def test_a_cancelled_build_stops_early_and_leaves_the_earlier_book(tmp_path, jobs, during):
    makebook.build(DATA, tmp_path)
    earlier, cancel, heard = contents(tmp_path), threading.Event(), []

    def progress(step, done, total):
        if step == during:
            heard.append(done / total)
            cancel.set()

    long = {"seed": 1, "sections": [{"kind": "maze", "count": 120}]}
    with pytest.raises(makebook.Cancelled):
        makebook.build(long, tmp_path, jobs=jobs, progress=progress, cancel=cancel)
    assert max(heard) < 0.5
    assert contents(tmp_path) == earlier
    assert multiprocessing.active_children() == []
