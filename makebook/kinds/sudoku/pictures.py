"""The pictures that stand for a sudoku's digits."""

from collections.abc import Sequence

from layouts.art.art import Art
from layouts.art.own import OwnArt
from layouts.errors import BadSetting
from makebook.files.artwork import topic_of
from makebook.kinds.kind import Supply
from makebook.kinds.sudoku.section import SudokuSection


def check_pictures(section: SudokuSection, size: int, supply: Supply) -> None:
    """There must be a different one for each digit."""
    if not section.picture:
        topic = topic_of(section.topic, supply.assets)
        if topic and section.symbols_at(size) == "pictures" and len(topic.symbols) < size:
            raise BadSetting(
                ("symbols",),
                f"your art has {len(topic.symbols)} pictures, and this sudoku needs {size}. "
                "Add some, or write symbols: digits.",
            )
        if topic and section.symbols_at(size) == "pictures":
            _warn_of_twins([topic.pictures[n] for n in topic.symbols[:size]], "symbols", supply)
        return
    listed_as_symbols = section.symbols == "digits" and "symbols" in section.model_fields_set
    key = "symbols" if listed_as_symbols else "picture"
    if section.variant == "killer":
        raise BadSetting((key,), "the cages of killer sudoku add up numbers. Remove this line.")
    arts = [supply.art(name, (key, n)) for n, name in enumerate(section.picture[:size])]
    if (count := len({getattr(art, "data", art) for art in arts})) < size:
        raise BadSetting(
            (key,),
            f"this sudoku needs {size} different pictures, and these are {count}. List {size}.",
        )
    if len(section.picture) > size:
        supply.warn((key,), f"this sudoku uses only the first {size} of these pictures.")
    _warn_of_twins(arts[:size], key, supply)


def _warn_of_twins(arts: Sequence[Art], key: str, supply: Supply) -> None:
    """Ours are drawn to be told apart as line art."""
    own = [art for art in arts if isinstance(art, OwnArt)]
    if not supply.black or len(own) < 2:
        return
    from makebook.kinds.pictures.portraits import look_alikes  # few books need it

    if twins := [f"{one.name} and {other.name}" for one, other in look_alikes(own)]:
        more = f", as do {len(twins) - 1} more pairs" if len(twins) > 2 else ""
        supply.warn(
            (key,),
            f"in black ink, {twins[0] if more else ', and '.join(twins)} look much the same{more}. "
            "Use pictures of different shapes, or print in colour.",
        )
