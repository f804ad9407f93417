from typing import Any

from django.core.management.commands import migrate

from sheepnights import upgrades


class Command(migrate.Command):
    help = "Brings the database up to date, one process at a time and after a backup."

    def handle(self, *args: Any, **options: Any) -> None:
        only_looks = options["plan"] or options["check_unapplied"]
        with upgrades.guarded(self.stdout.write, back_up=not only_looks):
            super().handle(*args, **options)
