import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from practice.activities.echt_schaf import hunts, tournaments
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.settings import HuntSettings
from practice.learning.ages import AgeBand
from practice.learning.facts import Fact, Place
from practice.learning.skills import Skill, skills_of
from practice.models.people import Child
from practice.models.plays import Play
from practice.services import standings
from practice.web.names import skill_example
from tests.cast import client_for
from tests.hunting import begun, faultless_places, finished, keep

MENU, START = reverse("hunt:menu"), reverse("hunt:start")


def latest_setup():
    return HuntSettings.from_json(Play.objects.latest("pk").settings)


def test_looking_at_the_menu_makes_no_guest(db, client):
    assert "No timer" in client.get(MENU).text
    assert not Child.objects.exists()


def test_a_visitor_plays_as_a_guest_on_terms_that_are_remembered(db, client):
    assert client.post(START, {"photos": 16, "pace": "off"}, follow=True).status_code == 200
    assert Child.objects.get().is_guest
    assert (latest_setup().photos, latest_setup().seconds) == (16, None)
    menu = client.get(MENU).context
    assert (menu["photos"], menu["pace"]) == (16, "off")


def test_a_child_cannot_undo_an_adults_settings(child):
    Child.objects.update(hunt_photos=16)
    client = client_for(child)
    assert 'type="radio"' not in client.get(MENU).text
    client.post(START, {"photos": 60, "pace": "off"})
    assert (latest_setup().photos, latest_setup().seconds) == (16, 90)


@pytest.mark.parametrize("skill", [Skill.TIMES_12, Skill.WITHIN_100, Skill.PARTNERS_OF_TEN])
def test_sum_photos_ask_the_chosen_skill(child, skill):
    client_for(child).post(START, {"sums": skill, "photos": 16})
    assert [skill in skills_of(one.fact) for one in latest_setup().sums] == [True] * 16


def test_each_skill_is_pictured_by_one_of_its_own_sums():
    for skill in (skill for skill in Skill if not skill.table):
        a, sign, b = skill_example(skill).replace("−", "-").split()
        key = f"{a}+4:{Place.SECOND}" if b == "?" else a + sign + b
        assert skill in skills_of(Fact.parse(key))


@pytest.mark.parametrize(
    "posted",
    [{"length": 1}, {"length": 6}, {"length": "x"}, {"sums": "\0"}, {"photos": 17}, {"pace": "fast"}],
)
def test_a_bad_choice_gets_the_menu_again_and_makes_nothing(db, client, posted):
    reply = client.post(START, posted)
    assert reply.status_code == 400
    assert "Please choose again" in reply.text
    assert not Child.objects.exists()


def test_the_menu_shows_the_best_for_the_terms_on_offer(child):
    Child.objects.update(hunt_photos=16)
    finished(child, 3)
    finished(child, 9, setup={"seconds": None})
    shown = re.findall(r'<span class="record"[^>]*">.*?(\d+)</span>', client_for(child).get(MENU).text)
    assert shown == ["3"]


def test_the_menu_leads_back_to_a_running_hunt(child):
    play = begun(child, now=timezone.now())
    assert play.get_absolute_url() in client_for(child).get(MENU).text


def test_the_menu_does_not_lead_back_to_a_hunt_that_an_adult_left_out(child):
    play = begun(child, now=timezone.now())
    standings.set_counted(play, counts=False)
    assert play.get_absolute_url() not in client_for(child).get(MENU).text


def test_a_tournament_belongs_to_its_child(child, classmate):
    tournaments.start(child, length=2, setup=HuntSettings(), now=timezone.now())
    public_id, outsider = child.tournaments.get().public_id, client_for(classmate)
    assert outsider.get(reverse("hunt:tournament", args=[public_id])).status_code == 404
    assert outsider.post(reverse("hunt:next", args=[public_id])).status_code == 404


def test_a_childs_table_is_remembered_until_an_adult_fixes_one(child):
    client = client_for(child)
    client.post(START, {"photos": 16})
    assert client.get(MENU).context["photos"] == 16
    client.post(START, {"photos": 60})
    assert client.get(MENU).context["photos"] == 60
    Child.objects.update(hunt_photos=16)
    assert client.get(MENU).context["photos"] == 16


def test_a_child_who_never_changed_the_table_gets_the_one_for_their_age(child):
    client = client_for(child)
    client.post(START, {"photos": 60})
    Child.objects.update(age_band=AgeBand.YOUNGEST)
    assert client.get(MENU).context["photos"] == 16


def play_in_tournament(child, score, *, stops=True):
    now = timezone.now()
    play = tournaments.carry_on(child, child.tournaments.latest("pk"), now=now)
    hunts.act(child, play, [HuntAction(Do.BEGIN)], now=now)
    keep(child, play, faultless_places(play, score), now=now)
    if stops:
        hunts.act(child, play, [HuntAction(Do.STOP)], now=now)
    return play


def test_a_number_replaces_only_a_tournament_that_was_never_begun(child):
    client = client_for(child)
    client.post(START, {"length": 5})
    client.post(START, {"length": 2})
    play_in_tournament(child, 3)
    half_played = child.tournaments.get(length=2).get_absolute_url()
    menu = client.get(MENU).text
    assert half_played in menu and 'name="length"' not in menu
    assert client.post(START, {"length": 3}).url == half_played
    assert child.tournaments.count() == 2


def test_a_tournament_left_in_its_last_hunt_shows_its_trophy_once(child, time_machine):
    client = client_for(child)
    client.post(START, {"length": 2})
    play_in_tournament(child, 3)
    play_in_tournament(child, 2, stops=False)
    time_machine.move_to(timezone.now() + timedelta(minutes=5))
    assert "See my trophy" in client.get(MENU).text
    assert "5 points altogether!" in client.get(child.tournaments.get().get_absolute_url()).text
    menu = client.get(MENU).text
    assert "See my trophy" not in menu and 'name="length"' in menu


def test_a_left_out_hunt_leaves_its_tournaments_total_until_it_is_put_back(child):
    client = client_for(child)
    client.post(START, {"length": 2})
    helped = play_in_tournament(child, 4)
    play_in_tournament(child, 2)
    sheet = child.tournaments.get().get_absolute_url()
    standings.set_counted(helped, counts=False)
    page = client.get(sheet).text
    assert "2 points altogether!" in page and page.count("Left out") == 1
    standings.set_counted(helped, counts=True)
    assert "6 points altogether!" in client.get(sheet).text
