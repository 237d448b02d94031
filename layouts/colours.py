"""Colours, written as "#rrggbb"."""

from functools import cache, lru_cache
from math import ceil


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


def strength(colour: str) -> float:
    """How much of its heaviest ink it takes: 0 for white, and 1 for a solid."""
    return (255 - min(channels(colour))) / 255


@lru_cache(maxsize=1 << 10)
def deepened(colour: str, least: float) -> str:
    """The same hue with at least this strength. White is no tint, and stays white."""
    inks = [255 - channel for channel in channels(colour)]
    if not 0 < max(inks) < (wanted := min(255, ceil(255 * least - 1e-6))):
        return colour
    return "#" + bytes(255 - round(ink * wanted / max(inks)) for ink in inks).hex()


def readable_on(background: str) -> str:
    return "#ffffff" if lightness(background) < 0.62 else "#000000"
