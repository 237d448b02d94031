"""The bundled topics. Each is a folder here, of SVG files and one topic.toml."""

import tomllib
from functools import cache
from importlib.resources import files

from layouts.art.illustration import Illustration
from layouts.art.topic import Story, Topic


@cache
def topic_names() -> tuple[str, ...]:
    folders = (files("layouts") / "art").iterdir()
    return tuple(sorted(folder.name for folder in folders if (folder / "topic.toml").is_file()))


@cache
def pictures() -> dict[str, Illustration]:
    """Every picture of every topic. A name means one picture in the whole library."""
    found: dict[str, Illustration] = {}
    for folder in topic_names():
        names = (file.name for file in (files("layouts") / "art" / folder).iterdir())
        for name in sorted(name.removesuffix(".svg") for name in names if name.endswith(".svg")):
            if name in found:
                raise ValueError(f"{name} is a picture of both {found[name].folder} and {folder}")
            found[name] = Illustration(name, folder)
    return found


@cache
def topic(name: str) -> Topic:
    data = tomllib.loads((files("layouts") / "art" / name / "topic.toml").read_text("utf-8"))
    listed = data["pictures"]
    return Topic(
        name,
        {picture: pictures()[picture] for picture in listed},
        {picture: keys["names"] for picture, keys in listed.items()},
        tuple(data["heroes"]),
        tuple(data["border"]),
        tuple(data["symbols"]),
        data["piece"],
        data["token"],
        tuple(Story(**story) for story in data["stories"]),
        data["title"],
        {picture: keys["place"] for picture, keys in listed.items()},
        data["scene"],
        data["palette"],
        {picture: keys["spot"] for picture, keys in listed.items() if "spot" in keys},
        {picture: keys["scale"] for picture, keys in listed.items() if "scale" in keys},
    )
