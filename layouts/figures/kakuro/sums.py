"""The table of the sums that can be made in only one way."""

from itertools import combinations

from layouts.figures.figure import Listing, Table
from layouts.style import Style
from layouts.text.catalogue import plural


def one_way_sums(length: int) -> list[tuple[int, tuple[int, ...]]]:
    """Each sum that just one set of so many different digits makes, with that set."""
    ways: dict[int, list[tuple[int, ...]]] = {}
    for digits in combinations(range(1, 10), length):
        ways.setdefault(sum(digits), []).append(digits)
    return [(total, sets[0]) for total, sets in sorted(ways.items()) if len(sets) == 1]


def sums_table(style: Style) -> Table:
    def listing(length: int) -> Listing:
        form = "few" if plural(style.language, length) == "few" else "many"
        rows = [(str(total), "+".join(map(str, way))) for total, way in one_way_sums(length)]
        return Listing(style.say(f"kakuro.squares_{form}", count=length), rows)

    listings = [listing(length) for length in range(2, 10)]
    return Table(style.say("kakuro.table"), style.say("kakuro.table_note"), listings)
