"""Whole games of careless play, checked for what must always hold."""

from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.players import action_for, new_pupil
from practice.activities.sheepless.machine import (
    Phase,
    Step,
    StepKind,
    Table,
    TableSettings,
    act,
    events,
    flow,
    replay,
    seats_against,
    start,
    view,
)
from practice.bots import Bot
from practice.games.sheepless import Deck, Special, legal_moves
from practice.learning.facts import Op
from practice.learning.tries import Source
from practice.playing.actions import (
    Answer,
    DrawCard,
    Here,
    Hint,
    Lay,
    Proceed,
    Refusal,
    ShowMe,
    StandIn,
    TakeBack,
)
from tests.activities.sheepless.machine.sitting import through_json
from tests.games.sheepless.test_rounds import with_hidden_cards_swapped

GAMES = [
    TableSettings(seats_against(2), rounds=4),
    TableSettings(seats_against(1), rounds=2, deck=Deck.FIVE),
    TableSettings(seats_against(5), rounds=2, deck=Deck.TWENTY),
    TableSettings(seats_against(2), rounds=2, deck=Deck.TENS, just_play=True),
    TableSettings(seats_against(2), rounds=2, deck=Deck.TIMES_7),
    TableSettings((Bot.OLLI, None, Bot.HAZEL, None), rounds=2),
    TableSettings((None, None, None, Bot.OLLI), rounds=2, grown_ups=(1,)),
    TableSettings((None, None, None), rounds=1, deck=Deck.TIMES, grown_ups=(0,), one_device=True),
]


def careless(table, seat, rng):
    """Half the time something that makes progress, and otherwise anything."""
    if rng.random() < 0.5:
        if pending := table.pending_for(seat):
            return Answer(pending.question.fact.answer)
        if table.phase is Phase.TURN:
            return action_for(rng.choice(legal_moves(table.round.position(seat))), table)
        return Proceed()
    hand = table.round.hands[seat]
    sign = rng.choice((None, *map(Op, table.round.deck.makeup.operations)))
    cards = Lay(tuple(rng.sample(hand, min(len(hand), rng.choice((1, 2, 2))))), sign)
    return rng.choice(
        [cards, cards, cards, Hint(), Hint(), Answer(rng.randrange(11)), ShowMe(), TakeBack(), DrawCard()]
    )


@pytest.fixture(scope="module", params=GAMES, ids=lambda game: f"{len(game.seats)} seats, {game.deck}")
def outcomes(request):
    rng, pupils = Random(1), dict.fromkeys(request.param.children, new_pupil())
    played = [start(request.param, 7, pupils, rng)]
    while (table := played[-1].state).phase is not Phase.GAME_OVER:
        if table.settings.is_shared and (rng.random() < 0.06 or not table.present):
            seat = rng.choice(table.settings.people)
            action = Here() if seat in table.away else StandIn((seat,))
        else:
            seat = rng.choice(table.waiting_for)
            action = careless(table, seat, rng)
        played.append(act(table, seat, action, pupils, rng))
        assert {seat for seat, _ in played[-1].tries + played[-1].missed} <= {seat} & set(table.present)
    return played


def test_every_state_survives_storage(outcomes):
    for outcome in outcomes:
        assert Table.from_json(through_json(outcome.state.to_json())) == outcome.state
        assert [Step.from_json(through_json(step.to_json())) for step in outcome.steps] == outcome.steps


def test_the_log_replays_exactly_without_a_bot_or_a_learner(outcomes, monkeypatch):
    monkeypatch.delattr(flow, "choose_move")
    monkeypatch.delattr(flow, "next_fact")
    log = []
    for count, outcome in enumerate(outcomes):
        log += through_json(outcome.log)
        if count % 50 == 0 or outcome is outcomes[-1]:
            assert replay(outcome.state.settings, 7, log) == outcome.state


def test_each_question_has_tries_numbered_from_one_with_nothing_after_a_right_one(outcomes):
    questions = defaultdict(list)
    for outcome in outcomes:
        for seat, made in outcome.tries:
            questions[seat, made.question].append((seat, made))
    assert questions
    for rows in questions.values():
        assert rows[0][0] in outcomes[0].state.settings.children
        assert [made.number for _, made in rows] == list(range(1, len(rows) + 1))
        assert not any(made.right for _, made in rows[:-1])
        assert all(made.fact.result >= 0 for _, made in rows)


def test_a_child_is_asked_at_most_once_between_two_of_their_turns(outcomes):
    asked = set()
    for outcome in outcomes:
        for seat, made in outcome.tries:
            if made.source is Source.ASKED and made.first:
                assert seat not in asked
                asked.add(seat)
        asked -= {step.seat for step in outcome.steps if step.kind not in (StepKind.DEAL, StepKind.ASK)}
    assert sum(outcome.round_ended for outcome in outcomes) == outcomes[0].state.settings.rounds


def test_the_last_step_ends_on_the_table_that_the_view_shows(outcomes):
    for outcome in outcomes:
        if outcome.steps:
            after, shown = outcome.steps[-1].after, view(outcome.state, outcome.state.settings.children[0])
            assert (after.top, after.turn, after.threat) == (shown.top, shown.turn, shown.threat)
            assert after.sizes == tuple(player.cards for player in shown.seats)


def test_swapping_hidden_cards_changes_no_view(outcomes):
    rng = Random(1)
    for table in (outcome.state for outcome in outcomes if outcome.log and not outcome.state.round.ending):
        for seat in table.settings.people:
            swapped = replace(table, seed=0, round=with_hidden_cards_swapped(table.round, seat, rng))
            assert view(swapped, seat) == view(table, seat)


def test_swapping_hidden_cards_changes_no_bots_choice(outcomes):
    table = outcomes[0].state
    pupils = dict.fromkeys(table.settings.children, new_pupil())
    for count, entry in enumerate([entry for outcome in outcomes[1:] for entry in outcome.log][:150]):
        table = events.advance(table, entry).table
        seat = table.round.turn
        if table.phase is Phase.TURN and table.settings.seats[seat]:
            awake = replace(table, level=0.8)
            swapped = replace(awake, round=with_hidden_cards_swapped(table.round, seat, Random(count)))
            assert (
                flow._Run(swapped, pupils, Random(count))._bot_entry()
                == flow._Run(awake, pupils, Random(count))._bot_entry()
            )


junk = st.one_of(
    st.none(), st.booleans(), st.integers(), st.floats(), st.text(max_size=2), st.lists(st.none(), max_size=1)
)
cards = st.one_of(st.integers(0, 11), st.sampled_from(Special), junk)
actions = st.one_of(
    st.builds(Lay, st.lists(cards, max_size=3).map(tuple) | junk, st.sampled_from([None, *Op]) | junk, junk),
    st.builds(Answer, junk),
    st.sampled_from([DrawCard(), Hint(), ShowMe(), TakeBack(), Proceed()]),
    junk,
)


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(actions, junk)
def test_no_action_raises_and_a_refusal_changes_nothing(outcomes, action, odd_seat):
    for table in {outcome.state.phase: outcome.state for outcome in outcomes}.values():
        pupils = dict.fromkeys(table.settings.children, new_pupil())
        for seat in (*table.waiting_for, odd_seat):
            outcome = act(table, seat, action, pupils, Random(1))
            if outcome.refusal is None:
                assert Table.from_json(through_json(outcome.state.to_json())) == outcome.state != table
            else:
                assert isinstance(outcome.refusal, Refusal)
                assert outcome == type(outcome)(table, outcome.refusal)
