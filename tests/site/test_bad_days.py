"""An emptied database, a full disk and a read-only folder."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest
from django.core.management import call_command
from django.db import connection

from benchmarks.servers import COMMAND, environment
from practice.models.people import Child
from sheepnights import backups, upgrades
from sheepnights.problems import Problem
from tests.cast import NOW, make_child
from tests.site.test_backups import names_in


def empty(path):
    path.write_bytes(b"")


def empty_and_open(path):
    empty(path)
    connection.ensure_connection()


@pytest.mark.parametrize("harm", [empty, empty_and_open, Path.unlink])
def test_a_lost_database_does_not_start_as_a_new_site(site, harm):
    make_child("Mia")
    backups.daily(NOW)
    connection.close()
    harm(site)
    for start in (lambda: upgrades.bring_up_to_date(print), lambda: call_command("housekeeping")):
        with pytest.raises(Problem, match=r"`sheepnights restore .*daily-2026-03-10.sqlite3`"):
            start()
    call_command("restore", backups.newest())
    upgrades.bring_up_to_date(print)
    assert Child.objects.get().name == "Mia"


def test_an_emptied_file_is_refused_where_the_backups_are_kept_elsewhere(site):
    empty(site)
    for _ in range(2):
        with pytest.raises(Problem, match=r"is empty.*restore FILE"):
            call_command("migrate")


def test_the_health_check_fails_while_the_disk_is_full(site, client, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=4096))
        reply = client.get("/healthz")
    assert (reply.status_code, reply.text) == (503, "The disk is full.\n")
    assert client.get("/healthz").status_code == 200


def test_the_health_check_fails_when_the_database_can_be_read_but_not_written(transactional_db, client):
    read_only = {"sqlite": "PRAGMA query_only = ON", "postgresql": "SET default_transaction_read_only = on"}
    with connection.cursor() as cursor:
        cursor.execute(read_only[connection.vendor])
    try:
        assert client.get("/healthz").status_code == 503
    finally:
        connection.close()
    assert [client.get("/healthz").status_code for _ in range(2)] == [200, 200]


@pytest.mark.skipif(os.name != "posix", reason="sets permissions")
@pytest.mark.parametrize("killed", [False, True])
def test_a_read_only_data_folder_can_be_backed_up(site, tmp_path, killed):
    make_child("Mia")
    if not killed:
        connection.close()
    # A killed server's latest rows are only in the log.
    folder = shutil.copytree(site.parent, tmp_path / "frozen", ignore=shutil.ignore_patterns("*-shm"))
    (folder / "secret-key").write_text("x" * 50)
    for path in (*folder.iterdir(), folder):
        path.chmod(0o500)
    (out := tmp_path / "out").mkdir()
    # Root ignores permissions unless it gives that power up.
    bound = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []

    def run(*arguments):
        command = [*bound, *COMMAND, *arguments]
        return subprocess.run(command, env=environment(folder), capture_output=True, text=True).stderr

    assert run("backup", out / "copy") == ""
    assert (names_in(out / "copy"), len([*out.iterdir()])) == (["Mia"], 1)
    if killed:
        assert "Cannot write to the data folder" in run("migrate")
    folder.chmod(0o700)


def test_a_backup_to_a_windows_network_path_needs_no_uri(site, tmp_path, monkeypatch):
    uri = PureWindowsPath(r"\\server\share\sheep.sqlite3").as_uri()
    with pytest.raises(sqlite3.OperationalError, match="authority"), closing(sqlite3.connect(uri, uri=True)):
        pass
    monkeypatch.setattr(Path, "as_uri", lambda path: uri)
    make_child("Mia")
    backups.back_up(tmp_path / "copy")
    assert names_in(tmp_path / "copy") == ["Mia"]
