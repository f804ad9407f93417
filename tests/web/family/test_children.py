from zoneinfo import ZoneInfo

import pytest
from django.urls import reverse

from practice.bots import Pin
from practice.models.people import Child
from practice.services import children
from practice.web.family.forms import BOT_LEVELS
from tests.cast import answer, client_for, make_child

NEW = {"name": "Noor", "avatar": "frog", "age_band": "5", "time_zone": "Europe/Berlin"}
SETTINGS = {
    "name": "Mimi",
    "family_name": "Berg",
    "avatar": "whale",
    "time_zone": "Pacific/Auckland",
    "language": "nl",
    "just_play": True,
    "long_night": True,
    "deck": "twenty",
    "bot_level": 0,
    "hunt_photos": 16,
    "hunt_seconds": 180,
    "hunt_timer": "hidden",
}


def add(parent, **changes):
    return client_for(parent).post(reverse("family:add_child"), NEW | changes, follow=True)


def settings_url(child):
    return reverse("family:child_settings", args=[child.public_id])


def test_an_empty_family_page_says_what_to_do_first(parent):
    page = client_for(parent).get("/family/").text
    assert "First, add your child" in page
    assert "Hand over" not in page


def test_a_parent_adds_a_child_and_sees_only_their_own(parent, classmate):
    page = add(parent).text
    assert "Noor" in page
    assert "Ben" not in page
    assert Child.objects.filter(guardianships__adult=parent).values(*NEW).get() == NEW


@pytest.mark.parametrize("zone", ["Asia/Calcutta", "Europe/Kiev", "Asia/Saigon", "America/Buenos_Aires"])
def test_the_old_zone_names_that_browsers_report_are_accepted(parent, zone):
    add(parent, time_zone=zone)
    assert ZoneInfo(Child.objects.get().time_zone).key == zone


@pytest.mark.parametrize(
    "bad", [{"time_zone": "Mars/Base"}, {"avatar": "wolf"}, {"age_band": "4"}, {"name": "\u200b \0"}]
)
def test_a_bad_value_is_named_and_adds_nobody(parent, bad):
    assert list(add(parent, **bad).context["form"].errors) == list(bad)
    assert not Child.objects.exists()


def test_a_family_has_a_limit(parent):
    for _ in range(children.MOST_IN_A_FAMILY):
        make_child(parent=parent)
    assert "room for 20 children" in add(parent).text
    assert Child.objects.count() == 20


def test_handing_over_signs_the_parent_out_and_offers_their_children(parent, child, classmate):
    client = client_for(parent)
    assert client.post(reverse("family:hand_over")).url == reverse("child:players")
    assert client.session["pickable"] == [child.guardianships.get().pk]
    assert client.get("/family/").url.startswith("/sign-in/")


@pytest.mark.parametrize("who", ["parent", "teacher"])
def test_parents_and_teachers_change_every_setting(request, child, who):
    assert client_for(request.getfixturevalue(who)).post(settings_url(child), SETTINGS).status_code == 302
    expected = SETTINGS | {"sound": False, "speech": False}
    if who == "parent":  # the class keeps its own name and animal for her
        assert Child.objects.values_list("home_name", "home_avatar").get() == ("Mimi", "whale")
        expected |= {"name": "Mia", "family_name": "", "avatar": "fox"}
    assert Child.objects.values(*children.SETTINGS).get() == expected


def test_a_pinned_setting_goes_back_to_automatic(parent):
    child = make_child(parent=parent, bot_level=0, deck="tens")
    client_for(parent).post(settings_url(child), SETTINGS | {"bot_level": "", "deck": ""})
    assert Child.objects.values_list("bot_level", "deck").get() == (None, "")


def test_outsiders_cannot_reach_the_settings(child, other_parent):
    assert client_for(other_parent).post(settings_url(child), SETTINGS).status_code == 404


def test_saving_settings_keeps_the_answers_given_meanwhile(child):
    stale = Child.objects.get()
    answer(child, [("3+4", 7), ("2+2", 4)])
    children.change_settings(stale, {"name": "Mimi"})
    assert Child.objects.values_list("name", "attempt_count", "revision").get() == ("Mimi", 2, child.revision)
    with pytest.raises(ValueError, match="revision"):
        children.change_settings(stale, {"revision": 0})


def test_the_form_names_each_bot_level_in_order():
    assert [str(name).split(" (")[0].lower().replace(" ", "_") for name in BOT_LEVELS] == list(Pin)
