"""The kinds of value that a spec holds, each read as generously as is safe."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetJsonSchemaHandler,
    PlainSerializer,
    WithJsonSchema,
    model_validator,
)

from makebook.limits import LONGEST_LIST
from makebook.spec.asking import Ask
from makebook.words import clean_text, pick, shown

TIMES = r"\s*(?:[x×х*]|by)\s*"
SCALAR = ["string", "number", "boolean"]  # an editor reads `title: 1984` as a number


def normal_key(key: str) -> str:
    return re.sub(r"[-\s]+", "_", key.strip().lower()).replace("color", "colour")


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, data: Any) -> Any:
        """A key without a value is as good as absent, and x- keys are the user's own."""
        if not isinstance(data, dict):
            return data
        return {k: v for k, v in data.items() if v is not None and not str(k).startswith("x_")}


def reads(parse: Callable[[Any], Any], schema: dict[str, Any]) -> tuple[Any, Any]:
    return BeforeValidator(parse), WithJsonSchema(schema)


def choice(choices: Sequence[str], **aliases: str) -> tuple[Any, Any]:
    spelled = {alias.replace("_", "-"): name for alias, name in aliases.items()}
    return reads(lambda value: pick(value, choices, spelled), {"enum": list(choices)})


def integer(value: object, low: int, high: int) -> int:
    match = re.fullmatch(r"([-+]?\d{1,12})(\.0+)?", str(value).strip())
    if not match or re.fullmatch(r"\d{1,3}\.000", match[0]):  # 1.000 is a thousand to many
        raise ValueError(f"{shown(value)} is not a whole number. Write one from {low} to {high}.")
    if not low <= int(match[1]) <= high:
        raise ValueError(f"{match[1]} is past the limit. Write a number from {low} to {high}.")
    return int(match[1])


def whole(low: int, high: int) -> tuple[Any, Any]:
    schema = {"type": "integer", "minimum": low, "maximum": high}
    return reads(lambda value: integer(value, low, high), schema)


def measure(low: float, high: float, unit: str = "") -> tuple[Any, ...]:
    def parse(value: object) -> float:
        digits = str(value).lower().removesuffix(unit).strip().replace(",", ".")
        if not re.fullmatch(r"\d*\.?\d+", digits) or not low <= float(digits) <= high:
            raise ValueError(
                f"{shown(value)} will not do. Write a number from {low} to {high}{unit}."
            )
        return round(float(digits), 3)

    takes = f"a number from {low} to {high}{unit}"
    return *reads(parse, {"type": ["number", "string"]}), Ask(takes=takes)


def text(longest: int, lines: bool = False) -> tuple[Any, ...]:
    read = reads(lambda value: clean_text(value, longest, lines), {"type": SCALAR})
    takes = f"text, up to {longest:,} characters"
    return *read, Ask(takes=takes, control="text") if lines else Ask(takes=takes)


def _switch(value: object) -> bool:
    word = str(value).strip().lower()
    if word not in ("true", "yes", "on", "y", "1", "false", "no", "off", "n", "0"):
        raise ValueError(f"{shown(value)} is not a yes or a no. Write true or false.")
    return word in ("true", "yes", "on", "y", "1")


def dimensions(value: object, low: int, high: int) -> tuple[int, int]:
    parts = value if isinstance(value, list | tuple) else re.split(TIMES, str(value).lower())
    if len(parts) not in (1, 2) or not all(str(part).strip().isdecimal() for part in parts):
        raise ValueError(
            f"{shown(value)} is not a size. Write one number, or columns by rows such as 8x10."
        )
    return integer(parts[0], low, high), integer(parts[-1], low, high)


def size(low: int, high: int) -> tuple[Any, ...]:
    schema = {"type": ["integer", "string", "array"], "examples": [8, "8x10"]}
    written = PlainSerializer(lambda pair: f"{pair[0]}x{pair[1]}")
    ask = Ask(control="line", takes=f"a size, {low} to {high} a side")
    return *reads(lambda value: dimensions(value, low, high), schema), written, ask


def cell(value: object) -> tuple[int, int]:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError(f"{shown(value)} is not a cell. Write [row, column], counted from [0, 0].")
    return integer(value[0], 0, 9999), integer(value[1], 0, 9999)


class _OneOrMany(BeforeValidator):
    def __get_pydantic_json_schema__(
        self, core: Any, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        listed = handler(core)
        return {"anyOf": [listed["items"], listed]}


def _listed(value: object) -> Sequence[object]:
    if isinstance(value, list) and len(value) > LONGEST_LIST:
        raise ValueError(f"this list is over the limit of {LONGEST_LIST:,} items. Shorten it.")
    return value if isinstance(value, list | tuple) else [value]


def listed_words(value: object) -> Sequence[object]:
    return value.split(",") if isinstance(value, str) else _listed(value)


ONE_OR_MANY = _OneOrMany(_listed)
ONE_OR_MANY_WORDS = _OneOrMany(listed_words)  # also "easy, medium" without the brackets

Switch = Annotated[bool, BeforeValidator(_switch)]
Line = Annotated[str, *text(200)]
FileName = Annotated[
    str, *reads(lambda value: clean_text(value, 1000) and str(value).strip(), {"type": "string"})
]
