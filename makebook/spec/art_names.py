"""The spec's ways of naming a topic or a picture."""

from typing import Annotated

from layouts.art.library import topic_names
from makebook.spec.asking import Ask
from makebook.spec.values import reads
from makebook.words import pick, picture_name

_TOPIC_WORDS = {"xmas": "christmas", "sea": "ocean", "dino": "dinosaurs", "cars": "vehicles"}


def _topic(value: object) -> str:
    return pick(value, topic_names(), _TOPIC_WORDS) if value else ""


TopicName = Annotated[str, *reads(_topic, {"enum": list(topic_names())}), Ask(offers="topics")]
PictureName = Annotated[
    str, *reads(picture_name, {"type": "string"}), Ask(offers="pictures", upload="picture")
]
