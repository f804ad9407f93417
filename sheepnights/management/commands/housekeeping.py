from typing import Any

from django.core.management.base import BaseCommand
from django.utils import timezone

from sheepnights import housekeeping, upgrades
from sheepnights.problems import Problem


class Command(BaseCommand):
    help = "Clears old guests and expired sign-ins, applies the retention period and makes today's backup."

    def handle(self, *args: Any, **options: Any) -> None:
        with upgrades.guarded(self.stdout.write, back_up=False) as pending:
            if pending:
                raise Problem("The database is not up to date. Run `sheepnights migrate` first.")
            report = housekeeping.do_chores(timezone.now())
        for name, count in report.done.items():
            self.stdout.write(f"{name}: {count}")
        if report.failed:
            raise Problem(f"Housekeeping failed at: {'; '.join(report.failed)}.")
