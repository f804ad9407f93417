"""A run of Counting sheep that was left can be carried on with."""

from django.urls import reverse

from practice.models.plays import Play
from practice.web.names import SKILLS_IN_MENUS
from tests.cast import NOW, client_for

SEVENS = next(skill for skill in SKILLS_IN_MENUS if skill.table == 7)


def test_the_tile_carries_on_with_a_run_on_one_table(child):
    client, start = client_for(child), reverse("counting:start")
    sevens = client.post(start, {"skill": SEVENS}).url
    assert client.post(start).url == sevens
    Play.objects.update(finished_at=NOW)
    assert client.post(start).url != sevens


def test_each_choice_in_the_menu_keeps_its_own_run(child):
    client, start = client_for(child), reverse("counting:start")
    choices = [{"skill": SEVENS}, {"chosen": ""}, {"skill": SKILLS_IN_MENUS[0]}]
    runs = [client.post(start, choice).url for choice in choices]
    assert len(set(runs)) == 3
    assert [client.post(start, choice).url for choice in choices] == runs
