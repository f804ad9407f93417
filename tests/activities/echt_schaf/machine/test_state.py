import json
from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import pairwise
from random import Random

import pytest

from benchmarks.hunt import HABITS, TARGET, share_right
from practice.activities.echt_schaf.machine import (
    Do,
    Hunt,
    HuntAction,
    HuntSettings,
    act,
    catch_up,
    receive,
    replay,
    rewind,
    start,
    view,
)
from practice.activities.echt_schaf.machine.clock import GRACE_MS, IDLE_MS, PAUSE_MS
from practice.activities.echt_schaf.machine.sums import PhotoSum, choose_sums
from practice.learning.choosing import deal_choices
from practice.learning.facts import Fact, Place
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.skills import Skill
from practice.learning.tries import Help, Source
from practice.playing.actions import Refusal

BEGIN, STOP, SUSPEND = HuntAction(Do.BEGIN), HuntAction(Do.STOP), HuntAction(Do.SUSPEND)
TURN, KEEP, BACK = HuntAction(Do.TURN, 3), HuntAction(Do.KEEP, 3), HuntAction(Do.BACK, 3)
RIGHT, WRONG, OTHER = (HuntAction(Do.ANSWER, 3, given) for given in (7, 8, 5))
SIZES = (16, 16, 16, 16, 60)
PLAIN = HuntSettings(photos=16)
SUMS = HuntSettings(photos=16, with_sums=True, sums=(PhotoSum.parse("3+4 8 7 5 6"),) * 16)


def do(hunt, *actions, at=0):
    """Each action in a request of its own."""
    for action in actions:
        outcome = act(hunt, 0, action, at)
        assert outcome.refusal is None
        hunt = outcome.state
    return hunt


def view_of(hunt, at):
    return view(hunt, 0, at)


def has_expired(hunt, at):
    return catch_up(hunt, at)[0].state.finished


def begun(setup=PLAIN, *actions):
    return do(start(setup, 1), BEGIN, *actions)


def sum_setup(focus, seed=0, photos=16):
    sums = choose_sums(Learner.start("7"), focus, date(2026, 1, 1), Random(seed), photos)
    return HuntSettings(photos=photos, with_sums=True, focus=focus, sums=sums)


def random_steps(setup, seed):
    rng, hunt, at = Random(seed), start(setup, seed), 0
    while not hunt.finished:
        view = view_of(hunt, at)
        if not view.begun:
            action = BEGIN
        elif view.sum:
            action = HuntAction(
                Do.ANSWER, view.up, rng.choice([n for n in view.sum.choices if n not in view.wrong])
            )
        elif view.face:
            action = HuntAction(rng.choice([Do.KEEP, Do.BACK]), view.up)
        else:
            action = HuntAction(Do.TURN, rng.choice([n for n in range(view.places) if n not in view.gone]))
        at += rng.randrange(900)
        step = act(hunt, 0, action, at)
        hunt = step.state
        yield step


@pytest.mark.parametrize("seed", range(6))
def test_a_hunt_survives_storage_and_replays_exactly(seed):
    setup = sum_setup(Focus(), seed) if seed % 2 else PLAIN
    stored, log = HuntSettings.from_json(json.loads(json.dumps(setup.to_json()))), []
    for step in random_steps(setup, seed):
        hunt, log = step.state, log + json.loads(json.dumps(step.log))
        assert Hunt.from_json(stored, seed, json.loads(json.dumps(hunt.to_json()))) == hunt
    assert len(hunt.hunters[0].kept) == 16
    assert replay(stored, seed, log) == hunt


@pytest.mark.parametrize("setup", [PLAIN, SUMS])
def test_swapping_hidden_photos_changes_no_view(setup):
    for hunt in (step.state for step in random_steps(setup, 4)):
        field, seen = hunt.hunters[0], view_of(hunt, 0)
        swapped = [
            photo if seen.face and n == field.up else field.photos[n - 1]
            for n, photo in enumerate(field.photos)
        ]
        other = hunt.with_hunter(0, photos=tuple(swapped), kept=field.kept[::-1])
        assert (view_of(other, 0) == seen) is not hunt.finished


def test_actions_sent_again_are_skipped_and_the_rest_applied_in_order():
    hunt = begun(PLAIN, TURN, KEEP)
    assert receive(hunt, 0, 2, [TURN, KEEP], 0).log == []
    after = receive(
        hunt, 0, 3, [KEEP, HuntAction(Do.TURN, 4), HuntAction(Do.BACK, 4), HuntAction(Do.TURN, 5)], 0
    ).state.hunters[0]
    assert (after.kept, after.up, after.applied) == ((3,), 5, 6)


@pytest.mark.parametrize(
    ("hunt", "skip", "batch", "reason"),
    [
        (start(PLAIN, 1), 0, [TURN], Refusal.NOT_BEGUN),
        (begun(), 0, [BEGIN], Refusal.ALREADY_BEGUN),
        (begun(), 1, [TURN], Refusal.OUT_OF_ORDER),
        (begun(), -2, [TURN], Refusal.OUT_OF_ORDER),
        (begun(), 0, [KEEP], Refusal.NOT_IN_HAND),
        (begun(PLAIN, TURN), 0, [HuntAction(Do.KEEP, 1)], Refusal.NOT_IN_HAND),
        (begun(PLAIN, TURN), 0, [HuntAction(Do.TURN, 1)], Refusal.HAND_FULL),
        (begun(PLAIN, TURN, KEEP), 0, [TURN], Refusal.NO_PHOTO_THERE),
        (begun(), 0, [HuntAction(Do.TURN, 16)], Refusal.NO_PHOTO_THERE),
        (begun(), 0, [HuntAction(Do.TURN, -1)], Refusal.NO_PHOTO_THERE),
        (begun(), 0, [TURN, KEEP], Refusal.UNSEEN),
        (begun(PLAIN, TURN), 0, [RIGHT], Refusal.NOT_A_CHOICE),
        (begun(SUMS), 0, [TURN, RIGHT], Refusal.UNSEEN),
        (begun(SUMS, TURN), 0, [RIGHT, KEEP], Refusal.UNSEEN),
        (begun(SUMS, TURN), 0, [KEEP], Refusal.SUM_WAITING),
        (begun(SUMS, TURN), 0, [BACK], Refusal.SUM_WAITING),
        (begun(SUMS, TURN), 0, [HuntAction(Do.ANSWER, 3, 99)], Refusal.NOT_A_CHOICE),
        (begun(SUMS, TURN, WRONG), 0, [WRONG], Refusal.NOT_A_CHOICE),
    ],
)
def test_an_action_out_of_turn_is_refused_by_name(hunt, skip, batch, reason):
    outcome = receive(hunt, 0, hunt.hunters[0].applied + 1 + skip, batch, 0)
    assert (outcome.refusal, outcome.state, outcome.log) == (reason, hunt, [])


def test_a_photo_that_is_put_back_stays_where_it_lay_and_the_pile_is_in_the_order_collected():
    later = [HuntAction(do, place) for place in (9, 2) for do in (Do.TURN, Do.KEEP)]
    hunt = begun(PLAIN, TURN, BACK, *later, TURN)
    assert (hunt.hunters[0].kept, view_of(hunt, 0).face) == ((9, 2), view_of(begun(PLAIN, TURN), 0).face)


def test_a_photo_still_face_up_at_the_end_goes_back():
    hunt = begun(PLAIN, TURN, STOP)
    assert (hunt.finished, hunt.hunters[0].up, hunt.hunters[0].kept) == (True, None, ())


def test_a_stop_that_follows_the_last_keep_does_not_undo_it():
    hunt = begun(HuntSettings(photos=1, deal=start(PLAIN, 1).hunters[0].photos[:1]), HuntAction(Do.TURN, 0))
    assert receive(hunt, 0, 3, [HuntAction(Do.KEEP, 0), STOP], 0).state.hunters[0].kept == (0,)


def test_the_clock_starts_after_the_countdown_and_allows_a_moment_for_the_network():
    hunt = do(start(PLAIN, 1), BEGIN, at=7_000)
    assert view_of(hunt, 17_000).left_ms == 80_000
    assert not has_expired(hunt, 97_000 + GRACE_MS - 1)
    assert has_expired(hunt, 97_000 + GRACE_MS)


def test_a_hunt_without_a_timer_expires_only_when_left_alone():
    hunt = do(begun(replace(PLAIN, seconds=None)), TURN, at=IDLE_MS - 1)
    assert not has_expired(hunt, IDLE_MS + 1)
    assert has_expired(hunt, 2 * IDLE_MS)


def test_a_wrong_tap_stops_the_clock_for_a_few_seconds():
    hunt = do(begun(SUMS, TURN), WRONG, at=10_000)
    left = [view_of(hunt, 10_000 + ms).left_ms for ms in (0, PAUSE_MS, PAUSE_MS + 1_000)]
    assert left == [80_000, 80_000, 79_000]


def test_guessing_wins_no_time():
    hunt = do(do(do(begun(SUMS, TURN), WRONG, at=10_000), OTHER, at=10_200), RIGHT, at=10_400)
    assert view_of(hunt, 11_400).left_ms == 79_000
    late = do(begun(SUMS, TURN), WRONG, at=90_500)
    assert has_expired(late, 90_000 + GRACE_MS)


def test_a_photo_is_developed_once():
    assert view_of(begun(SUMS, TURN), 0).face is None
    again = view_of(begun(SUMS, TURN, RIGHT, BACK, TURN), 0)
    assert again.sum is None
    assert again.face == start(SUMS, 1).hunters[0].photos[3]


def test_a_retry_is_marked_as_following_the_picture():
    ((_, one),) = act(begun(SUMS, TURN, WRONG), 0, RIGHT, 0).tries
    assert (one.number, one.right, one.help, one.source, one.choices) == (
        2,
        True,
        Help.PICTURE,
        Source.PHOTO,
        4,
    )


@pytest.mark.parametrize("focus", [Focus([Skill.PARTNERS_OF_TEN]), Focus(facts=[Fact.parse("6x7")]), Focus()])
def test_every_photo_has_its_own_first_try(focus):
    setup = sum_setup(focus, photos=60)
    tries = [one for step in random_steps(setup, 1) for _, one in step.tries]
    assert [one.fact for one in tries if one.first] == [one.fact for one in setup.sums]
    assert len({(one.question, one.number) for one in tries}) == len(tries)
    assert all(focus.includes(one.fact) for one in tries)
    assert all(one.fact != following.fact for one, following in pairwise(setup.sums))


def test_a_hunt_opened_by_the_first_release_goes_on_storing_repeats_as_retries():
    stored = SUMS.to_json()
    del stored["repeats_are_retries"]
    setup = HuntSettings.from_json(stored)
    state = {"format": 1, "kept": [3], "up": 4, "darkroom": [[3], [1], []], "clock": [90_000, 0, 0]}
    hunt = Hunt.from_json(setup, 1, state | {"applied": 5, "over": False})
    assert hunt == begun(setup, TURN, RIGHT, KEEP, HuntAction(Do.TURN, 4))
    ((_, one),) = act(hunt, 0, HuntAction(Do.ANSWER, 4, 8), 0).tries
    assert (one.question, one.number) == (1, 2)


def test_a_suspended_hunt_keeps_its_time_until_the_next_action():
    hunt = do(begun(), SUSPEND, at=10_000)
    waiting = view_of(hunt, 600_000)
    assert (waiting.suspended, waiting.left_ms, has_expired(hunt, 600_000)) == (True, 80_000, False)
    for action in (BEGIN, TURN):
        back = view_of(do(hunt, action, at=600_000), 601_000)
        assert (back.suspended, back.left_ms) == (False, 79_000)
    assert has_expired(hunt, IDLE_MS + 90_000 + GRACE_MS)


@pytest.mark.parametrize(
    ("claimed", "at", "left"),
    [
        (70_000, 200_000, 70_000),
        (500_000, 200_000, 80_000),  # no more than at the last action
        (70_000, 20_500, 69_500),  # ordinary lag
        (70_000, 10_000 + IDLE_MS, 0),
    ],
)
def test_the_time_that_a_lost_connection_cost_is_given_back(claimed, at, left):
    log = [BEGIN.to_json() | {"at": 0}, TURN.to_json() | {"at": 10_000}]
    outcome = rewind(replay(PLAIN, 1, log), 0, claimed, at)
    hunt, entries = outcome.state, outcome.log
    assert view_of(hunt, at).left_ms == left
    assert rewind(hunt, 0, claimed, at).log == []
    assert replay(PLAIN, 1, log + entries) == hunt


def test_partners_of_ten_are_asked_as_missing_numbers():
    assert all(one.fact.unknown is not Place.RESULT for one in sum_setup(Focus([Skill.PARTNERS_OF_TEN])).sums)


@pytest.mark.parametrize("focus", [Focus(), *(Focus([skill]) for skill in Skill)], ids=["adaptive", *Skill])
def test_no_habit_of_tapping_beats_chance(focus):
    rng = Random(0)
    hunts = [[one.fact for one in sum_setup(focus, seed, photos).sums] for seed, photos in enumerate(SIZES)]
    # Picking the facts is the slow part, so each hunt's choices are dealt many times.
    sums = [one for facts in hunts * 25 for one in map(PhotoSum, facts, deal_choices(facts, rng))]
    assert [name for name, habit in HABITS.items() if share_right(habit, sums) > TARGET] == []


def test_the_sums_of_one_hunt_have_each_rank_equally_often():
    sums = sum_setup(Focus([Skill.SUBTRACT_WITHIN_10]), photos=60).sums
    assert Counter(sorted(one.choices).index(one.fact.answer) for one in sums) == dict.fromkeys(range(4), 15)
    assert min(min(one.choices) for one in sums) == 0
