import json
import re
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
    return [line.entry.full for line, _ in shown.context["new"]]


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


def option(shown, name, words):
    menu = re.search(rf'aria-label="Who is {name}\?">(.*?)</select>', shown.text)[1]
    return re.search(rf'<option value="([^"]*)"[^>]*>{words}<', menu)[1]


def in_class():
    return [
        (row.child.full_name, row.listed_as) for row in Membership.objects.filter(left_at=None).order_by("pk")
    ]


def test_an_unsure_pairing_is_shown_and_can_be_changed(preview, confirm):
    confirm(preview(names="Mia\nMia K."))
    shown = preview(names="Mia Keller\nMia Lange")
    assert "Check who these 2 are" in shown.text
    who = [
        option(shown, "Mia Keller", "Same child as Mia"),
        option(shown, "Mia Lange", "This is someone new"),
    ]
    confirm(shown, who=who)
    assert in_class() == [("Mia", "Mia Keller"), ("Mia K.", "Mia K."), ("Mia Lange", "Mia Lange")]
    assert "Check who" not in preview(names="Mia Keller\nMia Lange").text


def test_a_name_that_looks_new_can_be_a_child_in_the_class(preview, confirm):
    confirm(preview(names="Sasha"))
    shown = preview(names="Alexander Graf")
    confirm(shown, who=option(shown, "Alexander Graf", "Same child as Sasha"))
    assert in_class() == [("Sasha", "Alexander Graf")]


def test_one_child_chosen_twice_changes_nothing_and_keeps_the_choices(preview, confirm):
    confirm(preview(names="Mia\nMia K."))
    shown = preview(names="Mia Keller\nMia Lange\nBen")
    who = [option(shown, name, "Same child as Mia") for name in ("Mia Keller", "Mia Lange")]
    again = confirm(shown, who=who)
    assert "Mia was chosen twice" in again.text
    assert f'value="{who[0]}" selected' in again.text
    assert in_class() == [("Mia", "Mia"), ("Mia K.", "Mia K.")]


@pytest.mark.parametrize(
    ("words", "records"), [("Stays out", 1), ("Put back Ben", 1), ("This is someone new", 2)]
)
def test_the_name_of_a_child_who_left_can_be_that_child_or_another(preview, confirm, words, records):
    confirm(preview(names="Ben"))
    classes.take_out(Membership.objects.all(), now=NOW)
    shown = preview(names="Ben")
    confirm(shown, who=option(shown, "Ben", words))
    assert (Child.objects.count(), len(in_class())) == (records, words != "Stays out")


def test_children_who_are_no_longer_listed_are_named_and_can_be_taken_out(preview, confirm):
    confirm(preview(names="Ada\nBen\nCleo\nDev\nEli"))
    shown = preview(names="Ada\nCleo\nEli")
    assert [name for _, name in shown.context["unlisted"]] == ["Ben", "Dev"]
    confirm(shown, take_out=re.findall(r'name="take_out" value="([^"]+)"', shown.text))
    assert [name for name, _ in in_class()] == ["Ada", "Cleo", "Eli"]
    assert Child.objects.count() == 5


def test_a_child_of_another_class_can_be_neither_chosen_nor_taken_out(preview, confirm, teacher, child):
    other = classes.create(teacher, name="Oak", age_band="6", time_zone="UTC", now=NOW)
    classes.move(Membership.objects.all(), to=other, now=NOW)
    key = other.memberships.get().public_id
    assert "The class has changed" in confirm(preview(names="Ben"), who=f"0 {key}").text
    confirm(preview(names="Ben"), take_out=key)
    assert other.memberships.get().left_at is None


def test_a_row_that_was_left_out_can_be_ticked_back_in_and_is_added_once(preview, confirm):
    for _ in range(2):
        shown = preview(names="Mia Keller\nIfe School\nTotal: 2")
        assert shown.text.count('name="also"') == 2
        confirm(shown, also=0)
        assert [name for name, _ in in_class()] == ["Mia Keller", "Ife School"]


def test_the_only_row_can_be_ticked_back_in(preview, confirm):
    shown = preview(names="Ife School")
    assert "No children’s names were found" in shown.text
    assert 'name="also" value="0"' in shown.text
    confirm(shown, also=0)
    assert [name for name, _ in in_class()] == ["Ife School"]


def test_a_header_in_an_unknown_language_is_a_row_that_can_be_ticked_out(preview, confirm):
    shown = preview("Keresztnév;Vezetéknév\nMia;Keller\nBen;Roth".encode())
    assert new(shown) == ["Keresztnév Vezetéknév", "Mia Keller", "Ben Roth"]
    confirm(shown, leave_out=0)
    assert [name for name, _ in in_class()] == ["Mia Keller", "Ben Roth"]


def test_a_name_in_the_list_twice_is_flagged_and_added_twice(preview, confirm):
    shown = preview(names="Peter\nPETER")
    assert shown.text.count("Same name as another child") == 1
    confirm(shown)
    assert [name for name, _ in in_class()] == ["Peter", "PETER"]


def test_a_file_whose_encoding_is_not_recognised_offers_the_choice(preview):
    data = "Łucja Nowak\nMia Keller".encode("utf-16-be")
    shown = preview(data)
    assert "choose its encoding" in shown.text
    assert "Unicode (utf-16-be)" in shown.text
    assert new(preview(data, **choose(shown, encoding="utf-16-be")))[0] == "Łucja Nowak"
