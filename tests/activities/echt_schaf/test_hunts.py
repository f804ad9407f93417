from datetime import timedelta

import pytest

from practice.activities.echt_schaf import hunts, tournaments
from practice.activities.echt_schaf.machine import replay
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.settings import HuntSettings
from practice.activities.echt_schaf.machine.sums import PhotoSum
from practice.models.hunts import HuntResult
from practice.models.plays import Play, Standing
from practice.reports import hunts as reports
from practice.services import attempts, plays, standings
from tests.cast import NOW, make_child
from tests.games.echt_schaf.piles import FAULTLESS, WITH_MISTAKES
from tests.hunting import begun, finished, keep

SUMS = {"with_sums": True, "sums": tuple(PhotoSum.parse(f"{n}+3 {n + 3} 30 31 32") for n in range(16))}


def after(seconds):
    return NOW + timedelta(seconds=seconds)


@pytest.fixture
def rounds(monkeypatch):
    """The rounds reported to the attempt service, which passes them on to assignments."""
    seen, record = [], attempts.record

    def noting(*args, **kwargs):
        seen.extend([kwargs["now"]] * kwargs["rounds"])
        record(*args, **kwargs)

    monkeypatch.setattr(attempts, "record", noting)
    return seen


@pytest.mark.parametrize(
    ("fields", "sums", "picked", "expected"),
    [
        ({}, False, None, (60, 90, True)),
        ({}, True, None, (60, 180, True)),
        ({"age_band": "5"}, False, None, (16, 90, True)),
        ({"age_band": "5"}, False, 60, (60, 90, True)),
        ({"hunt_photos": 16}, False, 60, (16, 90, True)),
        ({"hunt_seconds": 120, "hunt_timer": "hidden"}, True, None, (60, 240, False)),
        ({"hunt_seconds": 120, "hunt_timer": "off"}, False, None, (60, None, False)),
    ],
)
def test_a_hunt_starts_on_the_childs_own_terms(db, fields, sums, picked, expected):
    play = hunts.start(make_child(**fields), sums=sums, photos=picked, now=NOW)
    setup = HuntSettings.from_json(play.settings)
    assert (setup.photos, setup.seconds, setup.timer_shown) == expected
    assert play.activity == ("photos" if sums else "hunt")


def test_memory_is_stored_apart_and_is_never_arithmetic(child):
    play = begun(child, WITH_MISTAKES)
    keep(child, play, range(17))
    result = reports.results(now=NOW).get()
    assert (result.kept, result.longest_run, result.same_sheep, result.same_colour) == (17, 6, 2, 2)
    assert (child.attempts.count(), child.day_totals.count()) == (0, 0)
    assert replay(HuntSettings.from_json(play.settings), play.seed, plays.log_of(play)) == hunts.load(play)


@pytest.mark.parametrize(("seconds", "score"), [(91, 2), (92, 1)])
def test_a_keep_counts_only_until_a_moment_after_the_deadline(child, seconds, score):
    play = begun(child)
    keep(child, play, [0])
    hunts.act(child, play, [HuntAction(Do.TURN, 1)], now=after(89))
    hunts.act(child, play, [HuntAction(Do.KEEP, 1)], now=after(seconds))
    assert reports.results(now=after(100)).get().longest_run == score


def test_reports_count_an_abandoned_hunt_that_nobody_read_again(child):
    keep(child, begun(child), range(4))
    assert not reports.results(now=after(60)).exists()
    assert reports.bests(child, now=after(100)) == [reports.Best(16, 90, False, 4)]


def test_housekeeping_closes_each_expired_hunt_once_at_the_time_it_ended(child, classmate, rounds):
    play = begun(child)
    keep(child, play, range(2))
    running = begun(classmate, now=after(5_000))
    assert [hunts.close_expired(now=after(5_010)) for _ in range(2)] == [1, 0]
    assert dict(Play.objects.values_list("pk", "finished_at")) == {play.pk: after(91.5), running.pk: None}
    assert rounds == [after(91.5)]
    play.refresh_from_db()
    assert replay(HuntSettings.from_json(play.settings), play.seed, plays.log_of(play)) == hunts.load(play)


def test_a_hunt_with_nothing_kept_is_no_round_and_no_result(child, rounds):
    finished(child, 0)
    assert rounds == []
    assert not reports.results(now=after(100)).exists()


def test_a_new_hunt_scores_the_one_left_behind_as_it_stood(child, rounds):
    keep(child, begun(child, setup={"seconds": None}), range(3))
    hunts.start(child, sums=False, now=after(10))
    assert reports.results(now=after(10)).get().longest_run == 3
    assert rounds == [after(10)]


def test_two_requests_with_the_same_answer_record_it_once(child):
    play = begun(child, setup=SUMS)
    hunts.act(child, play, [HuntAction(Do.TURN, 0)], now=NOW)
    for copy in [Play.objects.get(), Play.objects.get()]:
        view = hunts.act_for(copy.seat_of(child), [HuntAction(Do.ANSWER, 0, 3)], first=3, now=NOW)
        assert view.face == FAULTLESS[0]
    assert child.attempts.count() == 1


def test_thinking_time_is_bounded_by_the_servers_clock(child):
    play = begun(child, setup=SUMS)
    hunts.act(child, play, [HuntAction(Do.TURN, 0)], now=after(10))
    hunts.act(child, play, [HuntAction(Do.ANSWER, 0, 30, ms=60_000)], now=after(12))
    hunts.act(child, play, [HuntAction(Do.ANSWER, 0, 3, ms=800)], now=after(13))
    stored = child.attempts.order_by("number").values_list(
        "try_number", "right", "thinking_ms", "source", "choices"
    )
    assert list(stored) == [(1, False, 2_000, "photo", 4), (2, True, 800, "photo", 4)]


def test_a_failure_while_recording_leaves_nothing_half_written(child, monkeypatch):
    play = begun(child)
    hunts.act(child, play, [HuntAction(Do.TURN, 0)], now=NOW)
    monkeypatch.setattr(attempts, "record", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        hunts.act(child, play, [HuntAction(Do.KEEP, 0), HuntAction(Do.STOP)], now=NOW)
    assert (Play.objects.get().version, play.moves.count(), HuntResult.objects.get().kept) == (2, 3, 0)


def test_bests_are_kept_for_each_table_and_time(child, classmate):
    for score, seconds in [(3, 90), (5, 90), (4, 90), (7, None), (2, 180)]:
        finished(child, score, setup={"seconds": seconds})
    finished(child, 1, deal=WITH_MISTAKES)
    finished(classmate, 9)
    found = [(best.photos, best.seconds, best.longest_run) for best in reports.bests(child, now=NOW)]
    assert found == [(16, 90, 5), (16, 180, 2), (16, None, 7), (17, 90, 1)]


def test_only_a_higher_score_is_a_new_best(child):
    records = [
        reports.record_of(HuntResult.objects.get(play=finished(child, n)), now=NOW) for n in (3, 3, 2, 4)
    ]
    assert [(one.best, one.is_new) for one in records] == [(3, True), (3, False), (3, False), (4, True)]


@pytest.mark.parametrize("standing", [Standing.GUIDED, Standing.EXCLUDED])
def test_a_hunt_that_does_not_count_reaches_no_best(child, standing):
    finished(child, 5, standing=standing)
    assert reports.bests(child, now=NOW) == []
    assert reports.record_of(HuntResult.objects.get(), now=NOW) is None


def test_a_tournament_can_be_resumed_days_later_and_adds_up_its_hunts(child):
    first = tournaments.start(child, length=2, setup=HuntSettings(photos=16, deal=FAULTLESS), now=NOW)
    tournament, later = child.tournaments.get(), after(200_000)
    hunts.act(child, first, [HuntAction(Do.BEGIN)], now=NOW)
    keep(child, first, range(3))
    assert reports.unfinished_tournament(child, now=later).lines == (3, None)

    second = tournaments.carry_on(child, tournament, now=later)
    hunts.start(child, sums=False, now=later)
    assert tournaments.carry_on(child, tournament, now=later) == second != first
    hunts.act(child, second, [HuntAction(Do.BEGIN)], now=later)
    keep(child, second, range(16), now=later)
    assert reports.sheet_of(tournament, now=later).total == 19
    assert tournaments.carry_on(child, tournament, now=later) is None
    assert reports.unfinished_tournament(child, now=later) is None


def test_a_tournament_goes_on_past_a_hunt_that_an_adult_left_out(child):
    first = tournaments.start(
        child, length=2, setup=HuntSettings(photos=16, seconds=None, deal=FAULTLESS), now=NOW
    )
    hunts.act(child, first, [HuntAction(Do.BEGIN)], now=NOW)
    keep(child, first, range(3))
    standings.set_counted(first, counts=False)
    second = tournaments.carry_on(child, child.tournaments.get(), now=after(60))
    assert (second == first, second.seat_of(child).standing) == (False, Standing.COUNTED)
