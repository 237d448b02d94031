"""Writing an edition in the newest format, and reading one of any."""

import base64
import json
import re
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from generator.levels import LEVELS
from makebook import limits
from makebook.edition import format_1
from makebook.edition.model import Edition, Printing, Record, Settings
from makebook.edition.sealing import broken_seal, sealed
from makebook.errors import InputError, refusal
from makebook.files.json_data import canonical, typed
from makebook.files.reading import read_text
from makebook.kinds import KINDS
from makebook.version import __version__

FORMAT = 2
FILE_NAME = "edition.json"
RESTORE = "Restore it from a copy, or build the book again from its spec and seed."
_MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {1: format_1.migrate}


def to_bytes(edition: Edition, printing: Printing) -> bytes:
    head = {
        "format": FORMAT,
        "makebook": __version__,
        "name": edition.name,
        "seed": edition.seed,
        "date": edition.date,
        "refitted": edition.refitted,
        "pages": printing.pages,
        "book": asdict(edition.settings),
        "spec": edition.spec,
        "files": dict(sorted(printing.files.items())),
        "assets": {
            name: base64.b64encode(data).decode() for name, data in sorted(edition.assets.items())
        },
    }
    return sealed(head, [(_fields(record, printing), record.stored) for record in edition.records])


def _fields(record: Record, printing: Printing) -> dict[str, Any]:
    return {
        "number": record.number,
        "kind": record.kind,
        "difficulty": record.level,
        "code": record.code,
        "section": record.section,
        "part": record.part,
        "answer_page": None,
        "answer_box": None,
        **printing.places[record.number],
        "look": asdict(record.look),
        "caption": record.caption,
        "pupil": record.pupil,
    }


def read(path: Path) -> tuple[Edition, Printing]:
    document = _document(path)
    try:
        while document["format"] < FORMAT:
            document = _MIGRATIONS[document["format"]](document)
        return _edition(document), Printing(document["pages"], {}, dict(document["files"]))
    except (LookupError, TypeError, ValueError, AttributeError):
        raise refusal(
            path,
            "this edition holds something that this makebook does not know. "
            "If a newer makebook wrote it, update makebook.",
        ) from None


def _document(path: Path) -> dict[str, Any]:
    """The file's JSON, once its format is known and its checksums hold."""
    try:
        document = json.loads(read_text(path, limits.EDITION_BYTES))
    except json.JSONDecodeError as error:
        raise refusal(
            path,
            f"this is damaged, or is no edition file: it is not whole JSON. {RESTORE}",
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
        raise refusal(path, f"this edition is damaged: its list of puzzles is gone. {RESTORE}")
    if part := broken_seal(document):
        raise refusal(path, f"{part} was edited or damaged: its checksum is wrong. {RESTORE}")
    return document


def _edition(document: dict[str, Any]) -> Edition:
    settings = typed(Settings, document["book"])
    records = [_record(number, entry) for number, entry in enumerate(document["puzzles"], 1)]
    if not all(0 <= record.section < len(settings.sections) for record in records):
        raise ValueError("a puzzle is in no section")
    if not {record.pupil for record in records} <= {None, *range(len(settings.pupils))}:
        raise ValueError("a puzzle is for nobody in the class")
    if not re.fullmatch(r"[^/\\]+", name := document["name"]) or name in (".", ".."):
        raise ValueError(name)
    return Edition(
        name,
        document["seed"],
        settings,
        records,
        dict(document["spec"]),
        {name: base64.b64decode(text) for name, text in document["assets"].items()},
        document["date"],
        document["refitted"],
    )


def _record(number: int, entry: dict[str, Any]) -> Record:
    kind = KINDS[entry["kind"]]
    return Record(
        number,
        kind.name,
        LEVELS[LEVELS.index(entry["difficulty"])],
        entry["code"],
        entry["section"],
        entry["part"],
        kind.from_json(entry["data"]),
        typed(kind.look, entry["look"]),
        canonical(entry["data"]),
        entry.get("caption"),
        entry.get("pupil"),
    )
