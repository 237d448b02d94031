"""The shipped measures of the library. If one fails, run `python3 run.py tables`."""

import json

import pytest

from layouts.art import library
from layouts.art.illustration import Illustration
from layouts.art.measured import Table, archive
from makebook.kinds.pictures import plates
from scripts.write_tables import TABLES, library_digest


def test_the_tables_were_measured_from_the_pictures_as_they_are():
    assert {archive(name).comment for name in TABLES} == {library_digest()}


@pytest.mark.parametrize("name", TABLES)
def test_a_sample_is_what_measuring_gives_today(name):
    table, pictures = TABLES[name], library.pictures()
    for picture in (pictures[picture] for picture in sorted(pictures)[-24::8]):
        assert table.of(picture) == json.loads(json.dumps(table.measure(picture)))


def test_packing_loses_nothing_of_a_plate():
    picture = library.pictures()["snowman"]
    assert repr(plates.plate_of(picture)) == repr(plates._from_layers(picture))


def test_a_picture_that_a_table_lacks_is_measured():
    table = Table("plates", lambda picture: picture.name.upper())
    assert table.of(Illustration("newt", "pond")) == "NEWT"
