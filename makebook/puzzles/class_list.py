"""Reading a class list as schools export it."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.levels import Level
from layouts.pages.pupil import Pupil
from makebook import limits
from makebook.errors import InputError, Problem, refusal
from makebook.files.assets import Assets
from makebook.files.code_pages import as_unicode
from makebook.files.reading import read_bytes
from makebook.files.tables import Row, table_of
from makebook.spec.models import Spec
from makebook.spec.pupils import LONGEST_NAME, MOST_PUPILS, pupil_level
from makebook.spec.source import MOST_PROBLEMS, Problems
from makebook.words import clean_text

FILE_BYTES = 5 * limits.MB
# Headings, without accents, spaces or punctuation. Of two for one role, the earlier wins.
_HEADINGS = {
    "first": "preferredname knownas firstname first givenname forename legalforename prenom "
    "vorname primernombre primeironome",
    "last": "lastname last surname familyname legalsurname nomdefamille nachname familienname "
    "apellido apellidos sobrenome apelido фамилия",
    "name": "name names fullname pupilname studentname pupilsname studentsname childsname "
    "childname pupil pupils student students child learner nom eleve nombre nombrecompleto "
    "alumno nome nomecompleto aluno schuler имя фио ученик பெயர்",
    "level": "level difficulty puzzlelevel niveau nivel stufe schwierigkeit уровень நிலை",
}
_EITHER_NAME = ("name", "nom", "nombre", "nome", "имя")


@dataclass(frozen=True)
class Member:
    pupil: Pupil
    level: Level | None


def pupil_named(name: str, first: str = "", namesakes: int = 0) -> Pupil:
    return Pupil(name, first or name.partition(",")[2].strip() or name.split()[0], namesakes)


def class_of(spec: Spec, assets: Assets, warnings: Problems) -> list[Member]:
    if isinstance(spec.pupils, str):
        listed = list(_from_file(assets.path(spec.pupils, ()), warnings))
    else:
        listed = [(name, "", level) for name, level in spec.pupils]
    members, seen = [], Counter[str]()
    for name, first, level in listed:
        members.append(Member(pupil_named(name, first, seen[name]), level))
        seen[name] += 1
    if twice := [name for name, count in seen.items() if count > 1]:
        reason = "listed more than once, and each gets sheets. Add an initial to tell them apart."
        warnings.add(("pupils",), f"{', '.join(twice)}: {reason}")
    return members


def _from_file(path: Path, warnings: Problems) -> Iterator[tuple[str, str, Level | None]]:
    """The name, first name and level of each."""
    rows = _first_sheet(
        table_of(as_unicode(read_bytes(path, FILE_BYTES), path, warnings.found), path),
        path,
        warnings,
    )
    columns, body = _columns(rows, path)
    if len(body) > MOST_PUPILS:
        raise refusal(path, f"this list is over the limit of {MOST_PUPILS} pupils. Split it.")
    faults, count = [], 0
    for row in body:
        cells = {role: "".join(row.cells[at : at + 1]) for role, at in columns.items()}
        if _roles(row) == columns:  # the headings again, at the top of a printed page
            continue
        parts = (cells.get("first", ""), cells.get("last", ""))
        try:
            name = clean_text(cells.get("name") or " ".join(parts), LONGEST_NAME)
            if any(map(str.isalpha, name)):
                yield name, clean_text(parts[0], LONGEST_NAME), pupil_level(cells.get("level"))
                count += 1
            else:
                note = Problem(str(path), row.number, "this row has no name, and is skipped.")
                warnings.found.append(note)
        except ValueError as error:
            faults.append(Problem(str(path), row.number, str(error)))
    if faults:
        raise InputError(*faults[:MOST_PROBLEMS])
    if not count:
        raise refusal(path, "there is no pupil in this list. Write one name a row.")


def _first_sheet(rows: list[Row], path: Path, warnings: Problems) -> list[Row]:
    sheets = list(dict.fromkeys(row.sheet for row in rows))
    if len(sheets) < 2:
        return rows
    sheet = next((row.sheet for row in rows if _has_names(_roles(row))), sheets[0])
    note = f'only the sheet "{sheet}" is read. Give each class a file of its own.'
    warnings.found.append(Problem(str(path), None, note))
    return [row for row in rows if row.sheet == sheet]


def _columns(rows: Sequence[Row], path: Path) -> tuple[dict[str, int], Sequence[Row]]:
    """Which column has which role, and the rows under the headings."""
    headed = [(n, roles) for n, row in enumerate(rows[:20]) if _has_names(roles := _roles(row))]
    if headed:
        # A title such as "Pupils" may stand above the real headings.
        number, roles = max(headed, key=lambda found: (len(found[1]), len(rows[found[0]].cells)))
        if (number + 1, roles) in headed:
            number += 1
        return roles, rows[number + 1 :]
    widths = {len(row.cells) for row in rows}
    if widths <= {1}:
        return {"name": 0}, rows
    if widths <= {1, 2} and all(map(_is_level, (row.cells[1] for row in rows if row.cells[1:]))):
        return {"name": 0, "level": 1}, rows
    raise refusal(
        path,
        "it is not clear which column holds the names. Add a first row of headings, such as "
        "name and level, or first name and last name.",
        rows[0].number,
    )


def _roles(row: Row) -> dict[str, int]:
    words = [_bare(cell) for cell in row.cells]
    roles = {}
    for role, headings in _HEADINGS.items():
        known = [_bare(heading) for heading in headings.split()]
        if heading := next((heading for heading in known if heading in words), None):
            roles[role] = words.index(heading)
    # Beside a column of first names, "Name" or "Nom" is the family name; and the other way round.
    halves = {"first", "last"} - roles.keys()
    if len(halves) == 1 and "name" in roles and words[roles["name"]] in _EITHER_NAME:
        roles[halves.pop()] = roles.pop("name")
    return roles


def _has_names(roles: dict[str, int]) -> bool:
    return bool(roles.keys() - {"level"})


def _bare(heading: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", heading).lower()))


def _is_level(cell: str) -> bool:
    try:
        pupil_level(cell)
    except ValueError:
        return False
    return True
