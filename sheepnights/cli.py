"""The `sheepnights` command, which is also `manage.py`."""

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sheepnights.settings")
    execute_from_command_line(["sheepnights", *sys.argv[1:]])
