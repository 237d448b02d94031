"""Colours, written as "#rrggbb"."""

from functools import cache, lru_cache


@cache
def channels(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:]))


def lightness(colour: str) -> float:
    red, green, blue = channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def grey(colour: str) -> str:
    return "#" + 3 * f"{round(255 * lightness(colour)):02x}"


@lru_cache(maxsize=1 << 10)
def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other` stirred in."""
    pairs = zip(channels(colour), channels(other))
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def readable_on(background: str) -> str:
    return "#ffffff" if lightness(background) < 0.62 else "#000000"
