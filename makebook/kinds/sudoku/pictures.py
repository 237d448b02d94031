"""The pictures that stand for a sudoku's digits."""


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
