from datetime import timedelta

import pytest
from django.urls import reverse

from practice.models.people import Child
from practice.models.plays import Play
from practice.services import standings
from tests.cast import NOW, client_for, make_child


def handed_over(parent):
    client = client_for(parent)
    client.post(reverse("family:hand_over"))
    return client


def test_a_familys_device_opens_on_its_players(parent, child):
    assert handed_over(parent).get("/").url == reverse("child:players")


def test_only_the_familys_own_children_can_be_picked(parent, child, classmate):
    client = handed_over(parent)
    for chosen in (classmate.guardianships.get().public_id, "\0", ""):
        assert client.post(reverse("child:players"), {"player": chosen}).status_code == 404


def test_ending_the_family_link_ends_the_childs_sign_in(parent, child):
    client = handed_over(parent)
    client.post(reverse("child:players"), {"player": child.guardianships.get().public_id})
    assert "Mia" in client.get(reverse("child:home")).text
    child.guardianships.all().delete()
    assert client.get(reverse("child:home")).url == "/"


@pytest.mark.parametrize("in_class", [False, True])
@pytest.mark.parametrize("route", ["sheepless:start", "counting:start", "hunt:start"])
def test_a_child_whose_sign_in_has_ended_does_not_become_a_guest_unawares(child, route, in_class):
    client = client_for(child, in_class=in_class)
    child.guardianships.all().delete()
    child.memberships.update(left_at=NOW)
    assert client.post(reverse(route), follow=True).redirect_chain == [("/", 302)]
    assert (Child.objects.count(), Play.objects.count()) == (1, 0)
    client.post(reverse(route))  # from the front page, this time
    assert Play.objects.get().seats.get().child.is_guest


STARTS = ["sheepless:start", "sheepless:start_chosen", "counting:start", "hunt:start"]


@pytest.mark.parametrize("route", STARTS)
def test_after_switch_player_an_old_page_asks_who_is_playing(parent, child, classroom, route):
    at_home, at_school = handed_over(parent), client_for(child, in_class=True)
    at_home.post(reverse("child:players"), {"player": child.guardianships.get().public_id})
    names = reverse("signin:names", args=[classroom.code])
    at_school.get(names, follow=True)
    for device, asking in ((at_home, reverse("child:players")), (at_school, names)):
        device.post(reverse("signin:switch"))
        assert device.post(reverse(route)).url == asking
    assert (Child.objects.count(), Play.objects.count()) == (1, 0)


def test_a_guest_stops_being_one_when_the_device_joins_a_class(guest, classroom):
    client, names = client_for(guest), reverse("signin:names", args=[classroom.code])
    client.get(names)
    assert [client.post(reverse("counting:start")).url, client.get("/").url] == [names, names]
    client.post(reverse("signin:forget"))
    assert client.post(reverse("counting:start")).url == Play.objects.get().get_absolute_url()


def test_a_signed_in_parents_device_does_not_play_as_a_guest(parent, child):
    assert client_for(parent).post(reverse("counting:start")).url == reverse("family:home")


def test_a_familys_device_stays_signed_in_until_it_lies_unused_for_two_weeks(parent, child, time_machine):
    time_machine.move_to(NOW)
    client = handed_over(parent)
    client.post(reverse("child:players"), {"player": child.guardianships.get().public_id})
    for days, status in ((13, 200), (13, 200), (15, 302)):
        time_machine.shift(timedelta(days=days))
        assert client.get(reverse("child:home")).status_code == status


def test_starting_a_play_keeps_a_child_signed_in_too(child, time_machine):
    time_machine.move_to(NOW)
    client = client_for(child)
    first = client.post(reverse("sheepless:start")).url
    for _ in range(2):
        time_machine.shift(timedelta(days=13))
        assert client.post(reverse("sheepless:start")).url == first


def test_a_guest_who_was_cleared_away_plays_on_as_a_new_one(guest):
    client = client_for(guest)
    guest.delete()
    assert client.post(reverse("sheepless:start")).url == Play.objects.get().get_absolute_url()


@pytest.mark.parametrize("route", ["sheepless:start", "counting:start"])
def test_a_play_that_an_adult_left_out_is_not_resumed(child, route):
    client = client_for(child)
    first = client.post(reverse(route)).url
    assert client.post(reverse(route)).url == first
    standings.set_counted(Play.objects.get(), counts=False)
    assert client.post(reverse(route)).url == Play.objects.get(seats__standing="counted").get_absolute_url()


def test_a_name_with_markup_stays_text_at_the_table(parent):
    client = client_for(make_child("<i>Zo</i>", parent=parent))
    for page in (client.get(reverse("child:home")), client.post(reverse("sheepless:start"), follow=True)):
        assert "<i>Zo" not in page.text
        assert "&lt;i&gt;Zo" in page.text
