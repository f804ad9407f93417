import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from practice.models.people import Child
from sheepnights import backups, upgrades
from sheepnights.problems import Problem
from tests.cast import NOW, answer, make_child


def names_in(path):
    with closing(sqlite3.connect(path)) as database:
        return [name for (name,) in database.execute("SELECT name FROM practice_child ORDER BY name")]


def change(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement)


def scribble_on(path):
    whole = path.read_bytes()
    path.write_bytes(whole[:20_000] + b"\xff" * 40_000 + whole[60_000:])


@pytest.fixture
def copy(site, tmp_path):
    """A backup that holds Mia, of a site that has since gained Ben."""
    answer(make_child("Mia"), [("3+4", 7)])
    call_command("backup", path := tmp_path / "a copy #1?.db")
    make_child("Ben")
    return path


def test_a_backup_is_one_file_with_rows_that_are_not_yet_in_the_databases_own(copy, site, tmp_path):
    assert b"Mia" not in site.read_bytes()
    assert names_in(copy) == ["Mia"]
    assert {path.name for path in tmp_path.iterdir()} == {"data", copy.name}


def test_a_backup_replaces_an_older_backup_and_no_other_file(copy, site, tmp_path):
    backups.back_up(copy)
    assert names_in(copy) == ["Ben", "Mia"]
    (essay := tmp_path / "essay.txt").write_text("Years of work")
    for target in (essay, site, Path(f"{site}-wal"), tmp_path, tmp_path / "missing" / "copy"):
        with pytest.raises(Problem):
            backups.back_up(target)
    assert essay.read_text() == "Years of work"


def test_a_damaged_database_never_replaces_a_good_backup(copy, site):
    connection.close()
    scribble_on(site)
    with pytest.raises(Problem, match="damaged"):
        backups.back_up(copy)
    assert names_in(copy) == ["Mia"]


def test_there_is_nothing_to_back_up_before_the_first_start(own_database, tmp_path):
    with pytest.raises(Problem, match="no database"):
        backups.back_up(tmp_path / "copy")


def test_restoring_keeps_what_it_replaces_so_it_can_be_undone(copy):
    kept = backups.restore(copy, NOW)
    assert [child.name for child in Child.objects.all()] == ["Mia"]
    assert backups.restore(kept, NOW) != kept
    assert Child.objects.count() == 2


@pytest.mark.parametrize("harm", [scribble_on, lambda path: path.write_text("junk" * 100), Path.unlink])
def test_restoring_works_when_the_database_is_ruined(copy, site, harm):
    connection.close()
    harm(site)
    ruin = site.read_bytes() if site.exists() else None
    kept = backups.restore(copy, NOW)
    assert (kept and kept.read_bytes()) == ruin
    assert names_in(site) == ["Mia"]


@pytest.mark.parametrize(
    ("harm", "reason"),
    [
        (scribble_on, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:50_000]), "damaged"),
        (lambda path: path.write_text("Dear diary" * 50), "not a database"),
        (lambda path: path.write_text(""), "not a Sheep Nights database"),
        (lambda path: change(path, "DELETE FROM practice_child"), "damaged"),
        (lambda path: change(path, "UPDATE django_migrations SET name = '0999_later'"), "newer release"),
        (Path.unlink, "no file"),
    ],
)
def test_a_bad_backup_is_refused_before_anything_changes(copy, site, harm, reason):
    harm(copy)
    with pytest.raises(Problem, match=reason):
        backups.restore(copy, NOW)
    assert names_in(site) == ["Ben", "Mia"]


def test_restoring_is_refused_while_any_other_program_has_the_database_open(copy, site):
    with closing(sqlite3.connect(site)) as other:
        other.execute("SELECT 1 FROM practice_child").fetchall()
        with pytest.raises(Problem, match="in use"):
            backups.restore(copy, NOW)
    assert names_in(site) == ["Ben", "Mia"]


def test_daily_backups_rotate_and_leave_other_backups_alone(site, settings):
    settings.BACKUPS_KEPT = 2
    backups.back_up(backups.unused_name("before-upgrade", NOW))
    (backups.folder() / "daily-2026-01-01.sqlite3.x.draft").touch()
    made = [backups.daily(NOW + timedelta(hours=hours)) for hours in (0, 1, 24, 48)]
    assert made == [True, False, True, True]
    assert sorted(path.stem for path in backups.folder().iterdir()) == [
        "before-upgrade-2026-03-10-150000",
        "daily-2026-03-11",
        "daily-2026-03-12",
    ]


def test_a_daily_backup_does_not_take_the_last_of_the_disk(site, monkeypatch):
    backups.daily(NOW)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=10_000_000))
    with pytest.raises(Problem, match="too little room"):
        backups.daily(NOW + timedelta(days=1))
    assert [path.stem for path in backups.folder().iterdir()] == ["daily-2026-03-10"]


def test_an_upgrade_is_backed_up_first_and_an_ordinary_start_is_not(site):
    make_child("Mia")
    upgrades.bring_up_to_date(print)
    assert list(backups.folder().iterdir()) == []

    call_command("migrate", "sessions", "zero", verbosity=0)
    upgrades.bring_up_to_date(print)
    [before] = backups.folder().iterdir()
    assert names_in(before) == ["Mia"]
    assert ("sessions", "0001_initial") in set(backups.check(site)) - set(backups.check(before))


@pytest.mark.parametrize("command", ["migrate", "housekeeping"])
def test_a_database_from_a_newer_release_is_refused(db, command):
    MigrationRecorder(connection).record_applied("practice", "0999_later")
    with pytest.raises(Problem, match=r"newer release.*practice\.0999_later"):
        call_command(command)


def test_serve_refuses_a_database_from_a_newer_release(serve):
    recorder = MigrationRecorder(connection)
    recorder.record_applied("practice", "0999_later")
    try:
        with pytest.raises(RuntimeError, match=r":\nsheepnights: The database is from a newer release.*\n$"):
            serve()
    finally:
        recorder.record_unapplied("practice", "0999_later")


def test_postgresql_is_left_to_its_own_tools(tmp_path):
    if connection.vendor != "postgresql":
        pytest.skip("needs DATABASE_URL")
    with pytest.raises(Problem, match="pg_dump"):
        call_command("backup", tmp_path / "copy")
    assert not backups.daily(NOW)
