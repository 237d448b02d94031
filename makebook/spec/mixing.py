"""A section of whichever kind, or of several kinds that take turns."""

from typing import TYPE_CHECKING, Annotated, Any, Self, Union

from pydantic import (
    BeforeValidator,
    Discriminator,
    Field,
    PlainValidator,
    Tag,
    WithJsonSchema,
    model_validator,
)

from layouts.errors import BadSetting
from makebook.errors import Setting
from makebook.kinds import KINDS
from makebook.spec.asking import About, Ask
from makebook.spec.insert import InsertSection
from makebook.spec.section import KindSection, Section
from makebook.words import nearest, pick, shown

OF_THE_WHOLE = ("title", "count", "per_page", "answers_per_page")  # and of no part of a mix


def kind_name(typed: object) -> str:
    if isinstance(typed, str) and typed in KINDS:
        return typed  # without loading every kind for its aliases
    aliases = {alias: name for name, kind in KINDS.items() for alias in kind.aliases}
    return pick(typed, list(KINDS), aliases)


def _implied(typed: object, name: str) -> dict[str, object]:
    """The keys that an alias such as colour-by-numbers stands for, beside its kind."""
    if typed == name or not (kind := KINDS[name]).implied:
        return {}
    return dict(kind.implied.get(pick(typed, [name, *kind.aliases]), {}))


def _tag(section: Any) -> str | None:
    if isinstance(section, dict):
        return "mixed" if "mix" in section else section.get("kind", "insert")
    return "insert" if isinstance(section, InsertSection) else getattr(section, "kind", "mixed")


def _with_kind(section: Any) -> Any:
    """The section with its kind spelled our way; `kind: [a, b]` is short for a mix."""
    if isinstance(section, str):
        section = {"kind": section}
    if not isinstance(section, dict):
        raise ValueError(f"{shown(section)} is not a section. Write kind: maze, for example.")
    if "page" in section and not {"kind", "mix"} & section.keys():
        return section
    if "mix" in section:
        return {key: value for key, value in section.items() if (key, value) != ("kind", "mixed")}
    if isinstance(kinds := section.get("kind"), list):
        return {key: value for key, value in section.items() if key != "kind"} | {"mix": kinds}
    if kinds is None:
        typo = next((key for key in section if nearest(str(key), ["kind"]) or key == "type"), None)
        hint = f' Did you mean "kind" for "{typo}"?' if typo else ""
        raise BadSetting(
            (typo or "kind",), f"this section has no kind.{hint} Write kind: {' or '.join(KINDS)}."
        )
    try:
        name = kind_name(kinds)
        return _implied(kinds, name) | section | {"kind": name}
    except ValueError as error:
        raise BadSetting(("kind",), str(error)) from None


def _part(section: Any) -> Any:
    if _tag(section := _with_kind(section)) in ("mixed", "insert"):
        raise ValueError(
            "a mix cannot hold a page or another mix. Give each of its parts one kind."
        )
    return section


def _keys_of(name: str) -> Any:
    """Stands for the kind's section model, which is loaded only if a spec has such a section."""
    validator = PlainValidator(lambda keys: KINDS[name].section.model_validate(keys))
    return Annotated[Any, validator, WithJsonSchema({"const": name}), Tag(name)]


_TAGGED = tuple(map(_keys_of, KINDS))
if TYPE_CHECKING:
    Part = KindSection
else:
    Part = Annotated[Union[*_TAGGED], Discriminator(_tag), BeforeValidator(_part)]


class MixedSection(Section):
    """Several kinds of puzzle that take turns."""

    about = About("Mixed puzzles")

    mix: Annotated[
        tuple[Part, ...],
        Field(min_length=1),
        Ask("Kinds", common=True, offers="kinds", control="choices", free=False),
    ]
    """Kinds that take turns, each with its own settings."""

    @model_validator(mode="before")
    @classmethod
    def _share_difficulty(cls, data: Any) -> Any:
        """Parts are checked against the levels that they will be made at."""
        if not (
            isinstance(data, dict) and isinstance(data.get("mix"), list) and data.get("difficulty")
        ):
            return data
        parts = [{"kind": part} if isinstance(part, str) else part for part in data["mix"]]
        shared = {"difficulty": data["difficulty"]}
        return data | {"mix": [shared | part if isinstance(part, dict) else part for part in parts]}

    @model_validator(mode="after")
    def _parts_are_bare(self) -> Self:
        for index, part in enumerate(self.mix):
            if part.counted_levels and part.difficulty != self.difficulty:
                raise BadSetting(
                    ("mix", index, "difficulty"),
                    "counts belong to the whole section. Move them beside mix.",
                )
            for key in OF_THE_WHOLE:
                if getattr(part, key):
                    raise BadSetting(
                        ("mix", index, key),
                        "this belongs to the whole section. Move it beside mix.",
                    )
        return self


if TYPE_CHECKING:
    AnySection = KindSection | MixedSection | InsertSection
else:
    AnySection = Annotated[
        Union[
            *_TAGGED, Annotated[MixedSection, Tag("mixed")], Annotated[InsertSection, Tag("insert")]
        ],
        Discriminator(_tag),
        BeforeValidator(_with_kind),
    ]


def parts_with_paths(section: AnySection, number: int) -> list[tuple[Setting, KindSection]]:
    """The keys of each kind in the book's section of this number, and where they stand."""
    if isinstance(section, MixedSection):
        return [(("sections", number, "mix", n), part) for n, part in enumerate(section.mix)]
    return [] if isinstance(section, InsertSection) else [(("sections", number), section)]
