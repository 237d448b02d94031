"""The forms and the key reference follow from the models."""

import re
from pathlib import Path
from types import SimpleNamespace
from typing import Annotated, Literal

import pytest
from pydantic import TypeAdapter, ValidationError

from makebook.kinds import KINDS
from makebook.spec import values
from makebook.spec.art_names import PictureName
from makebook.spec.asking import Ask
from makebook.spec.colours import Colour
from makebook.spec.insert import InsertSection
from makebook.spec.mixing import MixedSection
from makebook.spec.models import Spec
from makebook.spec.section import KindSection
from makebook.starters import PRESETS
from makebook.starters.starter import starter
from makebook.studio.forms.book import all_forms
from makebook.studio.forms.keys import keys_of
from makebook.studio.thumbnails import names_in
from scripts.key_reference import reference_text

MODELS = {"book": Spec, "mixed": MixedSection, "insert": InsertSection} | {
    name: kind.section for name, kind in KINDS.items()
}


@pytest.fixture(scope="module")
def forms():
    return all_forms()


def fields_in(forms, name):
    if name == "book":
        return [field for group in forms["book"] for field in group["fields"]]
    return (forms.get(name) or forms["kinds"][name])["fields"]


def by_key(fields):
    return {".".join(field["path"]): field for field in fields}


@pytest.mark.parametrize("name", MODELS)
def test_every_key_has_one_field_in_plain_words(forms, name):
    paths = []
    for key, field in MODELS[name].model_fields.items():
        inner = getattr(field.annotation, "model_fields", None)
        paths += [[key, each] for each in inner] if inner else [[key]]
    fields = fields_in(forms, name)
    assert sorted(field["path"] for field in fields) == sorted(
        path for path in paths if path not in (["kind"], ["sections"])
    )
    assert len({field["label"] for field in fields}) == len(fields)
    for field in fields:
        said = " ".join([field["label"], field["help"], field["placeholder"]])
        assert field["help"].endswith("."), field["path"]
        assert not re.search(r'YAML|\bspec\b|[a-z]_[a-z]|[Ww]rite \w+:|\[|\{"', said)
        assert field["control"] != "raw", field["path"]


def test_common_keys_come_first_and_those_that_makebook_sets_last(forms):
    for form in [*forms["book"], *forms["kinds"].values(), forms["mixed"], forms["insert"]]:
        common = [field["common"] for field in form["fields"]]
        assert common == sorted(common, reverse=True)
    assert forms["kinds"]["crossword"]["fields"][-1]["path"] == ["pick"]
    assert by_key(fields_in(forms, "dots"))["picture"]["common"]
    assert not by_key(fields_in(forms, "kakuro"))["picture"]["common"]


def refusals(model, path, value):
    """Of this value for this key, whatever the other keys are."""
    for step in path[:-1]:
        model = model.model_fields[step].annotation
    reader = TypeAdapter(model.model_fields[path[-1]].rebuild_annotation())
    for each in value:
        try:
            reader.validate_python(each)
        except ValidationError as error:
            yield each, error.errors()[0]["msg"]


def test_the_models_take_every_choice(forms):
    tried = {}
    for name, model in MODELS.items():
        for field in fields_in(forms, name):
            offered = [choice["value"] for choice in field.get("choices", ())]
            if field["control"] == "choices":
                offered = [[value] for value in offered]
            if field["path"] == ["answers"]:  # the book rewrites this one before it is read
                offered.remove("none")
            if offered and tried.get(key := tuple(field["path"])) != offered:
                tried[key] = offered
                assert not list(refusals(model, key, offered)), (name, key)
    assert {("page", "size"), ("lists",), ("mix",), ("picture",)} <= tried.keys()
    assert list(refusals(Spec, ["page", "printer"], ["Amazon KDP press"]))
    assert Spec.model_validate({"answers": "none", "sections": ["maze"]}).omit == ("answers",)


def test_wording_suggests_what_the_book_takes(forms):
    suggested = by_key(fields_in(forms, "book"))["wording"]["suggestions"]
    assert {"value": "book.answers", "label": "Answers"} in suggested
    wording = {each["value"]: each["label"] for each in suggested}
    assert not list(refusals(Spec, ["wording"], [wording]))


def test_every_picture_is_one_that_the_studio_draws(forms):
    fields = [field for name in MODELS for field in fields_in(forms, name)]
    shown = [*forms["kinds"].values(), *(c for field in fields for c in field.get("choices", ()))]
    addresses = {each["picture"] for each in shown if "picture" in each}
    pictures = [re.fullmatch(r"/thumbnail/([\w.]+)/(.+)\.png", each).groups() for each in addresses]
    assert {group for group, _ in pictures} == {
        "kind", "topic", "picture", "theme", "cover",
        "maze.grid", "maze.shape", "knight.shape", "wordsearch.shape",
    }  # fmt: skip
    assert [(group, name) for group, name in pictures if name not in names_in(group)] == []


class StarBattleSection(KindSection):
    """Place the stars."""

    kind: Literal["star-battle"]
    stars_each: Annotated[int, *values.whole(1, 3)] = 1
    """In each row."""
    walls: Annotated[str, *values.choice(("thin", "extra-thick"))] = "thin"
    shaded: values.Switch = True
    dotted: values.Switch | None = None
    """Dots in the corners. By default for beginners."""
    size: Annotated[tuple[int, int], *values.size(4, 12)] | None = None
    story: Annotated[str, *values.text(500, lines=True)] = ""
    mottoes: Annotated[tuple[values.Line, ...], values.ONE_OR_MANY] = ()
    sky: Colour = None
    star: PictureName = ""
    regions: tuple[tuple[int, ...], ...] | dict[str, int] = ()
    chart: Annotated[values.FileName, Ask("Star chart", common=True, upload="list")] = ""


def test_a_new_kind_and_its_keys_appear_with_no_work_in_the_studio(monkeypatch):
    kind = SimpleNamespace(section=StarBattleSection, aliases=())
    monkeypatch.setattr(KINDS, "_names", ("star-battle",))
    monkeypatch.setattr(KINDS, "_loaded", {"star-battle": kind})
    form = all_forms()["kinds"]["star-battle"]
    assert (form["label"], form["help"], form["family"]) == (
        "Star battle",
        "Place the stars.",
        "More",
    )
    fields = by_key(form["fields"])
    own = [key.path[0] for key in keys_of(StarBattleSection)][-11:]
    assert {key: fields[key]["control"] for key in own} == {
        "stars_each": "number",
        "walls": "choice",
        "shaded": "switch",
        "dotted": "choice",
        "size": "line",
        "story": "text",
        "mottoes": "list",
        "sky": "colour",
        "star": "choice",
        "regions": "raw",
        "chart": "file",
    }
    assert fields["stars_each"].items() >= {"label": "Stars each", "min": 1, "max": 3}.items()
    assert fields["walls"]["choices"][1] == {"value": "extra-thick", "label": "Extra thick"}
    assert (fields["walls"]["placeholder"], fields["walls"]["free"]) == ("Thin", False)
    assert fields["dotted"]["help"] == "Dots in the corners."
    assert fields["dotted"]["placeholder"] == "For beginners"
    assert fields["chart"].items() >= {"label": "Star chart", "common": True}.items()
    assert "| `stars_each` | **Stars each.** In each row. | 1 to 3 | `1` |" in reference_text()


def test_a_starter_opens_at_a_field_that_exists(forms):
    firsts = {starter(name).first for name in PRESETS} - {()}
    assert ("pupils",) in firsts
    for *section, key in firsts:
        assert key in by_key(fields_in(forms, "wordsearch" if section else "book"))


def test_the_key_reference_is_current():
    written = (Path(__file__).parents[2] / "docs/keys.md").read_text(encoding="utf-8")
    assert written == reference_text(), "run: python3 run.py schema"
