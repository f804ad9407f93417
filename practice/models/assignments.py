"""Practice that an adult sets."""

from django.db import models

from practice.models.classes import Classroom
from practice.models.fields import Addressable


class Assignment(Addressable):
    classroom = models.ForeignKey(
        Classroom, models.CASCADE, null=True, blank=True, related_name="assignments"
    )

    def __str__(self) -> str:
        return f"assignment {self.public_id}"
