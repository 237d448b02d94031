"""Loading a kind when it is first asked for, so that a book pays only for those that it has."""

from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module

from makebook.kinds.kind import AnyKind


class Registry(Mapping[str, AnyKind]):
    """By name, which is also the name of the kind's folder."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._loaded: dict[str, AnyKind] = {}

    def __getitem__(self, name: str) -> AnyKind:
        if name not in self._loaded and name in self._names:
            self._loaded[name] = import_module(f"makebook.kinds.{name}.kind").KIND
        return self._loaded[name]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
