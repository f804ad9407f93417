import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from practice.models.people import Child
from practice.services import guests
from sheepnights import housekeeping, locks
from sheepnights.problems import Problem
from tests.cast import answer


@pytest.fixture(autouse=True)
def own_folder(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path


def ago(days):
    return timezone.now() - timedelta(days=days)


def elsewhere(pool, work):
    """On a database connection of its own, as another server would be."""

    def and_close():
        try:
            return work()
        finally:
            connection.close()

    return pool.submit(and_close)


def test_the_command_clears_what_is_old_and_keeps_the_rest(child):
    answer(guests.create(now=ago(8)), [("3+4", 7)], now=ago(8))
    recent = guests.create(now=ago(6))
    answer(child, [("3+4", 7)], now=ago(900))
    for key, days in (("expired", 1), ("current", -1)):
        Session.objects.create(session_key=key, expire_date=ago(days))
    call_command("housekeeping", stdout=(out := StringIO()))
    assert set(Child.objects.all()) == {child, recent}
    assert [session.pk for session in Session.objects.all()] == ["current"]
    assert child.attempts.count() == 1
    assert "old guests erased: 1\nexpired sign-ins cleared: 1\n" in out.getvalue()


def test_the_retention_period_applies_once_it_is_set(child, settings):
    settings.RETENTION_DAYS = 365
    answer(child, [("3+4", 7)], now=ago(366))
    answer(child, [("2+2", 4)], now=ago(364))
    call_command("housekeeping")
    assert [attempt.given for attempt in child.attempts.all()] == [4]


def test_a_failing_chore_is_reported_and_stops_no_other(monkeypatch):
    monkeypatch.setitem(housekeeping.CHORES, "abandoned hunts closed", lambda now: 1 // 0)
    guests.create(now=ago(8))
    with pytest.raises(Problem, match="abandoned hunts"):
        call_command("housekeeping")
    assert not Child.objects.exists()


def test_a_server_keeps_house_again_and_again(monkeypatch):
    stop, rounds = threading.Event(), []

    def chore(now):
        rounds.append(now)
        if len(rounds) == 3:
            stop.set()
        raise OSError

    monkeypatch.setattr(housekeeping, "EVERY", timedelta())
    monkeypatch.setattr(housekeeping, "CHORES", {"chore": chore})
    housekeeping.keep_house(stop)
    assert len(rounds) == 3


def test_one_server_at_a_time_keeps_house_or_migrates():
    with ThreadPoolExecutor() as pool:
        with locks.maintenance():
            assert elsewhere(pool, lambda: housekeeping.take_turn(timezone.now())).result() is None
            migrating = elsewhere(pool, lambda: call_command("migrate", verbosity=0))
            with pytest.raises(TimeoutError):
                migrating.result(timeout=1)
        migrating.result(timeout=60)
        assert elsewhere(pool, lambda: housekeeping.take_turn(timezone.now())).result().failed == []
