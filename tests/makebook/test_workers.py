import multiprocessing
import os
import time
from itertools import islice

import pytest

from makebook import BuildError
from makebook.workers import Workers, start_method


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


def slow_pid(number):
    time.sleep(0.02)
    return 100 // (30 - number), os.getpid()


def test_left_to_itself_this_process_takes_a_share_and_keeps_the_order(monkeypatch):
    if start_method() != "fork":
        pytest.skip("only forked workers are joined")
    monkeypatch.setattr("makebook.workers.cores", lambda: 2)
    with Workers(None) as workers:
        outcomes = workers.map(slow_pid, range(40), "")
        numbers, pids = zip(*islice(outcomes, 30))
        assert list(numbers) == [100 // (30 - number) for number in range(30)]
        assert len(set(pids[5:])) == 2 and os.getpid() in pids[5:]
        with pytest.raises(ZeroDivisionError):
            next(outcomes)
        assert multiprocessing.active_children() == []
