"""A play is its settings, its seed and its log. The state is kept so that a move needs no replay."""

from functools import cached_property
from typing import Any

from django.db import models
from django.urls import reverse

from practice import registry
from practice.models.fields import Addressable
from practice.models.people import Adult, Child, Where


class Standing(models.TextChoices):
    COUNTED = "counted"
    EXCLUDED = "excluded"
    GUIDED = "guided"


def counted(path: str = "play__") -> models.Q:
    """The one filter that every report and every rebuild shares: rows whose child's seat counts.

    `path` leads from the row to its play. Without one the rows are plays, in which some seat counts.
    """
    seats = Seat.objects.filter(play=models.OuterRef(path.removesuffix("__") or "pk"))
    own = seats.filter(child=models.OuterRef("child")) if path else seats
    return models.Q(models.Exists(own.filter(standing=Standing.COUNTED)))


class Play(Addressable):
    activity = models.CharField(max_length=12)  # a key in `practice.registry`
    settings = models.JSONField()
    seed = models.BigIntegerField()
    state = models.JSONField()  # carries its own format version
    version = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField()
    moved_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"{self.activity} {self.public_id}"

    def get_absolute_url(self) -> str:
        return reverse(f"{registry.find(self.activity).area}:play", args=[self.public_id])

    @cached_property
    def seating(self) -> list["Seat"]:
        """The people's seats, in order, read once."""
        return list(self.seats.order_by("place"))

    @property
    def is_shared(self) -> bool:
        return any(seat.shared for seat in self.seating)

    def seat_of(self, child: Child) -> "Seat":
        """Raises Seat.DoesNotExist."""
        seat = next((one for one in self.seating if one.child_id == child.pk), None)
        seat = seat or self.seats.get(child=child)  # they may have sat down since
        seat.child = child
        return seat

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        super().refresh_from_db(*args, **kwargs)
        if not kwargs.get("fields"):
            vars(self).pop("seating", None)


class Seat(models.Model):
    """A child's or a grown-up's part in a play. The bots' places are in its settings."""

    play = models.ForeignKey(Play, models.CASCADE, related_name="seats", db_index=False)
    place = models.PositiveSmallIntegerField()
    # Null for a grown-up, who is asked nothing and records nothing.
    child = models.ForeignKey(Child, models.CASCADE, null=True, blank=True, related_name="seats")
    standing = models.CharField(max_length=8, choices=Standing, default=Standing.COUNTED)
    assignment = models.ForeignKey(
        "practice.Assignment", models.SET_NULL, null=True, blank=True, related_name="seats"
    )
    where = models.CharField(max_length=5, choices=Where, blank=True)  # decides who keeps it if a link ends
    copy_of = models.BigIntegerField(null=True, blank=True)  # the first seat's key, where a record was split
    shared = models.BooleanField(default=False)  # other people played too, even if their seats have gone
    # Questions come with their picture. It follows the child's setting only between two of their answers,
    # so an answer is recorded with what was on the screen.
    pictured = models.BooleanField(default=False)
    table = models.ForeignKey(
        "practice.SharedTable", models.SET_NULL, null=True, blank=True, related_name="seats"
    )
    # The parent who holds a grown-up's seat from a device of their own.
    adult = models.ForeignKey(Adult, models.SET_NULL, null=True, blank=True, related_name="seats")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["play", "place"], name="one_child_to_a_seat"),
            models.UniqueConstraint(fields=["play", "child"], name="one_seat_to_a_child"),
        ]

    def __str__(self) -> str:
        return f"seat {self.place} of play {self.play_id}"

    @property
    def own_child(self) -> Child:
        """For a seat that is known to be a child's."""
        assert self.child
        return self.child

    @property
    def counts(self) -> bool:
        return self.standing == Standing.COUNTED

    @property
    def is_guided(self) -> bool:
        return self.standing == Standing.GUIDED

    def in_next_play(self) -> "Seat":
        """An unsaved seat for the same person, which the same browser will hold."""
        kept = ("place", "assignment_id", "where", "shared", "table_id", "adult_id")
        child = self.child.seen_from(self.where) if self.child else None
        return Seat(child=child, **{name: getattr(self, name) for name in kept})


class Move(models.Model):
    """The log entries that took a play to one version."""

    play = models.ForeignKey(Play, models.CASCADE, related_name="moves", db_index=False)
    version = models.PositiveIntegerField()
    entries = models.JSONField()
    steps = models.JSONField(null=True, blank=True)  # what everyone saw, for the others in a shared play
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["play", "version"], name="one_move_to_a_version")]

    def __str__(self) -> str:
        return f"move {self.version} of play {self.play_id}"
