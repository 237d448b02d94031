"""The outlines that a maze section asks for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from generator.maze.model import Maze, MazeOptions
from generator.outlines.mask import Mask
from generator.outlines.shapes import SHAPES
from generator.outlines.silhouette import trace
from layouts.art import library
from layouts.art.art import Art
from layouts.art.illustration import Illustration
from layouts.art.own import OwnArt
from layouts.errors import BadSetting
from layouts.figures.maze.subjects import picture_mask
from makebook.errors import Setting
from makebook.files.artwork import art_of, topic_of
from makebook.kinds.kind import Supply, Variation
from makebook.kinds.maze.code_table import LIBRARY
from makebook.kinds.maze.picture_keys import STORY
from makebook.kinds.maze.section import MazeSection
from makebook.words import nearest

LEAST_PLUMP = 0.6  # of a picture, that must be broad enough for corridors
LEAST_FILLED = 0.25  # of the square round that part

Outlined = Variation[MazeOptions, Maze]


def outlined(plain: MazeOptions, section: MazeSection, supply: Supply) -> list[Outlined]:
    """`plain` in each of them."""
    return list(_outlined(plain, section, supply)) or [Variation(plain)]


def keep_end_pictures(section: MazeSection, supply: Supply) -> None:
    """While the user's files are still at hand."""
    for pair in section.icons:
        for name in () if isinstance(pair, str) else (pair.start, pair.goal):
            art_of(name, supply.assets, ("icons",))


def why_too_thin(picture: Illustration) -> str:
    """Empty if it can hold a maze."""
    mask = picture_mask(picture)
    if mask is None or mask.share < LEAST_PLUMP:
        return f"only {mask.share if mask else 0:.0%} of it is broad enough for corridors"
    if mask.area < LEAST_FILLED * max(mask.width, mask.height) ** 2:
        return "it is long and narrow, and would leave few choices"
    return ""


def _outlined(plain: MazeOptions, section: MazeSection, supply: Supply) -> Iterator[Outlined]:
    def in_mask(mask: Mask, personal: bool) -> Outlined:
        return Variation(replace(plain, image=mask), personal=personal)

    def in_art(art: Art, setting: Setting) -> Outlined:
        return in_mask(_mask_of(art, setting, supply), not isinstance(art, Illustration))

    for number, name in enumerate(section.image):
        if coded := name.startswith(LIBRARY) and library.pictures().get(name[len(LIBRARY) :]):
            yield in_art(coded, ("image", number))
        else:
            yield in_mask(_traced(name, ("image", number), supply), personal=True)
    for number, name in enumerate(section.picture):
        yield in_art(art_of(name, supply.assets, ("picture", number)), ("picture", number))
    for number, name in enumerate(section.shape):
        setting = ("shape", number)
        if name in SHAPES:
            yield Variation(replace(plain, shape=name))
        elif name == STORY:
            yield from (in_art(art, setting) for art in _story_outlines(section, setting, supply))
        else:
            yield in_art(_shape_art(name, setting, supply), setting)


def _shape_art(name: str, setting: Setting, supply: Supply) -> Art:
    try:
        return art_of(name, supply.assets, setting)
    except BadSetting:
        if "." in name:
            raise
    raise BadSetting(
        setting,
        f'"{name}" is not a choice.{nearest(name, [*SHAPES, *library.pictures()])} Write one of: '
        f"{', '.join(SHAPES)}; or {STORY}, or a picture's name or file.",
    )


def _story_outlines(section: MazeSection, setting: Setting, supply: Supply) -> list[Art]:
    if (topic := topic_of(section.topic, supply.assets)) is None:
        raise BadSetting(setting, "stories come from a topic. Add one, such as topic: animals.")
    if not topic.stories:
        return list(topic.pictures.values())
    outlines = (library.pictures()[story.outline] for story in topic.stories)
    return [picture for picture in outlines if not why_too_thin(picture)]


def _mask_of(art: Art, setting: Setting, supply: Supply) -> Mask:
    if not isinstance(art, Illustration):
        return _traced(file_of(art, supply), setting, supply)
    if (fault := why_too_thin(art)) or (mask := picture_mask(art)) is None:
        others = library.topic(art.folder).stories
        plump = [s.outline for s in others if not why_too_thin(library.pictures()[s.outline])]
        raise BadSetting(
            setting,
            f"{art.name} is too thin to hold a maze: {fault}. "
            f"Write a plumper picture, such as {', '.join(plump[:3])}.",
        )
    return mask


def file_of(art: Art, supply: Supply) -> str:
    """The name under which the user's picture is kept."""
    data = art.data if isinstance(art, OwnArt) else None
    return next((name for name, kept in supply.assets.kept.items() if kept == data), art.name)


def _traced(name: str, setting: Setting, supply: Supply) -> Mask:
    found = supply.assets.picture(name, setting, partial(trace, version=supply.version))
    if not found.clear:
        supply.warn(
            setting,
            f"{name} is no clear silhouette, so the maze may not look like it. Remove its "
            "background and save it as a PNG, or use a dark shape on plain white.",
        )
    return found.mask
