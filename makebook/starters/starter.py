"""A starter's file: what the gallery says of it under `x-starter`, a blank line, and the spec."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from makebook.starters import FOLDER


@dataclass(frozen=True)
class Starter:
    name: str
    body: str  # the spec, with its comments
    keys: dict[str, Any]  # the same, as data
    label: str
    about: str
    shelf: str  # the heading that it stands under
    place: int  # in the gallery's order
    topical: str = ""  # its title with a {topic}, if that should change
    note: str = ""  # what the user must still make their own
    first: tuple[str | int, ...] = ()  # the key where they do that
    needs_topic: bool = False
    unfit: tuple[str, ...] = ()  # papers that it does not suit


@cache
def starter(name: str) -> Starter:
    head, _, body = (FOLDER / f"{name}.yaml").read_text("utf-8").partition("\n\n")
    said = yaml.safe_load(head)["x-starter"]
    lists = {key: tuple(said.get(key, ())) for key in ("first", "unfit")}
    return Starter(name, body, yaml.safe_load(body), **said | lists)
