from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.utils import timezone

from sheepnights import clock, housekeeping, upgrades
from sheepnights.problems import Problem


class Command(BaseCommand):
    help = "Makes today's backup, clears old guests and expired sign-ins, and applies the retention period."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--confirm-clock", action="store_true", help="The date is right, though it jumped."
        )

    def handle(self, *args: Any, confirm_clock: bool = False, **options: Any) -> None:
        with upgrades.guarded(self.stdout.write, back_up=False) as pending:
            if pending:
                raise Problem("The database is not up to date. Run `sheepnights migrate` first.")
            if confirm_clock:
                clock.trust(timezone.now())
            report = housekeeping.do_chores(timezone.now())
        for name, count in report.done.items():
            self.stdout.write(f"{name}: {count}")
        if report.held_back:
            raise Problem(report.held_back)
        if report.failed:
            raise Problem(f"Housekeeping failed at: {'; '.join(report.failed)}.")
