"""The little house of the lesson, which counts as the book's own puzzles do."""

from generator.dots.model import LABEL_HEIGHT, DotsPuzzle, Line

_EM = 0.1
# Each dot, and the way from it to its label.
_CORNERS = (
    ((0.3, 0.86), (-1, 0.3)),
    ((0.3, 0.45), (-1, -0.3)),
    ((0.5, 0.19), (0, -1)),
    ((0.7, 0.45), (1, -0.3)),
    ((0.7, 0.86), (1, 0.3)),
)
_DETAILS: tuple[Line, ...] = (
    ((0.44, 0.86), (0.44, 0.68), (0.56, 0.68), (0.56, 0.86)),
    ((0.43, 0.44), (0.57, 0.44), (0.57, 0.58), (0.43, 0.58), (0.43, 0.44)),
    ((0.5, 0.44), (0.5, 0.58)),
    ((0.43, 0.51), (0.57, 0.51)),
    ((0.59, 0.307), (0.59, 0.23), (0.65, 0.23), (0.65, 0.385)),
)


def house(like: DotsPuzzle) -> DotsPuzzle:
    boxes = []
    for ((x, y), (across, down)), box in zip(_CORNERS, like.label_boxes):
        half_width, half_height = (box[2] - box[0]) / like.em * _EM / 2, LABEL_HEIGHT * _EM / 2
        x, y = x + across * (half_width + 0.55 * _EM), y + down * (half_height + 0.36 * _EM)
        boxes.append((x - half_width, y - half_height, x + half_width, y + half_height))
    dots, labels = tuple(dot for dot, _ in _CORNERS), like.labels[: len(_CORNERS)]
    counting = like.counting, like.alphabet
    return DotsPuzzle(
        "house", 1, 1, dots, labels, tuple(boxes), *counting, _DETAILS, (), 22, _EM, 1
    )
