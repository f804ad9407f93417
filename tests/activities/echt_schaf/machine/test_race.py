import json
from dataclasses import replace
from random import Random

import pytest

from practice.activities.echt_schaf.machine import (
    Do,
    Hunt,
    HuntAction,
    HuntSettings,
    Together,
    act,
    catch_up,
    receive,
    replay,
    rewind,
    start,
    view,
)
from practice.activities.echt_schaf.machine.clock import GRACE_MS
from practice.activities.echt_schaf.machine.race import AWAY_MS, COUNTDOWN_MS, GATHER_MS, HOLD_MS, SECONDS
from practice.activities.echt_schaf.machine.sums import PhotoSum
from practice.games.echt_schaf import KINDS
from practice.playing.actions import Refusal

BEGIN, STOP = HuntAction(Do.BEGIN), HuntAction(Do.STOP)
GO = COUNTDOWN_MS
SUMS = tuple(PhotoSum.parse(f"{n}+3 {n + 3} 30 31 32") for n in range(16))


def turn(place):
    return HuntAction(Do.TURN, place)


def keep(place):
    return HuntAction(Do.KEEP, place)


def settings_for(players, *, with_sums=(), race=True):
    seats = tuple(
        HuntSettings(16, SECONDS, with_sums=n in with_sums, sums=SUMS if n in with_sums else ())
        for n in range(players)
    )
    return HuntSettings(16, together=Together(seats, race, tuple(range(players))))


def do(hunt, seat, *actions, at=GO):
    for action in actions:
        outcome = act(hunt, seat, action, at)
        assert outcome.refusal is None
        hunt = outcome.state
    return hunt


def racing(players=2, **terms):
    hunt = start(settings_for(players, **terms), 1)
    for seat in range(players):
        hunt = do(hunt, seat, BEGIN, at=0)
    return hunt


def random_race(seed):
    """Players who tap on what their pages showed a while ago, dawdle, and sometimes stop or walk away."""
    rng = Random(seed)
    players = 2 + seed % 5
    hunt = start(settings_for(players, with_sums=rng.sample(range(players), seed % 3)), seed)
    at, pages = 0, [view(hunt, seat, 0) for seat in range(players)]
    while not hunt.finished:
        at += rng.choice([HOLD_MS, *range(0, 2000, 50)])
        seat, (outcome, _) = rng.randrange(players), catch_up(hunt, at)
        if not outcome.log:
            action = _tap(pages[seat], rng)
            outcome = receive(hunt, seat, pages[seat].applied + 1, [action] if action else [], at)
        assert outcome.refusal is None  # however stale the page, none of its taps is refused
        hunt = outcome.state
        pages[seat] = view(hunt, seat, at)
        yield outcome, at


def _tap(page, rng):
    if not page.begun:
        return BEGIN
    if page.race.starts_in:
        return None
    if rng.random() < 0.01:
        return STOP
    if page.sum:
        return HuntAction(
            Do.ANSWER, page.up, rng.choice([n for n in page.sum.choices if n not in page.wrong])
        )
    if page.face:
        return HuntAction(rng.choice([Do.KEEP, Do.KEEP, Do.BACK]), page.up)
    lying = sorted(set(range(16)) - {place for racer in page.race.racers for place in racer.pile})
    return turn(rng.choice(lying[:4])) if lying else None


@pytest.mark.parametrize("seed", range(15))
def test_each_photo_is_in_one_place_and_the_race_ends_and_replays(seed):
    log, before = [], None
    for outcome, _ in random_race(seed):
        hunt, log = outcome.state, log + outcome.log
        taken = [place for one in hunt.hunters for place in (*one.kept, one.up) if place is not None]
        assert len(taken) == len(set(taken))
        for was, now in zip((before or hunt).hunters, hunt.hunters, strict=True):
            assert now.kept in (was.kept, (*was.kept, was.up))  # a pile grows only by the photo in hand
        before = hunt
    assert all(one.up is None for one in hunt.hunters)
    assert log[-1]["at"] - log[0]["at"] <= GATHER_MS + GO + SECONDS * 1000 + GRACE_MS
    settings, state, log = json.loads(json.dumps([hunt.settings.to_json(), hunt.to_json(), log]))
    settings = HuntSettings.from_json(settings)
    assert replay(settings, seed, log) == Hunt.from_json(settings, seed, state) == hunt


def test_the_random_races_hold_every_kind_of_miss():
    misses = [one.miss for outcome, _ in random_race(4) for one in outcome.state.hunters if one.miss]
    assert {miss.quicker is None for miss in misses} == {True, False}


@pytest.mark.parametrize("seed", range(5))
def test_no_view_depends_on_a_face_that_its_player_does_not_hold_or_on_another_players_sums(seed):
    for outcome, at in list(random_race(seed))[::3]:
        hunt = outcome.state
        for seat in range(0 if hunt.finished else len(hunt.hunters)):
            seen = view(hunt, seat, at)
            photos = tuple(
                photo if seen.face and place == seen.up else KINDS[KINDS.index(photo) - 5]
                for place, photo in enumerate(hunt.hunters[0].photos)
            )
            other = hunt
            for place, one in enumerate(hunt.hunters):
                sums = one.sums if place == seat else replace(one.sums, sums=one.sums.sums[::-1], wrong=(30,))
                other = other.with_hunter(place, photos=photos, kept=one.kept[::-1], sums=sums)
            assert view(other, seat, at) == seen


def test_everyone_starts_at_one_moment_once_all_are_ready():
    hunt = do(start(settings_for(2), 1), 0, BEGIN, at=1000)
    assert view(hunt, 1, 1000).race.starts_in == GATHER_MS + GO
    hunt = do(hunt, 1, BEGIN, at=5000)
    assert [view(hunt, seat, 5000).race.starts_in for seat in (0, 1)] == [GO, GO]
    assert act(hunt, 0, turn(0), 5000 + GO - 1).refusal is Refusal.NOT_BEGUN


def test_the_race_starts_without_a_missing_player_who_may_join_late():
    hunt = do(do(start(settings_for(2), 1), 0, BEGIN, at=0), 0, turn(0), at=GATHER_MS + GO)
    late = view(do(hunt, 1, BEGIN, turn(1), at=GATHER_MS + GO + 9000), 1, GATHER_MS + GO + 9000)
    assert (late.up, late.race.left) == (1, SECONDS * 1000 - 9000)


@pytest.mark.parametrize("first", [[turn(5)], [turn(5), keep(5)]])
def test_a_tap_that_comes_second_loses_nothing_else(first):
    hunt = do(do(racing(), 0, *first), 1, turn(2))
    seen = view(receive(hunt, 1, 3, [keep(2), turn(5)], GO).state, 1, GO)
    assert (seen.gone, seen.up, seen.face, seen.miss, seen.applied) == ((2,), None, None, (5, 0), 4)


def test_a_photo_goes_back_after_ten_seconds_and_a_late_keep_costs_only_that_photo():
    hunt = do(racing(), 0, turn(5))
    assert [view(hunt, 1, GO + ms).race.racers[0].up for ms in (HOLD_MS - 1, HOLD_MS)] == [5, None]
    assert view(hunt, 1, GO + 4000).race.changes_in == 6000
    hunt = do(hunt, 1, turn(5), at=GO + HOLD_MS)
    late = receive(hunt, 0, 3, [keep(5), turn(6)], GO + HOLD_MS).state
    assert [(one.kept, one.up) for one in late.hunters] == [((), 6), ((), 5)]


def test_a_sums_thinking_time_comes_on_top_and_stops_no_clock():
    hunt = do(racing(with_sums=[0]), 0, turn(5))
    hunt = do(hunt, 0, HuntAction(Do.ANSWER, 5, 30), at=GO + 40_000)
    hunt = do(hunt, 0, HuntAction(Do.ANSWER, 5, 3), at=GO + 80_000)
    seen = view(hunt, 0, GO + 81_000)
    assert (seen.goes_back_in, seen.left_ms, seen.paused_ms) == (9000, SECONDS * 1000 - 81_000, 0)
    assert view(do(hunt, 1, turn(6), at=GO + 81_000), 1, GO + 81_000).face  # a grown-up has no sum


def test_each_player_develops_a_photo_for_themselves():
    hunt = do(racing(with_sums=[0, 1]), 0, turn(5), HuntAction(Do.ANSWER, 5, 3), HuntAction(Do.BACK, 5))
    seen = view(do(hunt, 1, turn(5)), 1, GO)
    assert (seen.face, seen.sum) == (None, SUMS[0])


def test_waiting_out_a_sum_does_not_dodge_it_and_a_late_answer_still_counts():
    hunt, later = do(racing(with_sums=[0]), 0, turn(5)), GO + AWAY_MS
    assert view(do(hunt, 0, turn(6), at=later), 0, later).sum == SUMS[0]
    late = act(hunt, 0, HuntAction(Do.ANSWER, 5, 30), later)
    assert ([one.right for _, one in late.tries], late.state.hunters[0].up) == ([False], None)


def test_nobody_can_pause_a_race():
    hunt = racing()
    assert act(hunt, 0, HuntAction(Do.SUSPEND), GO).state == hunt
    assert rewind(hunt, 0, SECONDS * 1000, 100_000).state == hunt


def test_the_last_photo_ends_the_race_for_all_and_only_then_are_the_piles_shown():
    hunt = racing(3)
    for place in range(15):
        hunt = do(hunt, place % 2, turn(place), keep(place))
    hunt = do(do(hunt, 1, STOP), 0, turn(15))
    assert view(hunt, 1, GO).shows == (None,) * 3
    last = act(hunt, 0, keep(15), GO)
    assert (last.state.finished, last.round_ended, last.sat_out) == (True, True, (1, 2))
    assert [sum(map(len, rows)) for rows in view(last.state, 2, GO).shows] == [9, 7, 0]


def test_those_who_have_stopped_wait_a_minute_at_most_for_a_player_who_has_gone():
    idle = do(racing(), 1, turn(0), at=GO + 1000)
    assert catch_up(idle, 10**9)[1] == GO + SECONDS * 1000 + GRACE_MS
    outcome, at = catch_up(do(idle, 0, STOP, at=GO + 5000), 10**9)
    assert (outcome.state.finished, at) == (True, GO + 1000 + AWAY_MS)


def test_those_who_take_turns_wait_for_theirs_and_each_get_a_deal_and_a_clock():
    hunt = do(start(settings_for(2, race=False), 1), 0, BEGIN, turn(5), keep(5), at=0)
    assert act(hunt, 1, BEGIN, 0).refusal is Refusal.NOT_YOUR_TURN
    hunt = catch_up(hunt, 10**9)[0].state
    assert (hunt.turn, catch_up(hunt, 10**10)[0].log) == (1, [])
    seen = view(do(hunt, 1, BEGIN, turn(5), at=10**10), 1, 10**10)
    assert (seen.up, seen.left_ms) == (5, SECONDS * 1000)
    assert hunt.hunters[0].photos != hunt.hunters[1].photos
