import random
from pathlib import Path

import pytest

from makebook.errors import InputError
from makebook.studio.document.data import applied, data_of, edit_of
from makebook.studio.document.rewriting import edited, edited_for_all

ROOT = Path(__file__).parents[2]
SPECS = sorted([*ROOT.glob("config/*.yaml"), *ROOT.glob("makebook/starters/*.yaml")])
TEXTS = ["No", "007", "a: b", "# x", "one\ntwo", "one\n\n two\n", " pad ", "", "~", "it's", "“q”"]
TEXTS += [
    "a, b",
    "*",
    "- x",
    "\t\x07",
    "\xa0x\n\xa0y",
    "x\n\n",
    "தமிழ் 🎉",
    "a\u2028b",
    "{name}",
    "\\",
]
VALUES = [*TEXTS, 3, True, None, [], {}, ["a", "b, c"], {"easy": 2, "hard": [1, {"x": "y\nz"}]}]
SHARED = """\
x-base: &base
  kind: maze   # shared
  count: &n 2
x-levels: &levels [easy, hard]
sections:
- &first
  <<: *base
  difficulty: *levels
- *first
- {<<: [*first, *base], count: *n, title: }
- maze  # bare
- kind: [maze, sudoku]
  signs: [+, *]
  caption: >
    folded
    text
  words: [
    a,  # one
    b
  ]
  holes:
    - - 1
      - 2"""
BOOK = """\
Title: 'Old'     # on the cover
sections:
  # about mazes
  - kind: maze   # first
    Per-Page: 2
    # count: 9

  # about sudoku
  - {kind: sudoku, size: 6}
# the end
"""
MAZES = BOOK[BOOK.index("  # about m") : BOOK.index("\n  # about s")]
SUDOKU = BOOK[BOOK.index("  # about s") : BOOK.index("# the end")]


def after(text, op, *path, **more):
    return edited(text, edit_of({"op": op, "path": list(path), **more}))


def paths(data, path=()):
    steps = data.items() if isinstance(data, dict) else enumerate(data)
    for step, item in steps:
        yield (*path, step), data
        if isinstance(item, dict | list):
            yield from paths(item, (*path, step))


def random_edit(rng, data):
    path, parent = rng.choice(list(paths(data)))
    if isinstance(parent, list):
        op = rng.choice(["set", "remove", "insert", "copy", "move"])
    else:
        op = rng.choice(["set", "set", "remove"] if len(data) > 1 else ["set"])
        path = (*path[:-1], rng.choice([path[-1], path[-1], "extra"]))
    sent = {"op": op, "path": list(path), "value": rng.choice(VALUES)}
    return edit_of(sent | {"to": rng.randrange(len(parent))})


@pytest.mark.parametrize("seed", range(len(SPECS) + 20))
def test_random_edits_read_back_as_meant(seed):
    rng = random.Random(seed)
    text = SPECS[seed].read_text("utf-8") if seed < len(SPECS) else SHARED
    for _ in range(12):
        edit = random_edit(rng, before := data_of(text))
        text = edited(text, edit)
        assert data_of(text) == applied(before, edit)


@pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.name)
def test_one_value_changes_one_line_and_keeps_its_comment(spec):
    text = spec.read_text("utf-8")
    short = [
        path
        for path, parent in paths(data_of(text))
        if isinstance(value := parent[path[-1]], str)
        and value.isalnum()
        and "words" not in str(path)
    ]
    for path in random.Random(1).sample(short, min(6, len(short))):
        rows = zip(text.split("\n"), after(text, "set", *path, value="z").split("\n"), strict=True)
        [(old, new)] = [pair for pair in rows if pair[0] != pair[1]]
        assert old.partition(" # ")[2] == new.partition(" # ")[2]


def test_spelling_quotes_and_alignment_stay():
    assert after(BOOK, "set", "title", value="It's") == BOOK.replace("'Old'  ", "'It''s'")
    assert after(BOOK, "set", "sections", 0, "per_page", value=4) == BOOK.replace("e: 2", "e: 4")
    assert after(BOOK, "set", "sections", 1, "count", value=4) == BOOK.replace("6}", "6, count: 4}")
    assert (
        after("colors: {}\n", "set", "colours", "ink", value="#123") == 'colors:\n  ink: "#123"\n'
    )


def test_a_section_takes_its_own_comments():
    both = f"{MAZES}\n{SUDOKU}"
    assert after(BOOK, "move", "sections", 0, to=1) == BOOK.replace(both, f"{SUDOKU}\n{MAZES}")
    assert after(BOOK, "copy", "sections", 0) == BOOK.replace(both, f"{MAZES}\n{both}")
    assert after(BOOK, "remove", "sections", 0) == BOOK.replace(both, SUDOKU)
    assert after(BOOK, "remove", "sections", 1) == BOOK.replace(both, MAZES)


def test_a_merge_is_overridden_and_not_changed():
    text = "x-a: &a {kind: maze, count: 2}\nsections:\n  - <<: *a\n  - <<: *a\n"
    assert after(text, "set", "sections", 1, "count", value=5) == text + "    count: 5\n"


def test_a_bare_section_grows_keys():
    text = after("sections:\n  - maze  # mine\n", "set", "sections", 0, "count", value=2)
    assert text == "sections:\n  - kind: maze  # mine\n    count: 2\n"


def test_own_words_keep_their_spelling_and_counts_their_order():
    words = {"Ice cream": "Cold", "color": "Hue"}
    text = after(BOOK, "set", "sections", 0, "words", value=words)
    assert data_of(text)["sections"][0]["words"] == words
    for counts in ({"hard": 1}, {"easy": 2, "hard": 1}):
        text = after(text, "set", "sections", 0, "difficulty", value=counts)
    assert "difficulty: {easy: 2, hard: 1}" in text


@pytest.mark.parametrize("value", [{"a": "1", "A": "2"}, {"<<": "x"}])
def test_what_would_not_read_back_is_refused(value):
    with pytest.raises(InputError, match="could not be saved"):
        after(BOOK, "set", "sections", 0, "words", value=value)


@pytest.mark.parametrize("section", [0, 1])
def test_words_that_two_sections_share_are_changed_in_both(section):
    text = (ROOT / "makebook/starters/spelling-list.yaml").read_text("utf-8")
    for words in ("1. cat\n2. goat", "toad", "cat\nrat\n", ["one", "two"]):
        edit = edit_of({"op": "set", "path": ["sections", section, "words"], "value": words})
        text = edited_for_all(text, edit)
        assert [each["words"] for each in data_of(text)["sections"]] == [words, words]
        assert (text.count("&words"), text.count("*words")) == (1, 2)
