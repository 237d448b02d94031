"""Who stands at the ends of a maze, and why."""

from layouts.art import library
from layouts.art.topic import Story, Topic
from layouts.figures.maze.cast import MOST_EXTRAS, Cast
from makebook.files.artwork import art_of, topic_of
from makebook.files.assets import Assets
from makebook.kinds.maze.look import MazeLook
from makebook.kinds.maze.picture_keys import STORY


def cast_of(look: MazeLook, assets: Assets) -> Cast | None:
    """None where a built-in pair stands there."""
    topic, outline = topic_of(look.topic, assets), look.picture or look.shape
    if not topic and look.picture in library.pictures():  # it brings its own friends
        topic = library.topic(library.pictures()[look.picture].folder)
    if look.start:
        ends, caption = (look.start, look.goal), None
    elif look.icons or not topic:
        return None
    elif topic.stories:
        story = _story(topic, outline, look.turn)
        ends, caption = (story.start, story.goal), story.caption
    else:
        if look.image == STORY:
            outline = list(topic.pictures)[look.turn % len(topic.pictures)]
        names = [name for name in topic.pictures if name not in (outline, look.image)] or list(
            topic.pictures
        )
        ends, caption = (names[look.turn % len(names)], names[(look.turn + 1) % len(names)]), None
    own = topic.pictures if topic and not look.start else {}
    start, goal = (own.get(name) or art_of(name, assets, ("icons",)) for name in ends)
    if not (topic and (outline or look.image)):
        return Cast(start, goal, caption)
    others = [
        art for name, art in topic.pictures.items() if name not in (*ends, outline, look.image)
    ]
    first = look.turn * MOST_EXTRAS % max(1, len(others))
    return Cast(start, goal, caption, (others[first:] + others[:first])[:MOST_EXTRAS])


def _story(topic: Topic, outline: str, turn: int) -> Story:
    """Its own, or else one in which the outline has no part."""
    own = [story for story in topic.stories if story.outline == outline]
    apart = [story for story in topic.stories if outline not in (story.start, story.goal)]
    stories = own or apart or topic.stories
    return stories[turn % len(stories)]
