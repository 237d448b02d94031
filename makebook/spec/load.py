"""From a file, text or data to a `Spec`, or to all that is wrong with it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from makebook import limits
from makebook.errors import InputError, refusal
from makebook.files.reading import plain_text, read_text
from makebook.spec.models import Spec, seed_of, version_of
from makebook.spec.source import Source, together
from makebook.spec.validation import validate
from makebook.spec.wording import wording_lines
from makebook.spec.yaml_reader import TOO_DEEP, Key, read_yaml, typed_form

DEFAULT_NAME = "book"


@dataclass(frozen=True)
class LoadedSpec:
    spec: Spec
    source: Source
    name: str = DEFAULT_NAME  # of the book's files
    folder: Path = Path()  # that its paths start from


def from_file(path: Path) -> LoadedSpec:
    return from_text(read_text(path, limits.SPEC_BYTES), path)


def from_text(text: str, path: Path = Path(f"{DEFAULT_NAME}.yaml")) -> LoadedSpec:
    """As if it were saved at `path`."""
    if len(text) > limits.SPEC_BYTES:
        raise refusal(path, f"this is over the limit of {limits.SPEC_BYTES // limits.MB} MB.")
    document = read_yaml(plain_text(text), str(path))
    source = Source(str(path), document.lines | wording_lines(document.lines))
    try:
        spec = validate(source, Spec, document.data)
    except InputError as error:
        explained = {problem.line for problem in document.problems}
        raise together(
            document.problems + [p for p in error.problems if p.line not in explained]
        ) from None
    if document.problems:
        raise together(document.problems)
    return LoadedSpec(spec, source, path.stem.strip(". ") or DEFAULT_NAME, path.parent)


def from_data(data: Mapping[str, Any]) -> LoadedSpec:
    return LoadedSpec(validate(Source(), Spec, _as_if_read(data, 1)), Source())


def _as_if_read(value: Any, depth: int) -> Any:
    if depth > limits.SPEC_DEPTH:
        raise refusal("", TOO_DEEP)
    if isinstance(value, Mapping):
        group = {Key(typed_form(key)): _as_if_read(item, depth + 1) for key, item in value.items()}
        if len(group) < len(value):
            raise refusal(
                "", f"one of the keys {', '.join(map(str, value))} is repeated. Keep one."
            )
        return group
    if isinstance(value, list | tuple):
        return [_as_if_read(item, depth + 1) for item in value]
    return fspath(value) if isinstance(value, PathLike) else value


def overridden(loaded: LoadedSpec, seed: object = None, version: object = None) -> LoadedSpec:
    """With the seed and version that a caller gave in place of the spec's."""
    changes: dict[str, object] = {}
    for key, value, read in (("seed", seed, seed_of), ("version", version, version_of)):
        if value is not None:
            try:
                changes[key] = read(value)
            except ValueError as error:
                raise InputError(Source().problem((key,), str(error))) from None
    lines = {at: line for at, line in loaded.source.lines.items() if not changes.keys() & at[:1]}
    spec, source = loaded.spec.model_copy(update=changes), replace(loaded.source, lines=lines)
    return replace(loaded, spec=spec, source=source)
