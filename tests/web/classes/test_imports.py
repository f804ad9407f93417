import json
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from practice import rosters
from practice.models.classes import Membership
from practice.models.people import Child
from practice.services import classes
from practice.web.classes import roster_words as words
from tests.cast import NOW

SAMPLES = Path(__file__).parents[2] / "rosters/samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
SCHOOL = b"First name,Last name,Class,Password\nMia,Keller,Maple class,hunter2\nBen,Roth,Oak class,secret9\n"


@pytest.fixture
def preview(desk, classroom):
    def post(data=None, **fields):
        upload = {} if data is None else {"file": SimpleUploadedFile("list.csv", data)}
        return desk.post(reverse("classes:add_children", args=[classroom.public_id]), fields | upload)

    return post


@pytest.fixture
def confirm(desk, classroom):
    def post(shown, room=classroom, **fields):
        url = reverse("classes:confirm_children", args=[room.public_id])
        return desk.post(url, {"list": shown.context["list"], **fields})

    return post


def new(shown):
    return [line.entry.full for line in shown.context["new"]]


def choose(shown, **changes):
    """The preview's fields as a browser would send them back, with these changed."""
    fields = {"source": shown.context["reading"].source}
    for role, _, place in shown.context["roles"]:
        fields[f"column_{role}"] = fields[f"column_{role}_was"] = "" if place is None else place
    return fields | changes


@pytest.mark.parametrize("name", ["excel-german.csv", "same-name-twice.csv", "title-above-header.xlsx"])
def test_a_file_is_added_only_once_it_is_confirmed(preview, confirm, name):
    data = (SAMPLES / name).read_bytes()
    shown = preview(data)
    assert not Child.objects.exists()
    confirm(shown)
    assert [child.full_name for child in Child.objects.order_by("pk")] == EXPECTED[name]
    assert new(preview(data)) == []


def test_a_whole_school_file_starts_at_the_class_of_the_same_name(preview):
    shown = preview(SCHOOL)
    assert new(shown) == ["Mia Keller"]
    assert "Row 3: in another class" in shown.text
    assert "Columns left out: Password" in shown.text
    assert "hunter2" not in shown.text
    assert new(preview(SCHOOL, **choose(shown, group="Oak class"))) == ["Ben Roth"]


def test_choices_made_for_one_list_do_not_apply_to_the_next(preview):
    assert new(preview(names="Cleo", **choose(preview(SCHOOL), group="Oak class"))) == ["Cleo"]


def test_the_teacher_can_choose_the_encoding(preview):
    data = "Łukasz Wałęsa\n".encode("cp1250")
    shown = preview(data)
    assert "spelt right" in shown.text
    assert new(preview(data, **choose(shown, encoding="windows-1250"))) == ["Łukasz Wałęsa"]
    refused = preview(data, **choose(shown, encoding="utf-8"))
    assert "Row 1: The text is not in the encoding utf-8" in refused.text
    assert "Central European (windows-1250)" in refused.text


def test_choosing_a_column_displaces_the_choice_that_it_contradicts(preview):
    shown = preview(names="Keller Mia\nRoth Ben")
    chosen = choose(shown, column_full_family_first=0)
    assert new(preview(names="Keller Mia\nRoth Ben", **chosen)) == ["Mia Keller", "Ben Roth"]


def test_a_bad_list_names_the_cause_and_the_row_and_keeps_what_was_typed(preview):
    typed = f"Mia Keller\n{'x' * 61}\nBen Roth"
    shown = preview(names=typed)
    assert "Row 2: A name is longer than 60 characters" in shown.text
    assert f"{typed}</textarea>" in shown.text
    assert "Add to the class" not in shown.text


@pytest.mark.parametrize(
    ("data", "said"),
    [(b"x" * (rosters.MAX_BYTES + 1), "larger than 5 MB"), (b"Mia\n" * 5002, "more than 5,000 rows")],
    ids=["bytes", "rows"],
)
def test_too_much_is_refused(preview, data, said):
    assert said in preview(data).text


def test_confirming_twice_adds_nobody_twice(preview, confirm, child):
    shown = preview(names="Mia\nBen")
    confirm(shown, anyway=0)
    assert "The class has changed" in confirm(shown, anyway=0).text
    assert sorted(Child.objects.values_list("name", flat=True)) == ["Ben", "Mia", "Mia"]


def test_a_preview_is_good_for_its_own_class_only(preview, confirm, teacher):
    other = classes.create(teacher, name="Oak", age_band="6", time_zone="UTC", now=NOW)
    assert "not valid" in confirm(preview(names="Mia"), other).text
    assert not Membership.objects.exists()


def test_everything_that_the_reader_can_say_has_words():
    assert all(words.trouble(rosters.RosterError(cause, 3)).startswith("Row 3: ") for cause in rosters.Cause)
    assert all("%(" not in words.doubt(rosters.Guess(doubt)) for doubt in rosters.Doubt)
    assert words.REASONS.keys() == set(rosters.Reason)
    assert all(c.startswith("utf") == ("Unicode" in words.encoding_name(c)) for c in rosters.ENCODINGS)
