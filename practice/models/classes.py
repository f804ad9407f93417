"""Classes, their teachers and their children."""

from django.db import models
from django.utils import timezone

from practice.learning.ages import AgeBand
from practice.models.fields import Addressable, choices_of
from practice.models.people import Adult, Child


class Classroom(Addressable):
    name = models.CharField(max_length=60)
    age_band = models.CharField(max_length=2, choices=choices_of(AgeBand))
    time_zone = models.CharField(max_length=64, default="UTC")
    language = models.CharField(max_length=8, blank=True)
    sound = models.BooleanField(default=True)
    speech = models.BooleanField(default=True)
    is_sample = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    archived_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name


class Teaching(Addressable):
    """A teacher's link to a class."""

    adult = models.ForeignKey(Adult, models.CASCADE, related_name="teachings")
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="teachings")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["adult", "classroom"], name="one_link_to_a_class")]

    def __str__(self) -> str:
        return f"teaching {self.public_id}"


class Membership(Addressable):
    """A child's time in a class. Leaving ends it and keeps the row."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="memberships")
    child = models.ForeignKey(Child, models.CASCADE, related_name="memberships")
    school_id = models.CharField(max_length=64, blank=True)
    joined_at = models.DateTimeField(default=timezone.now)
    left_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["classroom", "child"], condition=models.Q(left_at=None), name="in_a_class_once"
            )
        ]

    def __str__(self) -> str:
        return f"membership {self.public_id}"
