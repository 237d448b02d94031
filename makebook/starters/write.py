"""Writing a starter spec, and beside it the schema that editors use."""

from contextlib import suppress
from pathlib import Path

from makebook.errors import BuildError, InputError, refusal
from makebook.puzzles.plan import fresh_seed
from makebook.spec import schema
from makebook.starters import PRESETS
from makebook.starters.starter import starter
from makebook.version import VERSIONS
from makebook.words import pick

_HEADER = f"""\
# yaml-language-server: $schema={schema.FILE_NAME}
# Edit this file, then build the book with:  makebook {{name}}
# To watch it change as you save:            makebook preview {{name}}
# Text with a colon or a # in it needs "straight quotes".

version: {VERSIONS[-1]}               # the way of making puzzles; keep it once the book is printed
seed: {{seed}}          # the same seed always gives the same puzzles; change it for new ones
"""


def write_starter(path: Path, preset: str) -> Path:
    try:
        name = pick(
            preset, PRESETS, {p.removeprefix("ages-"): p for p in PRESETS} | {"kids": "ages-7-9"}
        )
    except ValueError as error:
        raise refusal("--preset", str(error)) from None
    path = (
        path / "book.yaml" if path.is_dir() else path if path.suffix else path.with_suffix(".yaml")
    )
    write_spec(path, starter(name).body)
    return path


def write_spec(path: Path, body: str) -> None:
    write_new(path, headed(body, path.name, fresh_seed()))
    with suppress(InputError):  # the user has it already
        write_new(path.with_name(schema.FILE_NAME), schema.schema_text())


def headed(body: str, name: str, seed: int) -> str:
    return _HEADER.format(name=name, seed=seed) + body


def write_new(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _create(path, text)
    except FileExistsError:
        raise refusal(
            path, "this file already exists, and was left as it is. Choose another name."
        ) from None
    except OSError as error:
        raise BuildError(f"Cannot write {path}: {error.strerror}.") from None


def _create(path: Path, text: str) -> None:
    file = path.open("x", encoding="utf-8")
    try:
        with file:
            file.write(text)
    except BaseException:
        path.unlink()
        raise
