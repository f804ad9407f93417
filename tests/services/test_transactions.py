import threading
import time

import pytest
from django.db import connection, transaction

from practice.services.transactions import writing

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_writer_that_keeps_coming_back_lets_a_waiting_one_in():
    if connection.vendor != "sqlite":
        pytest.skip("about SQLite's one writer")
    locks = pytest.importorskip("fcntl")
    order = []

    def other():
        with writing():
            order.append("other")
        connection.close()

    def is_waiting():
        with open(connection.settings_dict["NAME"].replace(".sqlite3", ".next-writer.lock")) as queue:  # noqa: PTH123
            try:
                locks.flock(queue, locks.LOCK_EX | locks.LOCK_NB)
            except BlockingIOError:
                return True
        return False

    thread, deadline = threading.Thread(target=other), time.monotonic() + 30
    with writing():
        thread.start()
        while not is_waiting():
            assert time.monotonic() < deadline
            time.sleep(0.005)
    with writing():
        order.append("again")
    thread.join()
    assert order == ["other", "again"]


def test_a_writer_never_waits_for_itself():
    done = []

    def after_commit():
        with writing():
            done.append(connection.in_atomic_block)

    with writing(), writing():
        transaction.on_commit(after_commit)
    assert done == [True]
