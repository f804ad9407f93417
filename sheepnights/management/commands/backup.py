from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from sheepnights import backups


class Command(BaseCommand):
    help = "Writes a checked copy of the database to FILE. The site can keep running."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        backups.back_up(file)
        self.stdout.write(f"Backed up to {file} and checked the copy ({file.stat().st_size:,} bytes).")
