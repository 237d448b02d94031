"""Which changes to a picture are fair. A detail may go if that is plain to see and leaves the
picture looking whole."""

from generator.differences.model import Detail, Subject

_LEAST_INK = 0.0039  # of the square on the picture's longer side
# By picture, the first layer of each. `layouts/art` has the pictures.
BARRED: dict[str, tuple[int, ...]] = {
    # Something else would be left floating.
    "bee": (4,),
    "dog": (9,),
    "penguin": (14,),
    "seaweed": (6,),
    "sleigh": (0, 1, 2, 3, 7, 8),
    # A part of a bow, a propeller or a rope.
    "anchor": (5, 6, 7),
    "candy-cane": (9, 10, 11),
    "ghost": (8, 9),
    "gift": (10, 11),
    "gingerbread-man": (12, 13),
    "helicopter": (11, 12),
    "lollipop": (6, 7),
    "submarine": (3, 4),
    "teddy-bear": (23, 24),
    # Lost among the lines round it.
    "ankylosaurus": (7,),
    "banana": (3,),
    "bicycle": (11,),
    "palm-tree": (10, 11),
    "treasure-chest": (5, 7),
    "unicorn": (15,),
}

# They face no way, so a flip only makes them lean the other way. To a small child that is the same.
LEANING = frozenset(
    {"banana", "bone", "broom", "candy", "carrot", "pizza", "satellite", "seaweed", "starfish"}
    | {"candy-cane", "chimney", "stocking"}  # as alike, mirrored, as b and d
)


def fair_details(subject: Subject) -> list[Detail]:
    barred = BARRED.get(subject.actor.picture, ())
    return [d for d in subject.details if d.ink >= _LEAST_INK and d.layers[0] not in barred]
