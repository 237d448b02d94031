"""Each element's properties, from its attributes, the file's style sheets and its own style.

Only plain selectors are followed. Where another matters, the proof finds the difference."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

Properties = dict[str, str]

_INHERITED = ("fill", "stroke", "color", "clip-rule", "visibility", "paint-order", "marker")
_NAME = re.compile(r"[.#]?[\w-]+")


class Sheet:
    def __init__(self, root: Element) -> None:
        css = " ".join(style.text or "" for style in root.iter("style"))
        self._rules = defaultdict[str, list[tuple[tuple[int, ...], set[str], Properties]]](list)
        for order, rule in enumerate(re.sub(r"(?s)/\*.*?(\*/|\Z)", "", css).split("}")):
            selectors, _, body = rule.partition("{")
            for selector in map(str.strip, selectors.split(",")):
                if (names := _NAME.findall(selector)) and "".join(names) == selector:
                    weight = selector.count("#"), selector.count("."), names[0][0] not in ".#"
                    self._rules[names[-1]].append(((*weight, order), set(names), _declared(body)))

    def properties(self, element: Element, parent: Properties) -> Properties:
        names = {element.tag, f"#{element.get('id')}"}
        names |= {f".{name}" for name in element.get("class", "").split()}
        rules = [rule for name in names for rule in self._rules.get(name, ()) if rule[1] <= names]
        own = {name: value.strip() for name, value in element.attrib.items()}
        for _, _, declared in sorted(rules, key=lambda rule: rule[0]):
            own |= declared
        own |= _declared(element.get("style", ""))
        inherited = {name: value for name, value in parent.items() if name.startswith(_INHERITED)}
        return inherited | {name: value for name, value in own.items() if value != "inherit"}


def _declared(body: str) -> Properties:
    pairs = (declaration.partition(":") for declaration in body.split(";"))
    return {name.strip(): value.replace("!important", "").strip() for name, _, value in pairs}
