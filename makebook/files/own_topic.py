"""The topic that a folder of pictures makes, with what its topic.toml says, if it has one."""

import json
import re
import tomllib
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, get_args

from PIL import ImageColor

from generator.scenes.model import Place as Spot
from layouts.art.art import Art
from layouts.art.topic import Place, Scene, Story, Topic
from makebook.errors import refusal
from makebook.files.reading import read_text
from makebook.limits import SPEC_BYTES
from makebook.words import clean_text, nearest, pick, picture_name

TOPIC_FILE = "topic.toml"
_LISTS, _SINGLES = ("heroes", "border", "symbols"), ("piece",)
_ROLES = ("start", "goal", "outline")
_KEYS = (*_LISTS, *_SINGLES, "title", "scene", "palette", "pictures", "stories")


def stored_topic(file: Path | None, pictures: Sequence[str]) -> bytes:
    """As JSON, checked, and with every default spelt out, so that an edition never changes."""
    keys: dict[str, Any] = {
        "heroes": pictures[:5],
        "border": pictures[:4],
        "symbols": pictures,
        "title": {"en": ""},
        "scene": "meadow",
        "palette": {},
        "stories": [],
        "pictures": {name: _picture(name, {}) for name in pictures},
    }
    if file:
        try:
            written = tomllib.loads(read_text(file, SPEC_BYTES))
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise refusal(
                file, f'this is not TOML: {error}. Write lines like piece = "cat".'
            ) from None
        for key, value in written.items():
            try:
                key = key.lower()
                found = _read(key, value, pictures)
                keys[key] = keys[key] | found if key == "pictures" else found
            except ValueError as error:
                raise refusal(file, f"{key}: {error}") from None
    return json.dumps(dict.fromkeys(_SINGLES, keys["heroes"][0]) | keys).encode()


def own_topic(name: str, stored: bytes, pictures: Mapping[str, Art]) -> Topic:
    keys = json.loads(stored)
    return Topic(
        name,
        pictures,
        {picture: own["names"] for picture, own in keys["pictures"].items()},
        tuple(keys["heroes"]),
        tuple(keys["border"]),
        tuple(keys["symbols"]),
        keys["piece"],
        keys["piece"],  # no token: only the library can be drawn as lines to colour in
        tuple(Story(**story) for story in keys["stories"]),
        keys["title"],
        {picture: own["place"] for picture, own in keys["pictures"].items()},
        keys["scene"],
        keys["palette"],
        {picture: own["spot"] for picture, own in keys["pictures"].items() if "spot" in own},
        {picture: own["scale"] for picture, own in keys["pictures"].items() if "scale" in own},
    )


def _read(key: str, value: object, pictures: Sequence[str]) -> Any:
    _table({key: value}, _KEYS)
    if key in _LISTS:
        return list(dict.fromkeys(_named(name, pictures) for name in _some(value)))
    if key in _SINGLES:
        return _named(value, pictures)
    if key == "title":
        return _texts(value)
    if key == "scene":
        return pick(value, get_args(Scene))
    if key == "palette":
        roles = _table(value, ("accents", "cover", "highlight"))
        return {
            role: list(map(_colour, _some(own))) if role == "accents" else _colour(own)
            for role, own in roles.items()
        }
    if key == "pictures":
        listed = {_named(name, pictures): own for name, own in _table(value).items()}
        return {name: _picture(name, own) for name, own in listed.items()}
    return [_story(story, pictures) for story in (_some(value) if value else ())]


def _table(value: object, known: Collection[str] = ()) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError("this needs a table of keys, under a heading in square brackets.")
    for key in value:
        if known and key not in known:
            hint = nearest(key, known)
            raise ValueError(f'"{key}" is not a key here.{hint} Write one of: {", ".join(known)}.')
    return value


def _some(value: object) -> list[Any]:
    if value == []:
        raise ValueError("this list is empty. Fill it, or leave the line out.")
    return value if isinstance(value, list) else [value]


def _named(value: object, pictures: Sequence[str]) -> str:
    stem = re.sub(r"(?i)\.(svgz?|png|jpe?g|webp|gif)$", "", str(value)).replace(".", " ")
    if (name := picture_name(stem)) not in pictures:
        hint = nearest(name, pictures) or f" It has: {', '.join(pictures)}."
        raise ValueError(f'the folder has no picture "{name}".{hint}')
    return name


def _texts(value: object) -> dict[str, str]:
    """By language. The first stands for any language that is not given."""
    given = value if isinstance(value, dict) and value else {"en": value}
    texts = {language.lower(): clean_text(text, 200) for language, text in given.items()}
    return {"en": next(iter(texts.values()))} | texts


def _colour(value: object) -> str:
    try:
        return "#" + bytes(ImageColor.getrgb(str(value))[:3]).hex()
    except ValueError:
        raise ValueError(f'"{value}" is not a colour. Write one like "#1971c2".') from None


def _picture(name: str, value: object) -> dict[str, Any]:
    keys = _table(value, ("names", "place", "spot", "scale"))
    found: dict[str, Any] = {
        "names": _texts(keys["names"]) if "names" in keys else {"en": name.replace("-", " ")},
        "place": pick(keys.get("place", "ground"), get_args(Place)),
    }
    if "spot" in keys:
        found["spot"] = pick(keys["spot"], get_args(Spot))
    if "scale" in keys:
        found["scale"] = scale = keys["scale"]
        if type(scale) not in (int, float) or not 0.5 <= scale <= 2:
            raise ValueError(f"the scale of {name} must be a number from 0.5 to 2, such as 1.5.")
    return found


def _story(value: object, pictures: Sequence[str]) -> dict[str, Any]:
    keys = _table(value, wanted := (*_ROLES, "caption"))
    if missing := [key for key in wanted if key not in keys]:
        raise ValueError(f"a story has no {missing[0]}. Give each: {', '.join(wanted)}.")
    roles = {role: _named(keys[role], pictures) for role in _ROLES}
    return {**roles, "caption": _texts(keys["caption"])}
