"""Choosing rivals and decks, the score against each rival, and the Times lesson."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from practice.activities.sheepless import games, lessons
from practice.activities.sheepless.head_to_head import head_to_head
from practice.activities.sheepless.machine import Table
from practice.bots import Bot, Pin
from practice.games.sheepless import Deck
from practice.models.plays import Play, Standing
from tests.activities.sheepless.web.test_views import deal, post
from tests.assigning import assign, play_on, progress_of, start
from tests.cast import client_for, make_child

NEW, OPTIONS = "/sheepless/new/", "/sheepless/options/"


def latest():
    return Table.from_json(Play.objects.latest("pk").state)


def offered(client):
    return re.findall(r'name="deck" value="(\w*)"', client.get(OPTIONS).text)


def test_the_rivals_that_a_child_picks_sit_down_and_stay_for_later_games(child, classroom):
    client_for(child).post(NEW, {"rounds": 1, "rivals": ["cat", "duck", "cat"]})
    assert latest().settings.seats == (None, Bot.DOTTY, Bot.COSMO)
    assert games.usual_choices(child).seats == (None, Bot.DOTTY, Bot.COSMO)
    start(child, assign(classroom, skills=["times_7"]), "sheepless")
    assert (latest().settings.seats, latest().round.deck) == ((None, Bot.DOTTY, Bot.COSMO), Deck.TIMES_7)


def test_a_times_table_assignment_is_finished_at_the_card_table(child, classroom):
    assignment = assign(classroom, skills=["times_7"], goal="answers", target=5)
    while not child.progress.exclude(done_at=None).exists():
        play_on(child, start(child, assignment, "sheepless"))
    assert progress_of(child, assignment).count == 5
    assert child.attempts.filter(source__in=("played", "lamb", "asked")).exists()


@pytest.mark.parametrize("rivals", [[], ["wolf"]])
def test_a_game_needs_a_rival(child, rivals):
    reply = client_for(child).post(NEW, {"rounds": 1, "rivals": rivals})
    assert reply.status_code == 400
    assert "Choose at least one friend." in reply.text
    assert not Play.objects.exists()


def test_a_child_picks_among_the_decks_reached_and_the_pick_lasts_for_the_day(child):
    client, now = client_for(child), timezone.now()
    assert offered(client) == ["", "five", "classic"]
    client.post(NEW, {"rounds": 1, "bots": 1, "deck": "times"})
    assert latest().round.deck is Deck.CLASSIC
    client.post(NEW, {"rounds": 1, "bots": 1, "deck": "five"})
    assert latest().round.deck is Deck.FIVE
    assert games.usual_choices(child, now=now).own_deck is Deck.FIVE
    assert games.usual_choices(child, now=now + timedelta(days=1)).own_deck is None


def test_a_deck_once_dealt_stays_on_offer(child):
    play = deal(child, "", deck=None)
    play.state["round"]["deck"] = "tens"
    play.save()
    deal(child, "", deck=Deck.TWENTY)  # as an adult might have set it
    assert offered(client_for(child)) == ["", "five", "classic", "tens"]


def test_an_adults_deck_comes_before_the_childs(parent):
    client = client_for(make_child(parent=parent, deck="times_4"))
    assert offered(client) == []
    client.post(NEW, {"rounds": 1, "bots": 1, "deck": "five"})
    assert latest().round.deck is Deck.TIMES_4


def test_the_score_against_each_rival_counts_finished_games_that_count(child):
    client = client_for(child)

    def finish(hands):
        play = deal(child, f"top=3 hands={hands}", seats=(None, Bot.COSMO, Bot.OLLI), level=Pin.DOZING)
        post(client, play, action="lay", cards="3")
        return play

    finish("3/9/9")
    finish("3,B/9/5,W")  # 15 points: behind Cosmo, level with Olli
    finish("3/9/9").seats.update(standing=Standing.EXCLUDED)
    deal(child, "")
    scores = head_to_head(child)
    assert (scores[Bot.COSMO], scores[Bot.OLLI], scores[Bot.HAZEL]) == ((1, 1), (1, 0), (0, 0))
    assert "Games won: you 1, Olli 0." in client.get(OPTIONS).text


def test_a_wolf_shocks_its_victim_who_is_then_sad_to_draw(child):
    play = deal(child, "top=3 hands=1,2,W/9/9", level=Pin.DOZING)
    reply = post(client_for(child), play, action="lay", cards="W,2")
    assert re.findall(r'data-moods="([^"]*)"', reply.text)[:2] == [",shocked,", ",sad,"]


def test_the_times_lesson_comes_before_a_first_times_game(parent):
    client = client_for(make_child(parent=parent, deck="times", introduced=["sheepless"]))
    first = client.post(reverse("sheepless:start")).url
    lesson = Play.objects.get(seats__standing=Standing.GUIDED)
    assert first == lesson.get_absolute_url()
    for taps in lessons.TIMES_TAPS.values():
        assert f'data-guide="{",".join(map(str, taps))}"' in client.get(first).text
        post(client, lesson, action="lay" if taps else "draw", cards=",".join(map(str, taps)))
        if pending := latest().pending:
            post(client, lesson, action="answer", n=pending.question.fact.answer)
    game = Play.objects.get(seats__standing=Standing.COUNTED)
    assert client.post(reverse("sheepless:start")).url == game.get_absolute_url()


@pytest.mark.parametrize(("deck", "multiplies"), [("times", True), ("nonsense", False)])
def test_the_rules_page_shows_the_deck_asked_for(client, db, deck, multiplies):
    page = client.get(reverse("sheepless:rules"), {"deck": deck}).text
    assert ("last digit" in page, "Taking away" in page) == (multiplies, not multiplies)
    assert ("lesson/?deck=times" in page) == multiplies
