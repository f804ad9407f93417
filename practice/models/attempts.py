"""Attempts are the truth. Ratings and totals are derived from them."""

from django.db import models

from practice.learning.facts import Fact, Op, Place
from practice.learning.tries import Help, Source, Try
from practice.models.fields import choices_of
from practice.models.people import Child
from practice.models.plays import Play


class Attempt(models.Model):
    child = models.ForeignKey(Child, models.CASCADE, related_name="attempts", db_index=False)
    number = models.PositiveBigIntegerField()  # its place in the child's history
    play = models.ForeignKey(Play, models.CASCADE, related_name="attempts", db_index=False)
    question = models.PositiveIntegerField()
    try_number = models.PositiveIntegerField()
    operator = models.CharField(max_length=1, choices=choices_of(Op))
    a = models.PositiveSmallIntegerField()
    b = models.PositiveSmallIntegerField()
    unknown = models.CharField(max_length=6, choices=choices_of(Place))
    given = models.PositiveSmallIntegerField(null=True, blank=True)  # null: the child asked to be shown
    right = models.BooleanField()
    source = models.CharField(max_length=8, choices=choices_of(Source))
    help = models.CharField(max_length=8, choices=choices_of(Help))
    choices = models.PositiveSmallIntegerField()  # 0 for a free answer
    thinking_ms = models.PositiveIntegerField(null=True, blank=True)
    at = models.DateTimeField()
    day = models.DateField()  # in the child's time zone

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["child", "number"], name="attempts_are_numbered"),
            models.UniqueConstraint(
                fields=["play", "child", "question", "try_number"], name="one_attempt_to_a_seats_try"
            ),
            models.CheckConstraint(
                condition=models.Q(given__isnull=False) | models.Q(right=False), name="no_answer_is_not_right"
            ),
        ]
        indexes = [models.Index(fields=["child", "day"])]

    def __str__(self) -> str:
        return self.fact.written("?" if self.given is None else self.given)

    @property
    def fact(self) -> Fact:
        return Fact(self.a, Op(self.operator), self.b, Place(self.unknown))

    def as_try(self) -> Try:
        source, help_used = Source(self.source), Help(self.help)
        return Try(self.question, self.try_number, self.fact, self.given, source, help_used, self.choices)


class MissedSum(models.Model):
    """A card drawn while a sum was in hand. It is no error."""

    child = models.ForeignKey(Child, models.CASCADE, related_name="missed_sums", db_index=False)
    play = models.ForeignKey(Play, models.CASCADE, related_name="missed_sums")
    example = models.CharField(max_length=24)  # a fact's key
    at = models.DateTimeField()
    day = models.DateField()

    class Meta:
        indexes = [models.Index(fields=["child", "day"])]

    def __str__(self) -> str:
        return self.example


class Rating(models.Model):
    """The learner model's state for one child."""

    child = models.OneToOneField(Child, models.CASCADE, primary_key=True, related_name="rating")
    model_version = models.PositiveSmallIntegerField()
    state = models.JSONField()

    def __str__(self) -> str:
        return f"rating of child {self.child_id}"
