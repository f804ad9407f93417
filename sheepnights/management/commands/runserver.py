from django.contrib.staticfiles.management.commands import runserver
from django.db import connection

from sheepnights import upgrades


class Command(runserver.Command):
    help = "Starts Django's development server, which reloads changed code, after migrating."

    def check_migrations(self) -> None:
        upgrades.bring_up_to_date(self.stdout.write)
        connection.close()
