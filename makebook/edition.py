"""edition.json: the whole record of one printed book."""

import base64
import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.errors import BrokenPuzzle
from generator.levels import LEVELS, Level
from makebook import limits
from makebook.errors import InputError, refusal
from makebook.kinds import KINDS
from makebook.reading import read_text
from makebook.spec.mixing import parts_of
from makebook.spec.models import Spec
from makebook.version import __version__
from makebook.workers import Workers

FORMAT = 1
FILE_NAME = "edition.json"
_RESTORE = "Restore it from a copy, or build the book again from its spec and seed."


@dataclass(frozen=True)
class Record:
    number: int
    kind: str
    level: Level
    code: str
    section: int
    part: int
    puzzle: Any
    stored: str  # the puzzle as canonical JSON


@dataclass(frozen=True)
class Edition:
    """All that it takes to print the book again."""

    name: str
    spec: Spec  # with its seed
    records: Sequence[Record]
    assets: Mapping[str, bytes] = field(default_factory=dict)
    date: int | None = None  # from SOURCE_DATE_EPOCH
    refitted: bool = False  # set anew, so that per_page gave way where it no longer fitted


@dataclass(frozen=True)
class Printing:
    """What came of printing an edition."""

    pages: int
    places: Mapping[int, Mapping[str, Any]]  # by puzzle number: page, box, answer_page, answer_box
    files: Mapping[str, str]  # path from the output folder: fingerprint


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def canonical(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def _sealed(fields: Mapping[str, Any], data: str) -> tuple[str, str]:
    """A puzzle's line in the file, and its checksum. The values count, not how they are spaced."""
    checksum = fingerprint((canonical(fields) + data).encode())
    return f'{json.dumps(fields)[:-1]}, "checksum": "{checksum}", "data": {data}}}', checksum


def to_bytes(edition: Edition, printing: Printing) -> bytes:
    """Indented for reading, but with each puzzle on one line."""
    lines = [
        _sealed(
            {
                "number": record.number,
                "kind": record.kind,
                "difficulty": record.level,
                "code": record.code,
                "section": record.section,
                "part": record.part,
                "answer_page": None,
                "answer_box": None,
                **printing.places[record.number],
            },
            record.stored,
        )
        for record in edition.records
    ]
    head = {
        "format": FORMAT,
        "makebook": __version__,
        "name": edition.name,
        "seed": edition.spec.seed,
        "date": edition.date,
        "refitted": edition.refitted,
        "pages": printing.pages,
        "spec": edition.spec.model_dump(mode="json"),
        "files": dict(sorted(printing.files.items())),
        "assets": {
            name: base64.b64encode(data).decode() for name, data in sorted(edition.assets.items())
        },
    }
    head["checksum"] = fingerprint(canonical([head, [checksum for _, checksum in lines]]).encode())
    opening = json.dumps(head, indent=1, ensure_ascii=False).removesuffix("\n}")
    puzzles = ",\n".join(line for line, _ in lines)
    return f'{opening},\n "puzzles": [\n{puzzles}\n ]\n}}\n'.encode()


def read_document(path: Path) -> dict[str, Any]:
    """The file's JSON, once its format is known and its checksums hold."""
    try:
        document = json.loads(read_text(path, limits.EDITION_BYTES))
    except json.JSONDecodeError as error:
        raise refusal(
            path,
            f"this is damaged, or is no edition file: it is not whole JSON. {_RESTORE}",
            error.lineno,
        ) from None
    except InputError:
        raise
    except (RecursionError, ValueError):
        document = None
    if not isinstance(document, dict) or type(document.get("format")) is not int:
        raise refusal(
            path, f"this is not an edition file. Name the {FILE_NAME} in a book's folder."
        )
    if document["format"] > FORMAT:
        raise refusal(
            path,
            f"this edition has format {document['format']}, from a newer makebook. "
            "Update makebook.",
        )
    puzzles = document.get("puzzles")
    if not isinstance(puzzles, list) or not all(isinstance(entry, dict) for entry in puzzles):
        raise refusal(path, f"this edition is damaged: its list of puzzles is gone. {_RESTORE}")
    checksums = []
    for entry in puzzles:
        fields = {key: value for key, value in entry.items() if key not in ("checksum", "data")}
        checksums.append(_sealed(fields, canonical(entry.get("data")))[1])
    for number, (entry, checksum) in enumerate(zip(puzzles, checksums), 1):
        if entry.get("checksum") != checksum:
            raise refusal(
                path, f"puzzle {number} was edited or damaged: its checksum is wrong. {_RESTORE}"
            )
    head = {key: value for key, value in document.items() if key not in ("checksum", "puzzles")}
    if document.get("checksum") != fingerprint(canonical([head, checksums]).encode()):
        raise refusal(
            path, f"this edition was edited or damaged: its checksum is wrong. {_RESTORE}"
        )
    return document


def read(path: Path) -> tuple[Edition, Printing]:
    document = read_document(path)
    try:
        spec = Spec.model_validate(document["spec"])
        records = [
            _record(number, entry, spec) for number, entry in enumerate(document["puzzles"], 1)
        ]
        assets = {name: base64.b64decode(text) for name, text in document["assets"].items()}
        if not re.fullmatch(r"[^/\\]+", name := document["name"]) or name in (".", ".."):
            raise ValueError(name)
        edition = Edition(name, spec, records, assets, document["date"], document["refitted"])
        return edition, Printing(document["pages"], {}, dict(document["files"]))
    except (LookupError, TypeError, ValueError, AttributeError):
        raise refusal(
            path,
            "this edition holds something that this makebook does not know. "
            "If a newer makebook wrote it, update makebook.",
        ) from None


def _record(number: int, entry: dict[str, Any], spec: Spec) -> Record:
    kind = parts_of(spec.sections[entry["section"]])[entry["part"]].kind
    level, puzzle = LEVELS[LEVELS.index(entry["difficulty"])], KINDS[kind].from_json(entry["data"])
    return Record(
        number,
        kind,
        level,
        entry["code"],
        entry["section"],
        entry["part"],
        puzzle,
        canonical(entry["data"]),
    )


def _fault(record: Record) -> str | None:
    try:
        KINDS[record.kind].verify(record.puzzle)
    except BrokenPuzzle as fault:
        return f"puzzle {record.number} is wrong: {fault}. {_RESTORE}"
    return None


def verify(edition: Edition, path: Path, workers: Workers) -> None:
    if fault := next(
        filter(None, list(workers.map(_fault, edition.records, "Checking puzzles"))), None
    ):
        raise refusal(path, fault)
