from typing import Any
from zoneinfo import available_timezones

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.urls import reverse
from django.utils import timezone

from practice.services import sample
from practice.services.sample.cast import CAST

USUAL_ADDRESS = "http://127.0.0.1:8000"


class Command(BaseCommand):
    help = "Adds a sample class and family with twelve weeks of history, in place of any earlier sample."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--remove", action="store_true", help="remove the sample, and add none")
        parser.add_argument("--time-zone", default="UTC", help="the class's, such as Europe/Berlin")

    def handle(self, *args: Any, **options: Any) -> None:
        zone = options["time_zone"]
        if zone != "UTC" and zone not in available_timezones():
            raise CommandError(f"{zone!r} is not a time zone. Give one such as Europe/Berlin.")
        call_command("migrate", verbosity=0)
        self.report(sample.remove(), asked=options["remove"])
        if options["remove"]:
            return
        self.stdout.write("Simulated children are playing twelve weeks of games...")
        try:
            added = sample.add(CAST, time_zone=zone, now=timezone.now())
        except BaseException:
            sample.remove()  # nobody has been told the passwords of this half-made one
            raise
        self.introduce(added)

    def report(self, removal: sample.Removal, *, asked: bool) -> None:
        if removal.children or removal.classes or removal.adults:
            counts = f"children: {removal.children}, classes: {removal.classes}, accounts: {removal.adults}"
            self.stdout.write(f"Removed the {'' if asked else 'earlier '}sample ({counts}).")
        elif asked and not (removal.kept_classes or removal.kept_adults):
            self.stdout.write("There is no sample to remove.")
        for classroom in removal.kept_classes:
            self.stdout.write(f"Kept the sample class {classroom.name}: a real child has no other adult.")
        for adult in removal.kept_adults:
            self.stdout.write(f"Kept the sample account {adult.email}: a real child or class depends on it.")

    def introduce(self, added: sample.Sample) -> None:
        site, classroom = settings.PUBLIC_URL or USUAL_ADDRESS, added.classroom
        self.stdout.write(
            f"\nAdded {classroom.name}, with {classroom.memberships.count()} children, and one family.\n\n"
            f"Sign in at {site}{reverse('accounts:sign_in')}\n"
            f"  Teacher: {added.teacher.email}  password: {added.teacher.password}\n"
            f"  Parent:  {added.parent.email}   password: {added.parent.password}\n\n"
            f"Play as a child at {site}{reverse('signin:names', args=[classroom.code])}\n"
            f"  Tap {added.linked.child.name}, then the pictures: {', '.join(added.linked.picture_list)}\n\n"
            "Classes and children that you add from these accounts are sample data too.\n"
            "`sheepnights demo` replaces all of it, and `sheepnights demo --remove` removes it.\n"
        )
