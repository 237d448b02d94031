import re

import pytest

from generator.crossword.generate import WORDS_BY_LEVEL as CROSSED
from generator.wordsearch.generate import WORDS_BY_LEVEL as HIDDEN
from makebook import pipeline
from makebook.spec.load import from_data


def planned(size, section, **book):
    sections = [{"difficulty": "hard", "count": 2, **section}] * 2
    return pipeline.make_plan(
        from_data({"seed": 1, "page": {"size": size}, "sections": sections, **book})
    )


@pytest.mark.parametrize(
    ("section", "wanted"),
    [
        ({"kind": "wordsearch"}, HIDDEN["hard"]),
        ({"kind": "crossword"}, CROSSED["hard"]),
    ],
)
def test_a_page_that_cuts_our_lists_gets_one_note_a_section(section, wanted):
    plan = planned("6x9", section, theme="large-print", pupils=["Anna", "Ben"])
    assert [problem.path for problem in plan.warnings] == [("sections", 0), ("sections", 1)]
    taken = len(plan.orders[0].variation.options.pick)
    assert re.findall(r"\d+", plan.warnings[0].message) == [str(taken), str(wanted)]


@pytest.mark.parametrize("keys", [{}, {"size": 8}, {"words_each": 5}])
def test_no_note_where_the_page_is_not_the_cause(keys):
    assert planned("a4", {"kind": "wordsearch", **keys}).warnings == []


@pytest.mark.parametrize(("count", "is_warned"), [(5, False), (6, True)])
def test_a_list_that_comes_round_too_often_is_warned_of(count, is_warned):
    section = {"kind": "wordsearch", "words": ["tiger", "zebra", "otter"], "count": count}
    plan = pipeline.make_plan(from_data({"seed": 1, "sections": [section]}))
    assert ["fill 1 of these 6" in each.message for each in plan.warnings] == [True] * is_warned
