"""A spec's data as the forms see it, and what an edit should make of it."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from makebook import limits
from makebook.errors import Setting, refusal
from makebook.spec.values import normal_key
from makebook.spec.yaml_reader import TOO_DEEP, read_yaml, typed_form

OPS = ("set", "remove", "insert", "copy", "move")


@dataclass(frozen=True)
class Edit:
    op: str
    path: Setting
    value: Any = None
    to: int = 0


def data_of(text: str, file: str = "") -> dict[str, Any]:
    if not isinstance(data := read_yaml(text, file).data, dict):
        raise refusal(file, 'this is not a book. Start it with a line such as "title: Puzzles".', 1)
    return dict(_seen(data, ()))


def _seen(value: Any, path: Setting) -> Any:
    if len(path) > limits.SPEC_DEPTH:
        raise refusal("", TOO_DEEP)
    if isinstance(value, dict):
        pairs = ((_key(key, path), item) for key, item in value.items())
        return {key: _seen(item, (*path, key)) for key, item in pairs}
    if isinstance(value, list):
        return [_seen(item, (*path, place)) for place, item in enumerate(value)]
    if value is None:
        return None
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return {"kind": text} if is_section(path) else text


def is_section(path: Setting) -> bool:
    """Or a part of a mix."""
    names = [step if isinstance(step, str) else 0 for step in path]
    return names in (["sections", 0], ["sections", 0, "mix", 0])


def _key(key: str, parent: Setting) -> str:
    """The keys of a map of the user's own words stay as they were typed."""
    in_section = parent[:1] == ("sections",) and not is_section(parent)
    is_own = parent[:1] == ("wording",) or (in_section and parent[-1] != "difficulty")
    return typed_form(key) if is_own else normal_key(key)


def edit_of(sent: object) -> Edit:
    if not isinstance(sent, Mapping) or sent.get("op") not in OPS:
        raise refusal("", f"An edit needs an op, one of {', '.join(OPS)}.")
    steps, to = sent.get("path"), sent.get("to", None if sent["op"] == "move" else 0)
    if not isinstance(steps, list) or not 0 < len(steps) < limits.SPEC_DEPTH:
        raise refusal("", 'An edit needs a path, such as ["sections", 0, "count"].')
    if not _is_index(to) or not all(_is_index(s) or (s and isinstance(s, str)) for s in steps):
        raise refusal("", "A path holds keys and places in lists, which count from 0.")
    path: Setting = ()
    for step in steps:
        path = (*path, _key(step, path) if isinstance(step, str) else step)
    return Edit(sent["op"], path, _seen(sent.get("value"), path), to)


def _is_index(step: object) -> bool:
    return type(step) is int and step >= 0


def value_at(data: Any, path: Setting) -> Any:
    """None where there is none."""
    for step in path:
        if isinstance(data, dict):
            data = data.get(step)
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
        else:
            return None
    return data


def applied(data: dict[str, Any], edit: Edit) -> dict[str, Any]:
    if edit.op == "remove" and not isinstance(value_at(data, edit.path[:-1]), dict | list):
        return data
    gone = refusal("", "That item is no longer in its list. Look again, and repeat the change.")
    result = deepcopy(data)
    parent: Any = result
    for step, following in zip(edit.path, (*edit.path[1:], None)):
        room = edit.op == "insert" and following is None
        if isinstance(parent, list) != isinstance(step, int) or (
            isinstance(step, int) and step >= len(parent) + room
        ):
            raise gone
        if following is not None:
            if not isinstance(child := value_at(parent, (step,)), dict | list):
                alone = [] if child is None else [child]  # a list of one, without its brackets
                parent[step] = alone if isinstance(following, int) else {}
            parent = parent[step]
    if edit.op == "set":
        parent[step] = edit.value
    elif isinstance(parent, dict) and edit.op == "remove":
        parent.pop(step, None)
    elif not isinstance(step, int) or (edit.op == "move" and edit.to >= len(parent)):
        raise gone
    elif edit.op == "remove":
        del parent[step]
    elif edit.op == "move":
        parent.insert(edit.to, parent.pop(step))
    else:
        parent.insert(step, deepcopy(parent[step]) if edit.op == "copy" else edit.value)
    return result
