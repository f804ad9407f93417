"""An adult's change that arrives in the middle of a child's move waits for it, and neither fails."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from practice.models.attempts import Attempt
from practice.models.plays import Play
from practice.services import assignments, attempts, privacy, standings
from tests.assigning import assign, play_on, start

pytestmark = pytest.mark.skipif(connection.vendor != "postgresql", reason="needs DATABASE_URL")


def wait_until_someone_waits_for_us():
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"
    deadline = time.monotonic() + 30
    with connection.cursor() as cursor:
        while not cursor.execute(waiting).fetchone():
            assert time.monotonic() < deadline
            time.sleep(0.01)


@pytest.mark.parametrize(
    ("change", "attempts_left"),
    [
        pytest.param(lambda child, play: privacy.erase_child(child), 0, id="erasing the child"),
        pytest.param(lambda child, play: standings.set_counted(play, counts=False), 1, id="leaving it out"),
        pytest.param(
            lambda child, play: assignments.delete(play.seat_of(child).assignment), 1, id="deleting the work"
        ),
    ],
)
def test_a_change_in_mid_move(transactional_db, child, classroom, monkeypatch, change, attempts_left):
    play = start(child, assign(classroom, activity="counting"), "counting")
    record, changes = attempts.record, []

    def as_the_adult():
        try:
            change(child, Play.objects.get())
        finally:
            connection.close()

    def interrupted(*args, **kwargs):
        changes.append(pool.submit(as_the_adult))
        wait_until_someone_waits_for_us()
        record(*args, **kwargs)

    monkeypatch.setattr(attempts, "record", interrupted)
    with ThreadPoolExecutor(1) as pool:
        play_on(child, play, until=lambda: changes)
    assert [one.exception() for one in changes] == [None]
    assert Attempt.objects.count() == attempts_left
