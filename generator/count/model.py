"""A counting puzzle, and what it is made from."""

from dataclasses import dataclass, field

SMALLEST = 13.0  # millimetres: the longer side of a picture that a child can still name


@dataclass(frozen=True)
class Sort:
    """One of the pictures to count."""

    picture: str
    width: float  # as shares of the longer of the two
    height: float
    # How it looks in grey, as a square of pixels by rows. An edition does not store these.
    greys: bytes = field(default=b"", compare=False, repr=False)
    silhouette: bytes = field(default=b"", compare=False, repr=False)


@dataclass(frozen=True)
class Item:
    """Lengths are fractions of the frame's longer side, from its top left."""

    picture: str
    x: float  # of its centre
    y: float
    size: float  # its width, before it is turned
    angle: int  # degrees clockwise


@dataclass(frozen=True)
class CountOptions:
    picture: tuple[str, ...] = ()
    size: tuple[int, int] | None = None  # of the frame, in centimetres
    own: int = 0  # a digest of the user's pictures, whose names do not say what they show
    sorts: tuple[Sort, ...] = field(default=(), compare=False)  # one for each `picture`


@dataclass(frozen=True)
class CountPuzzle:
    width: float  # of the frame, in the millimetres for which it was made
    height: float
    sorts: tuple[Sort, ...]  # in the order of the key
    items: tuple[Item, ...]
    answers: dict[str, int]
    rating: float
