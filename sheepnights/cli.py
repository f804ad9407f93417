"""The `sheepnights` command, which is also `manage.py`."""

import io
import os
import sys
from importlib import metadata

from django.conf import settings
from django.core.management import execute_from_command_line
from django.db import Error as DatabaseError

from sheepnights.data_folder import require_writable
from sheepnights.problems import Problem


def main() -> None:
    arguments = sys.argv[1:]
    module = "production_settings" if arguments[:1] == ["serve"] else "settings"
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", f"sheepnights.{module}")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A service manager must see each line at once, and no terminal's encoding may stop a command.
        sys.stdout.reconfigure(line_buffering=True, errors="replace")
    if arguments == ["--version"]:
        print(f"Sheep Nights {_version()}")
        return
    try:
        settings.INSTALLED_APPS  # noqa: B018  Read now, or Django would report a bad setting as a missing command.
        if arguments[:1] != ["backup"]:
            require_writable(settings.DATA_DIR)
        execute_from_command_line(["sheepnights", *arguments])
    except (Problem, DatabaseError) as error:
        if "--traceback" in arguments:
            raise
        sys.exit(f"sheepnights: {_one_line(error)}")
    except KeyboardInterrupt:
        sys.exit(130)


def _version() -> str:
    try:
        return metadata.version("sheepnights")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _one_line(error: Exception) -> str:
    line = str(error).strip().partition("\n")[0]
    if isinstance(error, Problem):
        return line
    if line.startswith(("no such table", "relation ")):
        return "The database is not set up yet. Run `sheepnights migrate` first."
    if line in ("file is not a database", "database disk image is malformed"):
        return "The database is damaged. Put a backup in its place with `sheepnights restore FILE`."
    return f"The database cannot be used: {line}"
