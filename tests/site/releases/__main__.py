"""Writes this release's database and its list of names: python -m tests.site.releases

Run it as the last step before a release.
"""

import argparse
import json
import os
import random
import sqlite3
import tempfile
import tomllib
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import django
import time_machine

from tests.site.releases import SECRET_KEY

HERE = Path(__file__).parent


def make(target):
    from django.core.management import call_command
    from django.db import connection

    from tests.site.releases import story

    fixed, seed = random.Random(1), random.Random.seed
    with (
        time_machine.travel(story.at(2), tick=False),
        patch("random._urandom", fixed.randbytes),  # what `secrets` draws from
        patch("os.urandom", fixed.randbytes),
        patch("random.Random.seed", lambda self, a=None: seed(self, fixed.random() if a is None else a)),
    ):
        call_command("migrate", verbosity=0)
        story.tell()
    target.unlink(missing_ok=True)
    connection.cursor().execute("VACUUM INTO %s", [str(target)])
    connection.close()
    with closing(sqlite3.connect(target)) as database:
        database.executescript("PRAGMA journal_mode = DELETE; PRAGMA page_size = 1024; VACUUM")


def numbers(version):
    return tuple(map(int, version.split(".")))


def objection(version, stored, *, again):
    if any(numbers(other) > numbers(version) for other in stored):
        return f"{version} has been released, and its files may never change."
    if version in stored and not again:
        return f"{version} has its files. If it has not been released yet, write them afresh with --again."
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--again", action="store_true", help="replace the newest release's files")
    version = tomllib.loads((HERE.parents[2] / "pyproject.toml").read_text())["project"]["version"]
    stored = [path.stem for path in HERE.glob("*.sqlite3")]
    if refusal := objection(version, stored, again=parser.parse_args().again):
        raise SystemExit(refusal)
    database, listed = HERE / f"{version}.sqlite3", HERE / f"{version}.json"
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="sheepnights.settings",
            SHEEPNIGHTS_DATA_DIR=folder,
            SHEEPNIGHTS_SECRET_KEY=SECRET_KEY,
            DATABASE_URL="",
        )
        django.setup()
        from tests.site.releases import names

        frozen = names.today()
        make(database)
    listed.write_text(json.dumps(frozen, indent=0) + "\n", "utf-8")
    for path in (database, listed):
        print(f"Wrote {path} ({path.stat().st_size:,} bytes).")


if __name__ == "__main__":
    main()
