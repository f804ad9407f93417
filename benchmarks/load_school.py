"""Builds the school that `benchmarks.load` plays in, and prints as JSON how everyone signs in.

With `classes=1` and nothing else it uses only what release 0.1.0 offers, so it builds that release's too.
"""

import json
import sys
from typing import Any

import django
from django.core.management import call_command
from django.db import connection
from django.urls import reverse
from django.utils import timezone

CLASS_SIZE = 30
PASSWORD = "a long benchmark password"


def build(*, classes: int, adults: bool = False, year: int = 0, veteran: int = 0) -> dict[str, Any]:
    """`year` is the attempts of each child in one more class, and `veteran` those of one more child."""
    # These need Django to be set up.
    from django.contrib.auth.hashers import make_password

    from benchmarks import school_year
    from practice.models.classes import Classroom
    from practice.models.people import Adult, Child
    from practice.rosters import read_pasted
    from practice.services import assignments, roster
    from practice.services import classes as class_services

    if connection.introspection.table_names():
        sys.exit("The benchmark needs an empty database.")
    call_command("migrate", verbosity=0)
    now, hashed = timezone.now(), make_password(PASSWORD)
    names = read_pasted("\n".join(f"Mia {chr(65 + n % 26)}{'ox' * (1 + n // 26)}" for n in range(CLASS_SIZE)))

    def adult(name: str) -> Adult:
        return Adult.objects.create(email=f"{name}@example.com", password=hashed)

    def tickets(room: Classroom) -> list[dict[str, Any]]:
        return [
            {
                "names": reverse("signin:names", args=[room.code]),
                "keypad": reverse("signin:pictures", args=[room.code, one.public_id]),
                "pictures": one.picture_list,
            }
            for one in room.memberships.order_by("pk")
        ]

    school: dict[str, Any] = {"classes": []}
    for number in range(classes):
        teacher = adult(f"teacher{number}")
        room = class_services.create(teacher, name=f"Class {number}", age_band="7", time_zone="UTC", now=now)
        roster.add(room, names.entries, now=now)
        assignment = assignments.create(room, assignments.Terms(target=200), now=now)
        ids = {"id": room.public_id, "assignment": assignment.public_id}
        school["classes"].append({"teacher": teacher.email, "tickets": tickets(room), **ids})
    if adults:
        school["parents"] = [adult(f"parent{number}").email for number in range(CLASS_SIZE)]
    if year:
        days, teacher = school_year.school_days(now.date(), 190), adult("last.year")
        room = school_year.add_class(teacher, children=CLASS_SIZE, days=days, attempts_each=year)
        school["year"] = {"teacher": teacher.email, "id": room.public_id}
    if veteran:
        days = school_year.school_days(now.date(), 1000)
        room = school_year.add_class(adult("veteran"), children=1, days=days, attempts_each=veteran)
        [school["veteran"]] = tickets(room)
    Child.objects.update(introduced=["sheepless", "hunt", "photos", "gold", *"LWSB"])
    return school


if __name__ == "__main__":
    django.setup()
    print(json.dumps(build(**json.loads(sys.argv[1]))))
