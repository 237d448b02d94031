from dataclasses import replace

SAMPLES = [
    {"difficulty": "beginner"},
    {"topic": "ocean", "language": "es", "word_bank": False},
    {"words": ["tiger", "zebra", "ice cream", "otter", "rabbit"]},
    {"words": {"sun": "Our star", "moon": "It shines at night " * 10}, "word_bank": True},
]


def broken(puzzle):
    letters, cell = list(puzzle.letters), puzzle.words[0].cells[0]
    letters[cell] = "Q" if letters[cell] != "Q" else "Z"
    return replace(puzzle, letters=tuple(letters))
