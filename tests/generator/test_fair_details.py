from generator.differences.edits import edits_of
from generator.differences.fairness import BARRED
from generator.differences.grade import GRADES
from generator.differences.model import Detail, Spot, Subject
from generator.scenes.model import Actor, Thing
from layouts.art import library


def test_every_barred_layer_is_a_detail_of_its_picture():
    for name, numbers in BARRED.items():
        assert all(library.pictures()[name].layers[n].detail for n in numbers), name


def test_a_scarf_never_goes_without_its_end_and_a_faint_detail_never_goes():
    spot = Spot(0, 0, 0.5)
    details = Detail((13,), spot, 0.02), Detail((14,), spot, 0.02), Detail((17,), spot, 0.003)
    penguin = Subject(Actor("penguin", 1, 1, "ground", 1), spot, details=details)
    edits = edits_of(Thing("penguin", 0.5, 0.5, 0.5), penguin, GRADES["expert"])
    assert [edit.after.without for edit in edits if edit.change == "detail"] == [(13,)]
