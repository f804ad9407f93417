"""Whole shared games through their pages: what a page may depend on, and that no absence stops the table."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from benchmarks.http_player import Board, Player
from practice.games.sheepless import Deck
from practice.models.plays import Play
from practice.services import privacy
from tests.activities.sheepless.sharing import deal_to
from tests.activities.sheepless.web.test_shared import send, since, table_of
from tests.activities.sheepless.web.test_views import without_tokens
from tests.cast import client_for
from tests.games.sheepless.test_rounds import with_hidden_cards_swapped
from tests.together import one_device_for, seats_for


def move(device, play, place, rng):
    """Whatever the seat's page asks for, with some wrong answers."""
    text = send(device, play, place, "look").text
    player = Player(None, rng, slips=0.3)
    player.board = Board(table_of(play).phase, play.version, text.rpartition('id="board"')[2])
    chosen = dict(player.choose())
    send(device, play, place, chosen.pop("action"), **chosen)


@pytest.mark.parametrize("one_device", [False, True])
@pytest.mark.parametrize("deck", [Deck.CLASSIC, Deck.TIMES])
def test_no_page_or_reply_depends_on_anothers_hidden_cards(deck, one_device, child, classmate, classroom):
    seats, rng = seats_for([child, classmate], classroom=classroom, one_device=one_device), Random(1)
    play = deal_to(seats, bots=1, deck=deck, now=timezone.now())
    devices = [one_device_for(seats) if one_device else client_for(seat.child) for seat in seats]

    def shown(place):
        replies = devices[place].get(play.get_absolute_url()), since(devices[place], play, place, 0)
        return list(map(without_tokens, replies))

    for _ in range(8):
        table = table_of(play)
        assert not table.round.ending
        (awaited,) = table.waiting_for
        place = awaited if one_device else rng.randrange(2)
        before = shown(place)
        swapped = replace(table, round=with_hidden_cards_swapped(table.round, place, rng))
        Play.objects.update(state=swapped.to_json())
        assert shown(place) == before
        Play.objects.update(state=table.to_json())
        move(devices[awaited], play, awaited, rng)
    assert play.version > 4


@pytest.mark.parametrize("how", ["leaves", "is signed out", "is taken out of the class", "is erased"])
def test_the_game_ends_without_a_host_who(how, child, classmate, classroom):
    seats = seats_for([child, classmate], classroom=classroom)
    play = deal_to(seats, "top=6 hands=1,5,9/5,2,3", now=timezone.now())
    mia, ben = (client_for(who, in_class=True) for who in (child, classmate))
    {
        "leaves": lambda: send(mia, play, 0, "leave"),
        "is signed out": mia.logout,
        "is taken out of the class": lambda: child.memberships.update(left_at=timezone.now()),
        "is erased": lambda: privacy.erase_child(child),
    }[how]()
    if how != "leaves":
        assert send(mia, play, 0, "draw").status_code in (302, 404)
        Play.objects.update(moved_at=timezone.now() - timedelta(minutes=1))
        send(ben, play, 1, "nudge")
    rng = Random(1)
    for _ in range(100):
        if table_of(play).phase != "game_over":
            move(ben, play, 1, rng)
    assert play.finished_at
    assert set(play.attempts.values_list("child", flat=True)) == {classmate.pk}
    assert (">Someone<" in ben.get(play.get_absolute_url()).text) == (how == "is erased")


def test_a_name_stays_text_at_its_seat_and_in_the_frames(child, classmate, classroom):
    child.name = '{fan}"<i>{'
    child.save()
    seats = seats_for([child, classmate], classroom=classroom)
    play = deal_to(seats, "top=6 hands=1,9/5,2,3", now=timezone.now())
    send(client_for(child), play, 0, "draw")
    reply, name = since(client_for(classmate), play, 1, 0).text, "{fan}&quot;&lt;i&gt;{"
    assert f'<bdi class="name">{name}</bdi>' in reply
    assert f'data-say="{name} takes 1 card."' in reply
    assert f'<p class="caption">{name} takes 1 card.</p>' in reply
