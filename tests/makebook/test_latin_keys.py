"""`operations` and `size`, as people write them."""

import pytest

from makebook.kinds.calcudoku.operations import read_operations
from makebook.spec.yaml_reader import read_yaml

WRITTEN = {
    "+": ["[+]", "+", "Addition only", "[plus, +]"],
    "-": ["-", "[-]", "−", "take away", "\n  - -"],
    "*": ["*", "[*]", "X", "times", "\n  - *"],
    "/": ["[:]", "÷", "divided by"],
    "+-": ["[+, -]", "[ - , + ]", '"+-"', "add/subtract", "plus and minus"],
    "*/": ["[* /]", "*, /", '"x:"', "[×, ÷]"],
    "+-*/": ["[+, -, *, /]", "[+,-,*,/]  # four", "+ - * /", "all"],
}


@pytest.mark.parametrize("meant", WRITTEN)
def test_operations_are_read_as_meant(meant):
    for written in WRITTEN[meant]:
        document = read_yaml(f"operations: {written}\nsize: 4\n", "book.yaml")
        assert read_operations(document.data["operations"]) == tuple(meant), written
        assert document.lines["size",] == 2 + written.count("\n")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("operations: [+, mutliply]", "multiply"),
        ("operations: [+, ^]", "is not an operation"),
        ("operations: []", "names no operation"),
        ("size: 4x5", "the grid is a square"),
        ("size: 10", "from 3 to 9"),
    ],
)
def test_a_bad_key_is_refused_at_its_line(refused, keys, cause):
    (problem,) = refused(f"sections:\n- kind: calcudoku\n  {keys}\n")
    assert problem.line == 3
    assert cause in problem.message


@pytest.mark.parametrize("kind", ["calcudoku", "futoshiki"])
def test_a_grid_too_large_for_its_page_is_offered_a_size_that_works(build, refused, kind):
    spec = f"theme: large-print\npage: {{size: 5x8}}\nsections:\n- kind: {kind}\n  count: 1\n  "
    (problem,) = refused(spec + "size: 9")
    offer = problem.message.rpartition("Write ")[2].rstrip(".")
    assert offer.startswith("size: ")
    assert build(spec + offer).data[0]["size"] == int(offer[-1])
