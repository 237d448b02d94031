from dataclasses import replace

SAMPLES = [{"difficulty": "medium", "hints": True}, {"size": "4x4", "difficulty": "beginner"}]


def broken(futoshiki):
    return replace(futoshiki, less=(futoshiki.less[0][::-1], *futoshiki.less[1:]))
