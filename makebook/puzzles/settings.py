"""The part of a spec that its edition prints from."""

from collections.abc import Sequence
from dataclasses import replace

from layouts.colour_profiles import colour_doubt
from layouts.style import Style
from makebook.edition.model import Settings
from makebook.errors import Setting
from makebook.files.artwork import OWN_TOPIC
from makebook.files.assets import Assets
from makebook.files.cover_pictures import cover_picture
from makebook.files.json_data import typed
from makebook.puzzles.class_list import Member, pupil_named
from makebook.spec.models import Spec
from makebook.spec.source import Problems


def book_topic(spec: Spec) -> str:
    return spec.topic or (OWN_TOPIC if spec.art else "")


def settings_of(spec: Spec, members: Sequence[Member]) -> Settings:
    written = spec.model_dump(mode="json", exclude={"pupils"})
    sections = [keys | {"insert": keys} if "page" in keys else keys for keys in written["sections"]]
    return replace(
        typed(Settings, written | {"sections": sections, "topic": book_topic(spec)}),
        owner=pupil_named(spec.name) if spec.name else None,
        pupils=tuple(member.pupil for member in members),
    )


def keep_pictures(
    settings: Settings, assets: Assets, problems: Problems, warnings: Problems
) -> None:
    names: dict[Setting, str] = {("title_image",): settings.title_image}
    for key, name in (("image", settings.cover.image), ("back_image", settings.cover.back_image)):
        with problems.under():
            picture = cover_picture(name, assets, ("cover", key))
            if picture and isinstance(picture.source, bytes):
                names["cover", key] = name
    for number, section in enumerate(settings.sections):
        names["sections", number, "image"] = section.insert.image if section.insert else ""
    for setting, name in names.items():
        with problems.under():
            if name and (doubt := colour_doubt(assets.keep_picture(name, setting))):
                warnings.add(setting, f"{name} {doubt}")


def warn_of_unprinted(settings: Settings, style: Style, warnings: Problems) -> None:
    """A class set leaves out its title page unasked."""
    if style.shows("title") or "title" in settings.omit:
        return
    for key in ("subtitle", "title_image"):
        if getattr(settings, key):
            warnings.add((key,), "a class set has no title page to print this on. Add show: title.")
