from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.utils import timezone

from sheepnights import backups


class Command(BaseCommand):
    help = (
        "Checks the backup FILE and puts it in place of the database, which is kept. Stop the server first."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        kept = backups.restore(file, timezone.now())
        self.stdout.write(f"Restored {file}.")
        if kept:
            self.stdout.write(f"The database that it replaced is kept as {kept}")
