"""Keeping the numbers under `redo` on their puzzles while edits renumber the book."""

from collections.abc import Hashable, Sequence
from pathlib import Path

from makebook.errors import InputError, refusal
from makebook.puzzles.order import Order
from makebook.puzzles.plan import make_plan
from makebook.puzzles.redo import why_not
from makebook.spec import load
from makebook.spec.values import listed_words
from makebook.studio.document.data import Edit, data_of
from makebook.studio.document.rewriting import edited

_WORDING = ("title", "subtitle", "author", "caption", "introduction", "dedication", "blurb")


class Redone:
    def __init__(self, path: Path, spare_seed: int) -> None:
        self._path, self._spare_seed = path, spare_seed
        # The numbers as last written, and the puzzles meant. These outlast a spec that is faulty
        # or short for a moment, as while a count of 12 is typed.
        self._numbers: list[str] = []
        self._meant: list[Hashable] = []

    def with_another(self, text: str, number: int) -> list[str]:
        if (orders := self._orders(text)) is None:
            raise refusal("", "Mend the book's problems first, and then ask for another puzzle.")
        if reason := why_not(number, orders):
            raise refusal("", reason.capitalize())
        return [*_numbers_in(text), str(number)]

    def followed(self, before: str, text: str, edits: Sequence[Edit]) -> str:
        """`text`, with the numbers that the puzzles of `before` have in it."""
        if any(edit.path[0] == "redo" for edit in edits):
            self._numbers, self._meant = [], []
            return text
        if all(edit.path[-1] in _WORDING for edit in edits):
            return text
        if (numbers := _numbers_in(before)) != self._numbers:
            self._numbers, self._meant = [], []
            if not numbers or (old := self._orders(before)) is None:
                return text
            self._numbers = numbers
            places = (int(float(number)) - 1 for number in numbers)
            self._meant = [_identity(old[place]) for place in places if place < len(old)]
        if not self._meant or (new := self._orders(text)) is None:
            return text
        now = {_identity(order): str(number) for number, order in enumerate(new, 1)}
        self._numbers = [now[puzzle] for puzzle in self._meant if puzzle in now]
        if self._numbers == numbers:
            return text
        return edited(text, Edit("set" if self._numbers else "remove", ("redo",), self._numbers))

    def _orders(self, text: str) -> Sequence[Order] | None:
        try:
            return make_plan(load.from_text(text, self._path), self._spare_seed).orders
        except InputError:
            return None


def _numbers_in(text: str) -> list[str]:
    return [str(number).strip() for number in listed_words(data_of(text).get("redo") or [])]


def _identity(order: Order) -> Hashable:
    """All that its puzzle is drawn from."""
    return order.book_seed, order.version, order.recipe, order.index
