"""Reading what `makebook puzzle` was asked for: a kind with its settings, or a code."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from makebook import api
from makebook.errors import InputError, refusal
from makebook.kinds import KINDS
from makebook.puzzles.plan import fresh_seed
from makebook.spec.mixing import kind_name
from makebook.spec.values import normal_key
from makebook.spec.yaml_reader import read_yaml
from makebook.version import VERSIONS
from makebook.words import nearest, shown

_LOOK = ("theme", "language", "colours", "fonts", "wording")  # top-level keys of a spec
_FOR_BOOKS = ("kind", "mix", "count", "title", "per_page", "answers_per_page", "caption")
_SHORTEST_CODE = 12


def asked_for(
    words: Sequence[str],
    difficulty: str | None,
    seed: str | None,
    pairs: Sequence[str],
    edition: Path | None,
) -> tuple[api.Puzzle, int | None]:
    """The puzzle, and its seed if that is a fresh one."""
    settings = _settings(pairs)
    for key, value in (("difficulty", difficulty), ("seed", seed)):
        if value is not None and settings.setdefault(key, value) is not value:
            raise refusal("", f"{key} is given both as --{key} and with --set. Keep one.")
    look = {key: settings.pop(key) for key in _LOOK if key in settings}
    if (kind := _kind(words)) is None:
        if settings or (look and edition):
            key = next(iter(settings or look))
            raise refusal(
                "",
                f"{key}: {'a code' if settings else 'the edition'} settles this. Leave it out, "
                "or name a kind for a new puzzle, as in: makebook puzzle sudoku",
            )
        return api.recreated("-".join(words), edition, look), None
    if edition:
        raise refusal("", f"--edition goes with a code. For a new {kind}, leave it out.")
    if unwanted := next((key for key in _FOR_BOOKS if key in settings), None):
        raise refusal(
            "",
            f"{unwanted}: this is for a book, and here is one {kind}. Leave it out, or start a "
            "spec with: makebook init",
        )
    fresh = fresh_seed() if settings.get("seed") is None else None
    own, version = settings.pop("seed", None), settings.pop("version", None) or VERSIONS[-1]
    section = {"kind": " ".join(words), "difficulty": "easy"} | settings
    return api.single(section, version, fresh or own, look=look), fresh


def _kind(words: Sequence[str]) -> str | None:
    """None for what looks like a code, even a mistyped one."""
    typed = " ".join(words)
    try:
        return kind_name(typed)
    except ValueError:
        hint = nearest(typed.lower(), KINDS)
    signs = re.sub(r"[-–—\s]", "", typed)
    grouped = re.fullmatch(r"(\w{4}[-–—\s]+){2,}\w{1,5}", typed)
    if grouped or (not hint and (re.search(r"\d", signs) or len(signs) >= _SHORTEST_CODE)):
        return None
    raise refusal(
        "",
        f"{shown(typed)} is not a kind of puzzle.{hint} Write one of {', '.join(KINDS)}, "
        "or the code printed under a puzzle. Other keys go after --set, as in --set size=6.",
    )


def _settings(pairs: Sequence[str]) -> dict[str, Any]:
    """A key with a dot, such as colours.accent, is one of a group."""
    settings: dict[str, Any] = {}
    for pair in pairs:
        name, _, text = (part.strip() for part in pair.partition("="))
        if not name or not text:
            raise refusal("", f"--set {shown(pair)}: write a key and its value, as in size=6.")
        *outer, key = map(normal_key, name.split(".", 1))
        group = settings.setdefault(outer[0], {}) if outer else settings
        if not isinstance(group, dict) or key in group:
            raise refusal("", f"--set {name} is given twice. Keep one.")
        group[key] = _value(name, text)
    return settings


def _value(name: str, text: str) -> Any:
    """The shell has taken any quotes, so only a list or a group is left for YAML to read: a # or
    a colon in plain text stays as typed."""
    if not text.startswith(("[", "{", '"', "'")):
        return text
    try:
        document = read_yaml(f"value: {text}", "")
        if not (problems := tuple(document.problems)):
            return document.data["value"]
    except InputError as error:
        problems = error.problems
    raise refusal("", f"--set {name}: {problems[0].message}")
