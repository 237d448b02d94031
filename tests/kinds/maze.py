from dataclasses import replace

SAMPLES = [
    {},
    {"grid": "circle", "ends": "centre", "size": 12},
    {"grid": "hex", "shape": "duck", "algorithm": "wilson"},
    {"grid": "triangle", "size": "14x8", "ends": [[0, 0], [5, 5]], "hunt_rate": 0.3},
    {"text": "Al"},
    {"text": "Zoë", "lettering": "islands"},
    {"weave": True, "algorithm": "prim"},
    {"ends": "none", "size": 6},
]


def broken(maze):
    return replace(maze, passages=maze.passages[1:])
