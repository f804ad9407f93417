from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from practice.models.people import Adult
from practice.services import accounts


class Command(BaseCommand):
    help = "Gives an adult a new random password, prints it, and lifts any lock on their sign-in."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            adult = Adult.objects.get_by_natural_key(options["email"])
        except Adult.DoesNotExist:
            raise CommandError(f"No account has the address {options['email']}.") from None
        password = accounts.set_random_password(adult)
        self.stdout.write(f"The new password for {adult.email} is {password}")
