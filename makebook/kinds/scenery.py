"""What the composer of scenes needs to know of a book's pictures."""

from collections import Counter
from collections.abc import Sequence

from generator.scenes.model import Actor, Setting
from layouts.art import library
from layouts.art.art import Art
from layouts.art.illustration import Illustration
from layouts.art.topic import Topic
from makebook.files.artwork import OWN_TOPIC, art_of, topic_of
from makebook.files.assets import IN_FOLDER, Assets


def arts_of(names: Sequence[str], topic: Topic | None, assets: Assets) -> dict[str, Art]:
    """The topic's own picture comes first, whatever the user's art is called."""
    known = topic.pictures if topic else {}
    return {name: known[name] if name in known else art_of(name, assets) for name in names}


def actors_of(names: Sequence[str], topic: Topic | None, assets: Assets) -> tuple[Actor, ...]:
    """One for each name, in order. A picture that no topic describes stands on the ground."""
    arts, actors = arts_of(names, topic, assets), []
    for name in names:
        art, home = arts[name], _home(name, arts[name], topic, assets)
        width, height = (round(side, 3) or 0.001 for side in art.extent)
        place = home.spots.get(name) or home.places.get(name, "ground") if home else "ground"
        scale = home.scales.get(name, 1.0) if home else 1.0
        actors.append(Actor(name, width, height, place, scale, isinstance(art, Illustration)))
    return tuple(actors)


def setting_of(names: Sequence[str], topic: Topic | None, assets: Assets) -> Setting:
    """The scene of the topic that most of the pictures come from."""
    homes = (_home(name, art, topic, assets) for name, art in arts_of(names, topic, assets).items())
    votes = Counter(home.scene for home in homes if home)
    return votes.most_common(1)[0][0] if votes else topic.scene if topic else "meadow"


def _home(name: str, art: Art, topic: Topic | None, assets: Assets) -> Topic | None:
    if topic and name in topic.pictures:
        return topic
    if isinstance(art, Illustration):
        return library.topic(art.folder)
    return topic_of(OWN_TOPIC, assets) if IN_FOLDER + name in assets.kept else None
