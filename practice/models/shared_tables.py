"""Where several people meet to play, and who is waiting there."""

from django.db import models
from django.urls import reverse

from practice.models.assignments import Assignment
from practice.models.classes import Classroom
from practice.models.fields import Addressable
from practice.models.people import Adult, Child, Where


class SharedTable(Addressable):
    """It belongs to a class, to one parent's family or, on a guest's device, to nobody.

    It outlasts a game, so that the same people can play again. Each of its seats points here.
    """

    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True, blank=True, related_name="tables")
    parent = models.ForeignKey(Adult, models.CASCADE, null=True, blank=True, related_name="tables")
    activity = models.CharField(max_length=12)
    one_device = models.BooleanField(default=False)
    choices = models.JSONField(default=dict, blank=True)
    waiting = models.BooleanField(default=True)  # for people to sit down; otherwise its latest play is on
    opened_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"table {self.public_id}"

    def get_absolute_url(self) -> str:
        return reverse("together:table", args=[self.public_id])

    @property
    def where(self) -> str:
        return Where.CLASS if self.classroom_id else Where.HOME if self.parent_id else ""


class Sitter(models.Model):
    """A child or a parent who waits at a table. Dealing turns each into a seat."""

    table = models.ForeignKey(SharedTable, models.CASCADE, related_name="sitters")
    child = models.OneToOneField(Child, models.CASCADE, null=True, blank=True, related_name="sitter")
    adult = models.OneToOneField(Adult, models.CASCADE, null=True, blank=True, related_name="sitter")
    assignment = models.ForeignKey(Assignment, models.SET_NULL, null=True, blank=True, related_name="+")
    seen_at = models.DateTimeField(null=True, blank=True)  # null while a place is only kept for them

    def __str__(self) -> str:
        return f"sitter at table {self.table_id}"

    @property
    def person(self) -> Child | Adult | None:
        return self.child or self.adult
