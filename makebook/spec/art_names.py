"""The spec's ways of naming a topic or a picture."""

from typing import Annotated

from layouts.art.library import topic_names
from makebook.spec.values import clean_text, pick, reads

_TOPIC_WORDS = {"xmas": "christmas", "sea": "ocean", "dino": "dinosaurs", "cars": "vehicles"}


def _topic(value: object) -> str:
    return pick(value, topic_names(), _TOPIC_WORDS) if value else ""


def picture_name(value: object) -> str:
    """A file's path as it was typed, or a name in lower case with hyphens."""
    if "." in (typed := clean_text(value, 1000)):
        return str(value).strip()
    return "-".join(typed.lower().replace("_", " ").split())


TopicName = Annotated[str, *reads(_topic, {"enum": list(topic_names())})]
PictureName = Annotated[str, *reads(picture_name, {"type": "string"})]
