"""What stays true when teachers and namesakes come and go."""

import pytest
from django.urls import reverse
from django.utils import timezone

from practice import access
from practice.models.classes import Classroom, Teaching
from practice.models.families import Invitation
from practice.reports import class_list
from practice.services import children, classes, invitations, privacy
from tests.cast import client_for, make_child


def ways_in(classroom):
    return list(classroom.memberships.values_list("classroom__code", "card_token", "pictures").get())


def labels(classroom):
    pupils = class_list.pupils(classroom)
    assert [class_list.pupil(one.membership) for one in pupils] == pupils
    return {one.membership.child: one.label for one in pupils}


@pytest.mark.parametrize("replace", [False, True])
def test_removing_a_co_teacher_asks_first_and_offers_new_ways_in(
    teacher, other_teacher, classroom, child, replace
):
    theirs = Teaching.objects.create(adult=other_teacher, classroom=classroom)
    invitations.write_letters(theirs, classroom.memberships.all(), now=timezone.now())
    address = reverse("classes:remove_teacher", args=[classroom.public_id, theirs.public_id])
    browser, before = client_for(teacher), ways_in(classroom)
    assert "1 letter to a family" in browser.get(address).text
    assert classroom.teachings.count() == 2
    page = browser.post(address, {"replace": "on"} if replace else {}, follow=True).text
    assert ("Print these cards" in page) == replace
    assert [old != new for old, new in zip(before, ways_in(classroom), strict=True)] == [replace] * 3
    assert "You were removed from Maple class" in client_for(other_teacher).get("/classes/").text


def test_waiting_invitations_follow_a_move_up_whose_page_says_to_scan(
    teacher, other_teacher, parent, classroom
):
    pupil, now = make_child(classroom=classroom), timezone.now()
    invitations.write_letters(teacher.teachings.get(), classroom.memberships.all(), now=now)
    invitations.invite_colleague(teacher.teachings.get(), Invitation.Kind.CO_TEACHER, now=now)
    letter, to_teach = Invitation.objects.order_by("pk").values_list("token", flat=True)
    address = reverse("classes:move_up", args=[classroom.public_id])
    assert (
        "Scan the new code"
        in client_for(teacher).post(address, {"name": "Oak", "age_band": "7"}, follow=True).text
    )
    for token, adult in ((letter, parent), (to_teach, other_teacher)):
        invitations.accept(invitations.find(token, now=now), adult, now=now)
    assert access.family_of(parent).get() == pupil
    assert access.classrooms_of(other_teacher).get().name == "Oak"


def test_unlock_on_today_shows_no_pictures(teacher, child, classroom):
    address = reverse("classes:unlock", args=[child.memberships.get().public_id])
    assert client_for(teacher).post(address).url == reverse("classes:detail", args=[classroom.public_id])


@pytest.mark.parametrize("how", ["taken out", "moved", "unlinked", "erased", "renamed"])
def test_sam_2_keeps_the_label_when_sam_1_goes_and_in_the_next_year(parent, classroom, how):
    first, second = (
        make_child("Sam", classroom=classroom, parent=parent),
        make_child("Sam", classroom=classroom),
    )
    place, now = first.memberships.get(), timezone.now()
    {
        "taken out": lambda: classes.take_out([place], now=now),
        "moved": lambda: classes.move([place], to=Classroom.objects.create(name="Ash"), now=now),
        "unlinked": lambda: privacy.unlink_class(place, by=parent),
        "erased": lambda: privacy.erase_child(first),
        "renamed": lambda: children.change_settings(first, {"name": "Samuel"}),
    }[how]()
    assert labels(classroom)[second] == "Sam 2"
    assert labels(classes.move_up(classroom, name="Oak", age_band="7", now=now))[second] == "Sam 2"


def test_a_new_sam_takes_no_number_that_is_on_a_card(classroom):
    first, second = (make_child("Sam", classroom=classroom) for _ in "12")
    classes.take_out(first.memberships.all(), now=timezone.now())
    third = make_child("Sam", classroom=classroom)
    classes.put_back(first.memberships.get())
    assert labels(classroom) == {first: "Sam 1", second: "Sam 2", third: "Sam 3"}
