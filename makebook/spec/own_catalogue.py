"""Reading the user's own catalogue of the fixed text, in TOML or YAML."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from layouts.text.catalogue import catalogue
from makebook.errors import Problem, Setting, refusal
from makebook.files.reading import text_of
from makebook.spec.fixed_text import read_texts, why_unknown
from makebook.spec.source import Source, together
from makebook.spec.values import normal_key
from makebook.spec.yaml_reader import TOO_DEEP, Document, read_yaml
from makebook.words import shown

_UNDETERMINED = "und"
_MOST_NAMED = 5  # keys in a warning
_START = "`makebook catalogue` writes one to start from."


@dataclass(frozen=True)
class OwnCatalogue:
    tag: str
    texts: Mapping[str, str]
    source: Source  # with the line of each (key,)
    warnings: tuple[Problem, ...]


def read_catalogue(data: bytes, file: str) -> OwnCatalogue:
    text = text_of(data, Path(file))
    if not re.search(r"^[ \t]*[^#\s]", text, re.MULTILINE):
        raise refusal(file, f"this catalogue is empty. {_START}", 1)
    document = (_read_toml if file.lower().endswith(".toml") else read_yaml)(text, file)
    source, problems = Source(file, document.lines), document.problems
    tables = dict(document.data) if isinstance(document.data, dict) else {}
    tag_key = next((key for key in tables if normal_key(key) == "language"), "language")
    typed_tag = tables.pop(tag_key, None)
    reading = read_texts(tables)
    problems += [source.problem(fault.setting, fault.reason) for fault in reading.faults]
    if not reading.places:
        problems.append(Problem(file, 1, f"this holds no key of the fixed text. {_START}"))
    try:
        tag = language_tag(typed_tag) if typed_tag else _UNDETERMINED
    except ValueError as error:
        problems.append(source.problem((tag_key,), str(error)))
    if problems:
        raise together(problems)

    def line(place: Setting) -> int | None:
        return source.problem(place, "").line

    warnings = [
        Problem(file, line(at), f"{why_unknown(at)} This line is not used.")
        for at in reading.unknown[:_MOST_NAMED]
    ]
    if rest := reading.unknown[_MOST_NAMED:]:
        message = f"more keys are unknown and not used, from this line on: {len(rest):,} in all."
        warnings.append(Problem(file, line(rest[0]), message))
    if missing := [key for key in catalogue("en") if key not in reading.texts]:
        warnings.append(Problem(file, None, _lacks(missing)))
    if not typed_tag:
        message = 'this does not name its language for the PDF. Start it as in: language = "it"'
        warnings.append(Problem(file, 1, message))
    lines: dict[Setting, int] = {(key,): line(at) or 1 for key, at in reading.places.items()}
    return OwnCatalogue(tag, reading.texts, Source(file, lines), tuple(warnings))


def language_tag(value: object) -> str:
    tag = str(value).strip().replace("_", "-")
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,4}", tag):
        raise ValueError(f"{shown(value)} is not a language tag. Write one such as it or zh-TW.")
    language, dash, rest = tag.partition("-")
    return language.lower() + dash + rest


def _lacks(missing: list[str]) -> str:
    more = f" and {len(missing) - _MOST_NAMED} more" if len(missing) > _MOST_NAMED else ""
    return (
        f"English is printed for what this lacks: {', '.join(missing[:_MOST_NAMED])}{more}. "
        "`makebook catalogue` lists all."
    )


def _read_toml(text: str, file: str) -> Document:
    try:
        return Document(tomllib.loads(text), _toml_lines(text), [])
    except RecursionError:
        raise refusal(file, TOO_DEEP) from None
    except ValueError as error:
        rows = text.rstrip("\n").split("\n")
        place = re.search(r"at line (\d+)", str(error))
        line = min(int(place[1]), len(rows)) if place else len(rows)
        raise refusal(file, _diagnose(str(error), rows[line - 1]), line) from None


def _diagnose(error: str, row: str) -> str:
    if "overwrite" in error or "twice" in error:
        return "this is set twice. Keep one."
    if re.search(r"= *[“”„‘’«]", row):
        return 'curly quotes do not count as quotes. Put the text in straight ones: "like this".'
    if re.match(r'[^"]*[\xa0\u2000-\u200b\u3000]', row):
        return "this line is spaced with a no-break space or the like. Retype its spaces."
    if "\\" in row:
        return "a \\ inside double quotes is an escape. Write \\\\, or use 'single quotes'."
    return (
        'this line is not valid TOML. Write key = "text" on one line, with straight quotes around '
        "the text and curly ones inside it."
    )


def _toml_lines(text: str) -> dict[Setting, int]:
    """The parser keeps no lines, so they are found again in text that it has accepted."""
    lines: dict[Setting, int] = {}
    table: Setting = ()
    for number, row in enumerate(text.split("\n"), 1):
        if header := re.match(r"\s*\[+([^\]]+)\]", row):
            table = _steps(header[1])
            lines.setdefault(table, number)
        elif pair := re.match(r"([^#=]+)=", row):
            place = table + _steps(pair[1])
            lines.setdefault(place[:-1], number)
            lines.setdefault(place, number)
    return lines


def _steps(dotted: str) -> Setting:
    return tuple(step.strip("\"'") for step in re.findall(r"\"[^\"]*\"|'[^']*'|[\w-]+", dotted))
