"""The outlines that a word-search section asks for."""

from functools import partial

from generator.outlines.mask import Mask
from generator.outlines.silhouette import trace
from generator.wordsearch.shapes import SHAPES
from layouts.art import library
from layouts.art.illustration import Illustration
from layouts.errors import BadSetting
from makebook.errors import Setting
from makebook.files.artwork import art_of
from makebook.kinds.kind import Supply
from makebook.kinds.wordsearch.section import PLAIN
from makebook.words import nearest


def shape_of(name: str, setting: Setting, supply: Supply) -> str | Mask:
    if name in (*SHAPES, PLAIN):
        return "" if name == PLAIN else name
    # Slow to load, and few books need them.
    from layouts.figures.maze.subjects import picture_mask
    from makebook.kinds.maze.outline import file_of, why_too_thin

    try:
        art = art_of(name, supply.assets, setting)
    except BadSetting:
        if "." in name:
            raise
        raise BadSetting(
            setting,
            f'"{name}" is not a choice.{nearest(name, [*SHAPES, *library.pictures()])} '
            f"Write one of: {', '.join(SHAPES)}; or a picture's name or file.",
        ) from None
    if isinstance(art, Illustration):
        if why_too_thin(art) or (mask := picture_mask(art)) is None:
            reason = f"{name} is too thin to hold words. Write a plumper shape, such as heart."
            raise BadSetting(setting, reason)
        return mask
    tracing = partial(trace, version=2)  # a new kind has no older way to keep
    found = supply.assets.picture(file_of(art, supply), setting, tracing)
    if not found.clear:
        supply.warn(
            setting,
            f"{name} is no clear silhouette, so the grid may not look like it. Remove its "
            "background and save it as a PNG, or use a dark shape on plain white.",
        )
    return found.mask
