import multiprocessing
import os

import pytest

from makebook import BuildError
from makebook.workers import Workers


def test_workers_can_be_stopped_in_the_middle_of_a_large_answer():
    for _ in range(10):
        with Workers(2) as workers:
            assert len(next(workers.map(bytes, [3_000_000] * 40, ""))) == 3_000_000
    assert multiprocessing.active_children() == []


def test_a_failure_reaches_the_caller_in_its_turn_and_spoils_no_later_work():
    with Workers(2) as workers:
        outcomes = workers.map(int, ["1", "x", *["2"] * 9], "")
        assert next(outcomes) == 1
        with pytest.raises(ValueError, match="'x'"):
            next(outcomes)
        assert list(workers.map(abs, range(-99, 0), "")) == list(range(99, 0, -1))
        with pytest.raises(BuildError, match="killed"):
            list(workers.map(os._exit, [1], ""))
