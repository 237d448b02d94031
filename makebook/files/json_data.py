"""Frozen dataclasses from JSON, and JSON in one spelling."""

import hashlib
import json
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


@cache
def _adapter(model: Any) -> TypeAdapter[Any]:
    return TypeAdapter(model)


def typed(model: type[T], data: object) -> T:
    """With every type checked. Keys that the dataclass lacks are passed over."""
    value: T = _adapter(model).validate_python(data)  # type: ignore[arg-type]
    return value


def canonical(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
