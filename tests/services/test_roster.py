from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from practice.models.classes import Classroom, Membership
from practice.models.people import Child
from practice.reports import class_list
from practice.rosters import Entry
from practice.services import classes, roster
from tests.cast import NOW, answer


def entries(*lines):
    """Each line is "Given Family #id"."""
    parts = [(*line.partition(" #")[0].partition(" ")[::2], line.partition(" #")[2]) for line in lines]
    return [Entry(*part, row) for row, part in enumerate(parts, 1)]


def add(classroom, *lines, **choices):
    return [child.full_name for child in roster.add(classroom, entries(*lines), now=NOW, **choices)]


def test_new_children_get_the_classes_age_and_zone_and_their_own_animal_and_pictures(classroom):
    classes.change_settings(classroom, {"age_band": "8", "time_zone": "Europe/Berlin"})
    add(classroom, *(f"Child{n}" for n in range(20)))
    add(classroom, *(f"Child{n}" for n in range(32)))
    assert set(Child.objects.values_list("age_band", "time_zone", "kind")) == {("8", "Europe/Berlin", "real")}
    for field in ("child__avatar", "pictures", "card_token"):
        assert len(set(Membership.objects.values_list(field))) == 32


def test_children_who_arrive_while_a_list_is_made_ready_keep_their_animals(classroom, monkeypatch):
    def lock_after_another_import(room):
        monkeypatch.undo()
        add(classroom, *(f"Early{n}" for n in range(16)))
        classes.lock(room)

    monkeypatch.setattr(classes, "lock", lock_after_another_import)
    added = roster.add(classroom, entries(*(f"Late{n}" for n in range(16))), now=NOW)
    assert len(set(Child.objects.values_list("avatar"))) == 32
    assert [Child.objects.get(memberships__listed_as=child.name) for child in added] == added


def test_when_animals_run_out_they_are_shared_evenly_and_never_by_namesakes(classroom):
    add(classroom, *(f"Mia Number{n}" for n in range(16)), *(f"Child{n}" for n in range(16)))
    add(classroom, *(f"Mia Later{n}" for n in range(16)))
    assert max(Counter(Child.objects.values_list("avatar")).values()) == 2
    assert len(set(Child.objects.filter(name="Mia").values_list("avatar"))) == 32


def test_importing_again_keeps_history_and_sign_ins(classroom):
    add(classroom, "Mia Keller")
    answer(Child.objects.get(), [("3+4", 7)])
    before = Membership.objects.values().get()
    assert add(classroom, "Ben Roth", "Mia Keller") == ["Ben Roth"]
    assert Membership.objects.values().get(child__name="Mia") == before
    assert Child.objects.get(name="Mia").attempts.count() == 1


@pytest.mark.parametrize(
    ("first", "second", "new"),
    [
        (["Zoë Müller"], ["ZOE MULLER"], []),
        (["Emma Smith"], ["Emma Smith", "Emma Smith"], ["Emma Smith"]),
        (["Emma Smith #1"], ["Emma Smith #2"], ["Emma Smith"]),
        (["Emma Smith #1"], ["Emma Jones #1"], []),
        (["Emma Smith"], ["Emma Smith #1"], []),
        (["Mia"], ["Mia Keller", "Mia Roth"], ["Mia Roth"]),
        (["Mia R."], ["Mia Keller", "Mia Roth"], ["Mia Keller"]),
        (["Li"], ["Li Wei", "Li"], ["Li Wei"]),
        (["Mia Li"], ["Mia Lim"], ["Mia Lim"]),
    ],
)
def test_a_second_list_adds_only_who_is_new(classroom, first, second, new):
    add(classroom, *first)
    assert add(classroom, *second) == new


def test_a_renamed_child_is_still_recognised(classroom):
    add(classroom, "Alexander Graf")
    Child.objects.update(name="Sasha", family_name="")
    assert add(classroom, "Alexander Graf") == []


def test_a_later_list_supplies_a_missing_id(classroom):
    add(classroom, "Mia Keller")
    add(classroom, "Mia Keller #77")
    assert Membership.objects.get().school_id == "77"


def test_a_child_who_was_taken_out_comes_back_only_when_asked(classroom):
    add(classroom, "Mia Keller")
    classes.take_out(Membership.objects.all(), now=NOW)
    assert add(classroom, "Mia Keller") == []
    assert add(classroom, "Mia Keller", anyway={0}) == ["Mia Keller"]
    assert Membership.objects.get().left_at is None


def test_the_teacher_can_leave_one_out_and_add_a_namesake(classroom):
    add(classroom, "Mia Keller #1")
    assert add(classroom, "Mia Keller #1", "Owls", anyway={0}, leave_out={1}) == ["Mia Keller"]
    assert sorted(Membership.objects.values_list("school_id", flat=True)) == ["", "1"]


def test_a_list_that_would_overfill_the_class_changes_nothing(classroom, monkeypatch):
    add(classroom, "Mia")
    monkeypatch.setattr(roster, "MOST_IN_A_CLASS", 2)
    with pytest.raises(roster.ClassFull):
        add(classroom, "Mia #1", "Ben", "Cleo")
    assert Membership.objects.get().school_id == ""


PEOPLE = st.sampled_from(["Mia", "mia", "Mia K.", "Mia Keller", "Mia Krause", "Ben Roth"])


@settings(max_examples=25)
@given(first=st.lists(PEOPLE, max_size=5), second=st.lists(PEOPLE, max_size=5), ids=st.booleans())
def test_the_same_list_twice_adds_nobody_and_labels_stay_apart(db, first, second, ids):
    room = Classroom.objects.create(name="Owls", age_band="6")
    add(room, *first)
    second = [f"{name} #{number}" if ids else name for number, name in enumerate(second)]
    add(room, *second)
    assert add(room, *second) == []
    labels = [pupil.label.casefold() for pupil in class_list.pupils(room)]
    assert len(set(labels)) == len(labels) >= max(len(first), len(second))


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["Mia Keller", "Élise Roy", "Ben Roth"], ["Ben", "Élise", "Mia"]),
        (["Mia Roth", "Mia Krause", "Mia Keller"], ["Mia Ke.", "Mia Kr.", "Mia R."]),
        (["Mia", "Mia Keller"], ["Mia", "Mia K."]),
        (["Mia Schmidt", "Mia Schmitt"], ["Mia 1", "Mia 2"]),
    ],
)
def test_labels_show_no_more_of_a_family_name_than_is_needed(classroom, names, labels):
    add(classroom, *names)
    assert [pupil.label for pupil in class_list.pupils(classroom)] == labels
