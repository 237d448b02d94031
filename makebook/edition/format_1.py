"""Format 1 to format 2. Format 1 kept the look of each puzzle in the stored spec's sections."""

import unicodedata
from collections import Counter
from typing import Any

Json = dict[str, Any]


def migrate(document: Json) -> Json:
    spec, puzzles = document["spec"], []
    turns: Counter[tuple[int, int]] = Counter()
    for entry in document["puzzles"]:
        section, part = place = entry["section"], entry["part"]
        keys = spec["sections"][section]
        keys = keys["mix"][part] if "mix" in keys else keys
        look = _maze_look(keys, turns[place]) if entry["kind"] == "maze" else keys
        puzzles.append(entry | {"look": look})
        turns[place] += 1
    book = spec | {"fonts": {role: _font(name) for role, name in spec["fonts"].items()}}
    return document | {"format": 2, "book": book, "puzzles": puzzles}


def _font(name: str) -> str:
    """A family was stored as it was typed."""
    if not name or "." in name:
        return name
    families = {"a": "andika", "c": "charis", "n": "noto-sans"}
    return families[unicodedata.normalize("NFKC", name).lower().strip("'’")[0]]


def _maze_look(keys: Json, turn: int) -> Json:
    lists = {key: keys[key] for key in ("icons", "shape", "text", "image") if keys[key]}
    return {
        "turn": turn,
        "size": keys["size"] and keys["size"].split("x"),
        "fixed_ends": keys["ends"] not in ("suggested", "centre"),
        "min_corridor": keys["min_corridor"],
        **{key: names[turn % len(names)] for key, names in lists.items()},
    }
