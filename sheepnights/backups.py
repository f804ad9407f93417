"""Checked copies of a SQLite database, and putting one back.

Copies go through SQLite's backup API: a running site's latest rows are not in the database's own file.
"""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path

from django.conf import settings
from django.db import connection

from sheepnights import locks, releases
from sheepnights.problems import Problem
from sheepnights.whole_files import DRAFT, drafting

# A daily backup must never be what fills the disk.
SPARE_BYTES = 50 * 1024 * 1024


class Unsound(Problem):
    """The file is damaged, or is not one of this site's databases."""


def _folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def folder() -> Path:
    path = _folder()
    try:
        path.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise Problem(f"Cannot write to {path}: {error.strerror}.") from error
    return path


def unused_name(kind: str, now: datetime) -> Path:
    stem = f"{kind}-{now:%Y-%m-%d-%H%M%S}"
    names = (folder() / f"{stem}{f'-{n}' if n > 1 else ''}.sqlite3" for n in count(1))
    return next(name for name in names if not name.exists())


def back_up(target: Path) -> None:
    """Replaces an earlier backup at `target`, but no other file."""
    live = _live("pg_dump")
    if not live.exists():
        raise Problem(f"There is no database at {live} yet. Is SHEEPNIGHTS_DATA_DIR set as for the server?")
    if target.is_dir():
        raise Problem(f"{target} is a folder. Name a file, such as {target / 'backup.sqlite3'}.")
    if str(target.resolve()) in (f"{live.resolve()}{suffix}" for suffix in ("", "-wal", "-shm", "-journal")):
        raise Problem(f"{target} is the database itself. Name another file.")
    if target.exists() and not (target.is_file() and (target.stat().st_size == 0 or _is_sound(target))):
        raise Problem(f"{target} exists and is not a backup, so it was left alone. Name another file.")
    _copy(live, target)


def newest() -> Path | None:
    """The latest of the site's own copies that `restore` could take."""
    copies = (path for kind in ("daily", "before") for path in _folder().glob(f"{kind}-*.sqlite3"))
    return max(copies, key=lambda path: path.stat().st_mtime, default=None)


def daily(now: datetime, *, jumped_from: datetime | None = None) -> bool:
    """Make today's backup unless it is there, then drop the oldest. Returns whether one was made.

    While the clock is in doubt, only backups dated after its jump make room.
    """
    live = locks.sqlite_file()
    if live is None:
        return False
    today = _daily_name(now)
    for draft in folder().glob(f"daily-*{DRAFT}*"):  # left by a server that was killed
        draft.unlink()
    due = settings.BACKUPS_KEPT > 0 and not today.exists()
    if due:
        if shutil.disk_usage(folder()).free < live.stat().st_size + SPARE_BYTES:
            raise Problem(f"There is too little room in {folder()} for today's backup.")
        back_up(today)
    # Those that a wrong clock once dated in the future go first.
    dailies = sorted(folder().glob("daily-*.sqlite3"), key=lambda path: (path <= today, path), reverse=True)
    if jumped_from:
        dailies = [path for path in dailies if path > _daily_name(jumped_from)]
    for old in dailies[settings.BACKUPS_KEPT :]:
        old.unlink()
    return due


def _daily_name(moment: datetime) -> Path:
    return folder() / f"daily-{moment:%Y-%m-%d}.sqlite3"


def restore(source: Path, now: datetime) -> Path | None:
    """Returns where the replaced database is kept, if there was one."""
    live = _live("pg_restore")
    if not source.is_file():
        raise Problem(f"There is no file at {source}.")
    if source.resolve() == live.resolve():
        raise Problem(f"{source} is the database itself. Name a backup.")
    releases.refuse_newer(check(source), what=str(source))
    running = Problem("The database is in use. Stop the server, then restore.")
    with locks.in_use(alone=True) as alone:
        if not alone:
            raise running
        with locks.maintenance():
            connection.close()
            kept = _keep(live, now) if live.exists() else None
            # The last connection to close deletes this file, so one that is still there is someone else's.
            if live.exists() and Path(f"{live}-wal").exists():
                raise running
            for suffix in ("-wal", "-shm", "-journal"):
                Path(f"{live}{suffix}").unlink(missing_ok=True)
            _copy(source, live)
    return kept


def check(path: Path, name: Path | None = None) -> list[tuple[str, str]]:
    """Reads every page and every link between rows. Returns the migrations that the file has had."""
    try:
        with closing(_open(path)) as database:
            tables = {table for (table,) in database.execute("SELECT name FROM sqlite_master")}
            if not {"django_migrations", "practice_attempt"} <= tables:
                raise Unsound(f"{name or path} is not a Sheep Nights database.")
            whole = database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            if not whole or database.execute("PRAGMA foreign_key_check").fetchall():
                raise Unsound(f"{name or path} is damaged.")
            return database.execute("SELECT app, name FROM django_migrations").fetchall()
    except sqlite3.Error as error:
        raise _problem(error, name or path, f"Cannot read {name or path}") from error


def _is_sound(path: Path) -> bool:
    try:
        check(path)
    except Unsound:
        return False
    return True


def _keep(live: Path, now: datetime) -> Path:
    """A damaged database cannot be copied, so it is moved aside as it is."""
    kept = unused_name("before-restore", now)
    try:
        _copy(live, kept)
    except Unsound:
        kept = unused_name("damaged", now)
        for suffix in ("", "-wal"):
            if Path(f"{live}{suffix}").exists():
                shutil.move(f"{live}{suffix}", f"{kept}{suffix}")
    return kept


def _copy(source: Path, target: Path) -> None:
    try:
        with drafting(target) as draft:
            with (
                _reading(source, spare_room=target.parent) as original,
                closing(sqlite3.connect(draft)) as copy,
            ):
                original.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # one file, which reads from any medium
            check(draft, source)
    except sqlite3.Error as error:
        raise _problem(error, source, f"Cannot copy {source} to {target}") from error
    except OSError as error:
        raise Problem(f"Cannot write {target}: {error.strerror}.") from error


def _problem(error: sqlite3.Error, path: Path, failed: str) -> Problem:
    if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return Unsound(f"{path} is damaged, or is not a database.")
    return Problem(f"{failed}: {error}.")


def _open(path: Path) -> sqlite3.Connection:
    if not path.is_file():  # connecting would create it
        raise Problem(f"There is no file at {path}.")
    # By path, because SQLite takes no URI with a host in it, which a Windows network path would have.
    return sqlite3.connect(path.absolute(), timeout=20)


@contextmanager
def _reading(path: Path, *, spare_room: Path) -> Iterator[sqlite3.Connection]:
    """SQLite reads a stopped site only if it can make files beside it. Where it cannot, this reads a copy."""
    with closing(_open(path)) as database:
        if not _needs_a_writable_folder(database):
            yield database
            return
    before = _stamps(path)
    with tempfile.TemporaryDirectory(DRAFT, dir=spare_room) as spare:
        for file in before:
            shutil.copyfile(file, Path(spare, file.name))
        if _stamps(path) != before:
            raise Problem(f"{path} changed while it was copied. Try again.")
        with closing(_open(Path(spare, path.name))) as database:
            yield database


def _needs_a_writable_folder(database: sqlite3.Connection) -> bool:
    try:
        database.execute("PRAGMA schema_version")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
            return True
        raise
    return False


def _stamps(path: Path) -> dict[Path, int]:
    return {file: file.stat().st_mtime_ns for file in (path, Path(f"{path}-wal")) if file.exists()}


def _live(postgres_tool: str) -> Path:
    if path := locks.sqlite_file():
        return path
    raise Problem(f"This site's data is in PostgreSQL. Use {postgres_tool}, as docs/server.md describes.")
