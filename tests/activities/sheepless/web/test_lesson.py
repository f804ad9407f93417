"""The lesson, and what the pages say of the deck in play."""

import re
from html import unescape

import pytest
from django.urls import reverse

from practice.activities.sheepless import lessons
from practice.games.sheepless import Deck
from practice.models.plays import Play, Standing
from tests.activities.sheepless.web.test_views import deal, post
from tests.cast import client_for, make_child

START = "/sheepless/start/"


@pytest.fixture
def newcomer(parent):
    return make_child(parent=parent, introduced=[])


def lesson_and_game():
    return Play.objects.get(seats__standing=Standing.GUIDED), Play.objects.get(
        seats__standing=Standing.COUNTED
    )


def test_the_lesson_comes_first_until_it_is_finished(newcomer):
    client = client_for(newcomer)
    client.post(START)
    lesson, game = lesson_and_game()
    for taps in lessons.SHEEPLESS_TAPS.values():
        assert client.post(START).url == lesson.get_absolute_url()
        post(client, lesson, action="lay" if taps else "draw", cards=",".join(map(str, taps)))
    assert client.post(START).url == game.get_absolute_url()


def test_a_skipped_lesson_leads_to_the_game_and_does_not_come_back(newcomer):
    client = client_for(newcomer)
    client.post(START)
    lesson, game = lesson_and_game()
    assert client.post(reverse("sheepless:skip", args=[lesson.public_id])).url == game.get_absolute_url()
    assert client.post(START).url == game.get_absolute_url()


def test_skipping_a_lesson_that_leads_nowhere_deals_a_game(newcomer):
    client = client_for(newcomer)
    client.post(reverse("sheepless:start_guided"))
    reply = client.post(reverse("sheepless:skip", args=[Play.objects.get().public_id]))
    assert reply.url == lesson_and_game()[1].get_absolute_url()


@pytest.mark.parametrize("deck", Deck)
def test_the_rules_show_the_deck_in_play_and_the_points(child, deck):
    play = deal(child, "", deck=deck)
    page = client_for(child).get(reverse("sheepless:rules"), {"from": play.public_id}).text
    sheep = {int(value) for value in re.findall(r'data-card="(\d+)"', page)}
    assert sheep <= set(deck.values)
    assert ("gold number" in page) == (max(sheep) > 10) == (deck in (Deck.TWENTY, Deck.TENS))
    for rule in ("counts 10 points", "counts 15 points", "−30", "Play your own wolf"):
        assert rule in page


@pytest.mark.parametrize(
    ("deck", "edition", "rule"),
    [
        (Deck.CLASSIC, 2, "The sheep must match"),
        (Deck.TENS, 2, "sheep's gold number must match"),
        (Deck.TWENTY, 2, "sheep's big or gold number must match"),
        (Deck.TWENTY, 1, "sheep's gold number must match"),
    ],
)
def test_a_refused_black_sheep_gets_the_rule_of_its_own_game(child, deck, edition, rule):
    play = deal(child, "top=10 hands=10,B", deck=deck, edition=edition)
    assert rule in unescape(post(client_for(child), play, action="lay", cards="B,10").text)


def test_a_game_introduces_one_thing_after_its_first_turn_and_the_gold_number_comes_first(newcomer):
    client = client_for(newcomer)

    def introductions(page):
        return re.findall(r'<dialog [^>]*data-card="([^"]+)"', page.text)

    for card in ("gold", "L", "W"):
        play = deal(newcomer, "top=10 hands=10,20,W,L/90,90/80,80", deck=Deck.TENS)
        assert introductions(client.get(play.get_absolute_url())) == []
        assert introductions(post(client, play, action="lay", cards="10")) == [card]
        for _ in range(2):
            client.post(reverse("sheepless:met"), {"card": card, "play": play.public_id})
        assert introductions(client.get(play.get_absolute_url())) == []
