"""`move_database`, from release 0.1.0's stored site with its games in progress to a real PostgreSQL."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

import pytest
from django.core.management import call_command
from django.db import connection

from benchmarks.http_player import Player
from benchmarks.servers import run
from practice.models.people import Adult, Child
from practice.models.plays import Play
from sheepnights import locks
from sheepnights.problems import Problem
from tests.cast import PASSWORD, client_for, make_child
from tests.site.histories import assert_whole
from tests.site.test_backups import change

RELEASE = Path(__file__).with_name("releases") / "0.1.0.sqlite3"


@pytest.fixture
def url(shared):
    if connection.vendor != "postgresql":
        pytest.skip("needs DATABASE_URL")
    return shared["DATABASE_URL"]


@pytest.fixture
def old_site(tmp_path):
    return shutil.copy(RELEASE, tmp_path / "sheepnights.sqlite3")


def sizes(cursor):
    """Of the tables that the database itself lists, so that a new one cannot be forgotten."""
    found = {}
    for table in connection.introspection.table_names():
        cursor.execute(f'SELECT count(*) FROM "{table}"')
        found[table] = cursor.fetchone()
    return found


def test_a_school_moves_and_its_games_go_on(url, old_site, serve, device, settings):
    # As if the children with the highest keys had been erased.
    change(old_site, "UPDATE sqlite_sequence SET seq = 70 WHERE name = 'practice_child'")
    moved = run(old_site.parent, "move_database", url)
    assert (moved.stderr, "checked each" in moved.stdout) == ("", True)
    with closing(sqlite3.connect(old_site)) as source:
        assert sizes(connection.cursor()) == sizes(source.cursor())
    assert make_child("Noor").pk == 71

    settings.PASSWORD_HASHERS = ["sheepnights.hashers.Pbkdf2"]
    assert Adult.objects.get(email="parent@example.com").check_password(PASSWORD)
    server = serve()
    for name, activity, version in (("Mia", "sheepless", 2), ("Ben", "counting", 7)):
        child = Child.objects.get(name=name)
        cookies = {key: morsel.value for key, morsel in client_for(child).cookies.items()}
        player = Player(device(server, cookies), Random(1), slips=0)
        player.open(Play.objects.get(activity=activity, finished_at=None).get_absolute_url())
        assert player.board.version == version
        for _ in range(4):
            player.move()
        assert player.board.version == version + 4
        assert_whole(child)
    assert Child.objects.get(name="Ben").progress.get().done_at
    assert "not empty" in run(old_site.parent, "move_database", url).stderr


def test_a_move_that_fails_leaves_a_new_database_empty_for_the_next_try(url, old_site):
    name = f"moved_{os.getpid()}"
    fresh = urlsplit(url)._replace(path=f"/{name}").geturl()
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE DATABASE {name}")
        try:
            change(old_site, f"UPDATE practice_child SET family_name = '{'x' * 61}'")
            assert "refused a row of practice_child" in run(old_site.parent, "move_database", fresh).stderr
            change(old_site, "UPDATE practice_child SET family_name = 'O''Neill\t\\'")
            assert run(old_site.parent, "move_database", fresh).stderr == ""
        finally:
            cursor.execute(f"DROP DATABASE {name}")


def test_a_running_site_or_a_bad_url_is_refused(site):
    with pytest.raises(Problem, match="must look like postgres://") as refused:
        call_command("move_database", "mysql://sheep:secret@localhost/sheep")
    assert "secret" not in str(refused.value)
    with locks.in_use(), pytest.raises(Problem, match="Stop the server"):
        call_command("move_database", "never read")
