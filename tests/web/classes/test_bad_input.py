"""Bad values in every form: no server error, and nothing half written."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from practice.models.classes import Classroom, Membership, Teaching
from practice.models.people import Child
from practice.services import classes
from practice.web.classes.forms import ClassForm
from tests.cast import NOW

ODD = [
    "",
    " ",
    "\x00",
    "a\x00b",
    "-1",
    "0",
    "9" * 5000,
    "²",
    "٣",
    "../..",
    "%s",
    "{0}",
    "\u202e",
    "<b>",
    "Mia",
]
BAD = st.sampled_from(ODD) | st.text(max_size=20)


def spoiled(data, good):
    """The good form with a field or two missing or replaced."""
    fields = data.draw(st.lists(st.sampled_from(list(good)), min_size=1, max_size=2))
    return good | {field: data.draw(BAD | st.lists(BAD, max_size=2)) for field in fields}


def everything():
    return [list(model.objects.order_by("pk").values()) for model in (Classroom, Teaching, Membership, Child)]


@pytest.fixture
def forms(desk, classroom, child, teacher, monkeypatch):
    """Each route's arguments, and a post that it accepts."""
    # Drawing six hundred zones on each refused form would be most of this test's time.
    monkeypatch.setattr(ClassForm.base_fields["time_zone"], "choices", [("Europe/Berlin", "Berlin")])
    row, here = child.memberships.get(), [classroom.public_id]
    to = classes.create(teacher, name="Oak", age_band="6", time_zone="UTC", now=NOW)
    shown = desk.post(reverse("classes:add_children", args=here), {"names": "Mia\nBen"}).context
    basics = {"name": "Owls", "age_band": "7", "time_zone": "Europe/Berlin"}
    choices = dict.fromkeys(("group", "column_given", "column_school_id", "sheet", "encoding"), "")
    return {
        "classes:list": ([], basics),
        "classes:settings": (here, basics | {"language": "de", "cards_only": "on"}),
        "classes:move_up": (here, {"name": "Owls", "age_band": "7"}),
        "classes:add_children": (here, {"names": "Mia\nBen", "source": shown["reading"].source} | choices),
        "classes:confirm_children": (here, {"list": shown["list"], "anyway": "0", "leave_out": "1"}),
        "classes:move": (here, {"child": row.public_id, "to": to.public_id}),
        "classes:take_out": (here, {"child": row.public_id}),
    }


@settings(max_examples=70)
@given(data=st.data())
def test_a_teachers_form_is_taken_whole_or_not_at_all(desk, forms, data):
    route = data.draw(st.sampled_from(list(forms)))
    args, good = forms[route]
    before = everything()
    with transaction.atomic():
        reply = desk.post(reverse(route, args=args), spoiled(data, good))
        assert reply.status_code == 302 or (reply.status_code == 200 and everything() == before)
        assert not Classroom.objects.filter(teachings=None).exists()
        assert not Child.objects.exclude(memberships__in=Membership.objects.filter(left_at=None)).exists()
        assert all(room.name.strip() and "\x00" not in room.name for room in Classroom.objects.all())
        transaction.set_rollback(True)


@settings(max_examples=12)
@given(content=st.binary(max_size=60), encoding=BAD)
def test_any_file_gets_a_preview_or_a_reason(desk, classroom, content, encoding):
    url = reverse("classes:add_children", args=[classroom.public_id])
    first = desk.post(url, {"file": SimpleUploadedFile("list.csv", content)}, headers={"HX-Request": "true"})
    again = {"source": first.context["reading"].source, "encoding": encoding}
    second = desk.post(url, again | {"file": SimpleUploadedFile("list.csv", content)})
    for reply in (first, second):
        assert ("Add to the class" in reply.text) != ("Nobody was added" in reply.text)


@settings(max_examples=12)
@given(value=BAD)
def test_no_bad_value_signs_a_child_in(client, classroom, child, value):
    Membership.objects.update(failures=0)
    pictures = reverse("signin:pictures", args=[classroom.code, child.memberships.get().public_id])
    assert client.post("/c/", {"code": value}).status_code == 200
    assert client.post(pictures, {"picture": [value] * 3}).status_code == 200
    assert client.post("/card/", {"token": value}).status_code == 404
    assert Membership.objects.get().signed_in_at is None
