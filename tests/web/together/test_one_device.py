"""Tapping faces at one device."""

import pytest
from django.test import Client
from django.urls import reverse

from practice.models.people import Child
from practice.models.plays import Play
from practice.services import signin
from tests.cast import client_for
from tests.together import end_of, finish, tap
from tests.web.together.test_held_seats import places

FACES, GAME = reverse("together:faces"), reverse("together:game")


def start(device, *who, **choices):
    keys = [one if isinstance(one, str) else one.public_id for one in who]
    return tap(device, "start_here", who=keys, **{"activity": "sheepless"} | choices)


def test_a_family_plays_with_a_grown_up_and_a_bot(family_tablet, child, brother):
    Child.objects.filter(pk=child.pk).update(home_name="Mimi")
    assert "Mimi" in family_tablet.get(reverse("together:lobby"), follow=True).text
    began = start(family_tablet, child, brother, "grown-up-2", bots=1, open_hands="on")
    play = Play.objects.get()
    assert (began, places(family_tablet, play)) == (play.get_absolute_url(), [0, 1, 2])
    assert [(seat.child, seat.where) for seat in play.seating] == [
        (child, "home"),
        (brother, "home"),
        (None, ""),
    ]
    assert (len(play.settings["seats"]), play.seating[0].table.choices["open_hands"]) == (4, True)


@pytest.mark.parametrize("who", [["mia"], ["grown-up-1", "grown-up-2"], ["mia", "ben"], ["mia", "mia"], []])
def test_too_few_or_a_stranger_start_nothing(family_tablet, child, classmate, who):
    keys = [{"mia": child.public_id, "ben": classmate.public_id}.get(one, one) for one in who]
    assert family_tablet.get(GAME, {"who": keys}).context["refused"]
    start(family_tablet, *keys)
    assert not Play.objects.exists()


def test_the_same_people_can_carry_on_after_the_device_was_used_for_something_else(
    family_tablet, child, brother
):
    began = start(family_tablet, child, brother)
    family_tablet.post(reverse("signin:switch"))
    assert places(family_tablet, Play.objects.get()) == []
    keys = [child.public_id, brother.public_id]
    assert not family_tablet.get(GAME, {"who": [*keys, "grown-up-1"]}).context["unfinished"]
    assert start(family_tablet, *keys, **{"carry-on": ""}) == began
    assert places(family_tablet, Play.objects.get()) == [0, 1]


def test_again_keeps_the_same_people_and_deals_once(family_tablet, child):
    start(family_tablet, child, "grown-up-1", bots=2)
    finish(over := Play.objects.get())
    assert tap(family_tablet, "again", over) == tap(family_tablet, "again", over)
    play = Play.objects.exclude(pk=over.pk).get()
    assert (places(family_tablet, play), play.settings) == ([0, 1], over.settings)


def test_a_classmate_joins_only_with_their_pictures_and_until_those_change(child, classmate):
    tablet, membership = client_for(child, in_class=True), classmate.memberships.get()
    tap(tablet, "pictures", membership, picture=membership.picture_list[::-1])
    start(tablet, child, classmate)
    assert (Play.objects.count(), classmate.memberships.get().failures) == (0, 1)
    tablet.post(reverse("signin:card"), {"token": child.memberships.get().card_token})
    assert tap(tablet, "pictures", membership, picture=membership.picture_list) == FACES
    start(tablet, child, classmate)
    assert places(tablet, play := Play.objects.get()) == [0, 1]
    signin.reset_pictures(membership)
    assert places(tablet, play) == [0]


def test_a_class_with_cards_only_shows_no_names(child, classmate, classroom):
    classroom.cards_only = True
    classroom.save()
    tablet, membership = client_for(child, in_class=True), classmate.memberships.get()
    assert "Ben" not in tablet.get(FACES).text
    assert tablet.get(reverse("together:pictures", args=[membership.public_id])).status_code == 404


def test_visitors_play_as_animals_who_stay_the_same_guests(db):
    device = Client()
    start(device, "bear", "frog", "grown-up-1")
    assert places(device, Play.objects.get()) == [0, 1, 2]
    start(device, "frog", "fox")
    assert sorted(Child.objects.filter(kind="guest").values_list("avatar", flat=True)) == [
        "bear",
        "fox",
        "frog",
    ]


def test_a_class_device_gets_no_guests_and_a_teacher_is_signed_out(classroom, teacher):
    tablet, laptop = Client(), client_for(teacher)
    names = reverse("signin:names", args=[classroom.code])
    tablet.get(names)
    assert end_of(tablet, tablet.get(FACES)) == start(tablet, "fox", "bear") == names
    start(laptop, "fox", "bear")
    assert places(laptop, Play.objects.get()) == [0, 1]
    assert laptop.get(reverse("classes:list")).status_code == 302
