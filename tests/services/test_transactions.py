import threading
import time
from pathlib import Path

import pytest
from django.db import connection, transaction

from practice.services.locking import locked
from practice.services.transactions import writing

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_writer_that_keeps_coming_back_lets_a_waiting_one_in():
    if connection.vendor != "sqlite":
        pytest.skip("about SQLite's one writer")
    order = []

    def other():
        with writing():
            order.append("other")
        connection.close()

    def is_waiting():
        queue = Path(connection.settings_dict["NAME"]).with_suffix(".next-writer.lock")
        with locked(queue, wait=False) as free:
            return not free

    thread = threading.Thread(target=other)
    with writing():
        thread.start()
        while thread.is_alive() and not is_waiting():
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
