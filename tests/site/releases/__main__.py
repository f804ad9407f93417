"""Writes this release's database: python -m tests.site.releases

Run it once, as the last step before a release. The same code always writes the same rows.
"""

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


if __name__ == "__main__":
    version = tomllib.loads((HERE.parents[2] / "pyproject.toml").read_text())["project"]["version"]
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="sheepnights.settings",
            SHEEPNIGHTS_DATA_DIR=folder,
            SHEEPNIGHTS_SECRET_KEY="only for making a release's database",
            DATABASE_URL="",
        )
        django.setup()
        make(path := HERE / f"{version}.sqlite3")
    print(f"Wrote {path} ({path.stat().st_size:,} bytes).")
