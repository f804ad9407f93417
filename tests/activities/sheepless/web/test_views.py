import re
from dataclasses import replace
from random import Random

import pytest
from django.db import transaction
from django.template.loader import render_to_string
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.players import action_for
from practice.activities.counting import machine, runs
from practice.activities.sheepless import games
from practice.activities.sheepless.machine import Phase, Table, TableSettings, replay, seats_against, view
from practice.activities.sheepless.machine.decks import MAIN_DECKS
from practice.activities.sheepless.web import replies
from practice.bots import Pin
from practice.games.sheepless import Deck, legal_moves
from practice.learning.focus import Focus
from practice.models.attempts import Attempt
from practice.models.people import Child
from practice.models.plays import Move, Play
from practice.playing.actions import Answer, Proceed
from practice.services import moves, plays
from tests.cast import NOW, client_for


def deal(child, cards, **options):
    chosen = TableSettings(**{"rounds": 1, "deck": Deck.CLASSIC, "just_play": True, "deal": cards} | options)
    return games.start(child, chosen, now=NOW)


def post(client, play, **data):
    play.refresh_from_db()
    return client.post(
        reverse(f"{play.activity}:move", args=[play.public_id]), {"version": play.version} | data
    )


def without_tokens(response):
    return re.sub(r'value="\w{64}"', "", response.text)


def test_play_now_starts_the_rulebooks_game_and_then_resumes_it(client, db):
    first = client.post(reverse("sheepless:start"))
    chosen = TableSettings.from_json(Play.objects.get().settings)
    assert (chosen.deck, chosen.rounds, len(chosen.seats)) == (Deck.CLASSIC, 4, 3)
    assert client.post(reverse("sheepless:start")).url == first.url
    assert Child.objects.get().is_guest


def test_an_adults_pins_hold_whatever_the_child_posts(child):
    Child.objects.update(deck="tens", bot_level=0)
    client_for(child).post(
        reverse("sheepless:start_chosen"), {"deck": "five", "rounds": 1, "bots": 3, "just_play": 1}
    )
    chosen = TableSettings.from_json(Play.objects.get().settings)
    assert (chosen.deck, chosen.level, chosen.just_play, len(chosen.seats)) == (
        Deck.TENS,
        Pin.DOZING,
        False,
        4,
    )


@pytest.mark.parametrize("data", [{}, {"rounds": 3, "bots": 2}, {"rounds": 1, "bots": 6}, {"deck": "\0"}])
def test_impossible_choices_start_nothing(child, data):
    assert client_for(child).post(reverse("sheepless:start_chosen"), data).status_code == 400
    assert not Play.objects.exists()


def test_a_resend_makes_one_move_and_one_attempt(child):
    play, client = deal(child, "top=4 hands=1,5,7,7"), client_for(child)
    for _ in range(2):
        assert post(client, play, action="lay", cards="1,5", version=0).status_code == 200
    assert (Move.objects.count(), Attempt.objects.count()) == (2, 1)


def test_a_move_that_loses_the_race_stores_nothing(child):
    deal(child, "top=4 hands=1,5,7,7")
    early, late = (child.seats.select_related("play").get() for _ in range(2))
    action = action_for(legal_moves(Table.from_json(early.play.state).round.position(0))[0], None)
    won, lost = (moves.act(seat, action, version=0, now=NOW) for seat in (early, late))
    assert (lost.state, lost.tries, Attempt.objects.count()) == (won.state, [], 1)


def test_hidden_cards_never_change_the_page(child):
    play, client = deal(child, "top=4 hands=1,5,7"), client_for(child)
    before = without_tokens(client.get(play.get_absolute_url()))
    table = Table.from_json(play.state)
    mine, first, second = table.round.hands
    swapped = replace(table.round, hands=(mine, second, first), stock=table.round.stock[::-1])
    Play.objects.update(state=replace(table, round=swapped).to_json())
    assert without_tokens(client.get(play.get_absolute_url())) == before


def test_a_bots_question_holds_no_trace_of_its_result(child):
    cards = "top=7 hands=7,1/2,9,1,1"
    play = deal(child, cards, seats=seats_against(1), just_play=False, level=Pin.WIDE_AWAKE, tutoring=False)
    client = client_for(child)
    while (table := Table.from_json(Play.objects.get().state)).pending:
        post(client, play, action="answer", n=table.pending.question.fact.answer)
    reply = post(client, play, action="lay", cards="7")
    result = Table.from_json(Play.objects.get().state).pending.question.fact.answer
    for page in (reply.text, client.get(play.get_absolute_url()).text):
        assert 'data-phase="asked"' in page
        assert not re.search(rf'data-card="{result}"|Sheep {result}\b|makes {result}\b', page)


@pytest.mark.parametrize(("deck", "bots"), list(zip(MAIN_DECKS, (1, 2, 3, 5, 2), strict=True)))
def test_every_reply_of_a_random_game_renders_and_the_stored_log_replays(child, deck, bots, rf):
    rng = Random(bots)
    play = games.start(child, TableSettings(seats_against(bots), 2, deck, Pin.AWAKE), rng=rng, now=NOW)
    seat, table = child.seats.get(), Table.from_json(play.state)
    while table.phase is not Phase.GAME_OVER:
        if table.pending:
            action = Answer(table.pending.question.fact.answer + (rng.random() < 0.2))
        elif table.phase is Phase.TURN:
            action = action_for(rng.choice(legal_moves(table.round.position(0))), table)
        else:
            action = Proceed()
        outcome = moves.act(seat, action, version=seat.play.version, rng=rng, now=NOW)
        table = outcome.state
        context = {"b": replies.reply(outcome, view(table, 0), child), "play": seat.play, "seat": seat}
        assert f'data-phase="{table.phase}"' in render_to_string("sheepless/reply.html", context, rf.get("/"))
    play.refresh_from_db()
    assert replay(TableSettings.from_json(play.settings), play.seed, plays.log_of(play)) == table
    assert play.finished_at == NOW


def test_winning_a_round_wakes_the_bots_up(child):
    play = deal(child, "top=4 hands=1,5")
    before = Table.from_json(play.state).level
    post(client_for(child), play, action="lay", cards="1,5")
    child.refresh_from_db()
    assert child.strength["level"] > before


def test_three_black_sheep_show_as_minus_thirty(child):
    reply = post(client_for(child), deal(child, "top=4 hands=4,B,B,B"), action="lay", cards="4").text
    assert "<td>−30</td>" in reply
    assert "-30" not in re.sub(r"<[^>]*>", " ", reply)


def test_a_counting_run_replays_from_its_log(child):
    play, client = runs.start(child, focus=Focus(), length=3, now=NOW), client_for(child)
    post(client, play, action="show")
    while question := machine.Run.from_json(Play.objects.get().state).question:
        post(client, play, action="answer", n=question.fact.answer)
    assert machine.replay(3, plays.log_of(play)).to_json() == Play.objects.get().state
    firsts = child.attempts.filter(try_number=1).order_by("number")
    assert [attempt.right for attempt in firsts] == [False, True, True]


ODD = st.sampled_from(
    ["", "-1", "0", "1", "7", "1,5", "5,5", "W,B,L", "L,L", "+", "x", "9" * 30, "\0", "١", "1e3"]
)
ACTIONS = st.sampled_from(["lay", "answer", "show", "back", "proceed", "fly", ""])
FIELDS = st.sampled_from(["version", "cards", "sign", "target", "n", "ms"])


@settings(max_examples=60)
@given(action=ACTIONS, fields=st.dictionaries(FIELDS, ODD | st.text(max_size=6)))
def test_a_bad_post_gives_no_500_and_writes_nothing_by_half(child, action, fields):
    with transaction.atomic():
        child.refresh_from_db()
        client = client_for(child)
        for play in (deal(child, "top=4 hands=1,5,L,W,B"), runs.start(child, focus=Focus(), now=NOW)):
            before = play.state
            response = post(client, play, action=action, **fields)
            play.refresh_from_db()
            assert response.status_code in (200, 400)
            assert play.moves.count() == play.version + 1
            if response.status_code == 400 or play.version == 0:
                assert (play.state, play.version, play.attempts.count()) == (before, 0, 0)
        transaction.set_rollback(True)


def test_cached_pieces_follow_each_readers_language(child):
    play, client = deal(child, "top=4 hands=1,5,W"), client_for(child)
    labels = {}
    for language in ("en-GB", "de", "en-US", "nl"):
        page = client.get(play.get_absolute_url(), headers={"Accept-Language": language}).text
        labels[language] = re.search(r'aria-label="([^"]*)" data-card="5"', page)[1]
    assert labels == {"en-GB": "Sheep 5", "de": "Schaf 5", "en-US": "Sheep 5", "nl": "Schaap 5"}


def test_a_rounds_end_shows_every_hand_with_what_it_counts(child):
    play = deal(child, "top=10 hands=10/30,W,B,B,B/20,20,L", deck=Deck.TENS)
    reply = post(client_for(child), play, action="lay", cards="10").text
    rows = reply.partition('<ol class="hands')[2].partition("</ol>")[0].split("<li")[1:]
    assert [re.findall(r'data-card="(\w+)"', row) for row in rows] == [
        ["30", "W", "B", "B", "B"],
        [],
        ["20", "20", "L"],
    ]
    assert [re.findall(r'"worth">([^<]+)', row) for row in rows] == [["3", "10", "−30"], [], ["2", "2", "10"]]
    assert [re.findall(r"</span> <b>([^<]+)", row) for row in rows] == [["−17"], ["0"], ["14"]]


def test_the_count_of_sums_leaves_out_retries_and_shown_answers(child):
    play, client = runs.start(child, focus=Focus(), length=4, now=NOW), client_for(child)
    for first in ({"action": "show"}, {"action": "answer", "n": 999}, None, None):
        if first:
            post(client, play, **first)
        answer = machine.Run.from_json(Play.objects.get().state).question.fact.answer
        reply = post(client, play, action="answer", n=answer)
    assert "<b>2</b> sums right first time" in reply.text
