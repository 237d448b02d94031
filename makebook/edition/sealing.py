"""The checksums of an edition file. Its values count, not how they are spaced or encoded."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from makebook.files.json_data import canonical, fingerprint


def _checksum(fields: Mapping[str, Any], data: str) -> str:
    return fingerprint((canonical(fields) + data).encode())


def _head_checksum(head: Mapping[str, Any], checksums: Sequence[str]) -> str:
    return fingerprint(canonical([head, checksums]).encode())


def sealed(head: Mapping[str, Any], puzzles: Sequence[tuple[Mapping[str, Any], str]]) -> bytes:
    """Indented for reading, but with each puzzle (its fields, and its data as canonical JSON) on
    one line."""
    checksums = [_checksum(*puzzle) for puzzle in puzzles]
    lines = ",\n".join(
        f'{json.dumps(fields)[:-1]}, "checksum": "{checksum}", "data": {data}}}'
        for (fields, data), checksum in zip(puzzles, checksums)
    )
    head = {**head, "checksum": _head_checksum(head, checksums)}
    opening = json.dumps(head, indent=1, ensure_ascii=False).removesuffix("\n}")
    return f'{opening},\n "puzzles": [\n{lines}\n ]\n}}\n'.encode()


def broken_seal(document: Mapping[str, Any]) -> str | None:
    """What has changed since it was written, if anything has."""
    checksums = []
    for number, entry in enumerate(document["puzzles"], 1):
        fields = {key: value for key, value in entry.items() if key not in ("checksum", "data")}
        checksums.append(_checksum(fields, canonical(entry.get("data"))))
        if entry.get("checksum") != checksums[-1]:
            return f"puzzle {number}"
    head = {key: value for key, value in document.items() if key not in ("checksum", "puzzles")}
    return None if document.get("checksum") == _head_checksum(head, checksums) else "this edition"
