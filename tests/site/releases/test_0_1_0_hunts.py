"""A program that plays a hunt through release 0.1.0's names."""

from dataclasses import replace
from importlib import import_module

import pytest

from tests.cast import NOW

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


def test_the_old_names_play_a_hunt_and_raise_their_refusals(child):
    names = (
        "services.hunts",
        "games.echt_schaf",
        "table.hunt.state",
        "table.hunt.actions",
        "table.hunt.view",
    )
    hunts, rules, state, actions, views = (import_module(f"practice.{name}") for name in names)
    action, do = actions.Action, actions.Do
    play = hunts.start(child, sums=True, now=NOW)
    hunts.act(child, play, [action(do.BEGIN), action(do.TURN, 3)], now=NOW)
    with pytest.raises(rules.Refused) as refused:
        hunts.act(child, play, [action(do.KEEP, 3)], now=NOW)
    assert refused.value.reason is rules.Refusal.SUM_WAITING

    hunt = hunts.load(play)
    log = import_module("practice.services.plays").log_of(play)
    assert (
        state.replay(hunt.setup, play.seed, log)
        == hunt
        == state.Hunt.from_json(hunt.setup, play.seed, hunt.to_json())
    )
    hunt, _, (answer,) = state.receive(
        hunt, 3, [action(do.ANSWER, 3, hunt.waiting_sum.fact.answer, 900)], 1000
    )
    assert (answer.attempt.right, answer.claimed_ms, hunt.darkroom.developed) == (True, 900, (3,))
    assert views.view_of(hunt, 0).face == hunt.field.photos[3]
    kept = replace(hunt, field=hunt.field.keep(3))
    assert len(views.view_of(state.stop(kept, 0).hunt, 0).rows) == 1
