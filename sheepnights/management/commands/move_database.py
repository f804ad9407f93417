from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from sheepnights import database_move


class Command(BaseCommand):
    help = "Copies a stopped SQLite site into the empty PostgreSQL database at URL, and checks the copy."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("url", metavar="URL", help="postgres://USER:PASSWORD@HOST/NAME")

    def handle(self, *args: Any, url: str, **options: Any) -> None:
        counts = database_move.move(url.strip(), self.stdout.write)
        self.stdout.write(f"Copied {sum(counts.values()):,} rows in {len(counts)} tables, and checked each.")
        self.stdout.write("Now set DATABASE_URL to that address and start the server.")
        self.stdout.write("Keep the data folder's secret key, and everyone stays signed in.")
