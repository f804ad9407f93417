"""Joins two records of one child."""

import heapq
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby

from django.db.models import F, Max, Q, QuerySet

from practice import access
from practice.models.attempts import Attempt, Rating
from practice.models.people import Adult, Child, Guardianship, Where
from practice.models.shared_tables import Sitter
from practice.reports.class_list import moved_on
from practice.services import flock, goals, labels, ratings, seat_copies, splitting
from practice.services.children import PLAY_SETTINGS, SUPPORT
from practice.services.transactions import writing


class NotTheSameChild(Exception):
    """These two records cannot be one child's."""


def candidates(parent: Adult, pupil: Child) -> QuerySet[Child]:
    """The parent's children who could be this one.

    Two who sit in one class are two children, and so are two whom another parent made.
    """
    classes = pupil.memberships.filter(left_at=None).values("classroom")
    classmates = Child.objects.filter(memberships__classroom__in=classes, memberships__left_at=None)
    makers = pupil.guardianships.filter(brought=True).exclude(adult=parent).values("adult")
    siblings = Guardianship.objects.filter(adult__in=makers, brought=True).values("child")
    family = access.family_of(parent).filter(kind=pupil.kind).exclude(pk=pupil.pk)
    return family.exclude(pk__in=classmates).exclude(pk__in=siblings).order_by("created_at", "pk")


def in_order(first: Child, second: Child) -> tuple[Child, Child]:
    """The record to keep, then the other. One that is in a class stays, since its name is on cards."""

    def claim_to_stay(child: Child) -> tuple[bool, bool]:
        rows = child.memberships
        return rows.filter(left_at=None, classroom__archived_at=None).exists(), rows.exists()

    return (second, first) if claim_to_stay(second) > claim_to_stay(first) else (first, second)


def join(parent: Adult, first: Child, second: Child) -> Child:
    """Make one of two of the parent's own children, and return the record that is kept."""
    with writing():
        first, second = locked_pair(parent, first, second)
        if not access.family_of(parent).filter(pk=first.pk).exists():
            raise NotTheSameChild
        kept, absorbed = in_order(first, second)
        merge(kept=kept, absorbed=absorbed)
    ratings.rebuild(kept)
    return kept


def locked_pair(parent: Adult, other: Child, own: Child) -> tuple[Child, Child]:
    """Lock both records, read them afresh, and check that `own` may be joined to `other`."""
    rows = Child.objects.select_for_update().filter(pk__in=[other.pk, own.pk]).order_by("pk")
    found = {child.pk: child for child in rows}
    if len(found) < 2 or not candidates(parent, found[other.pk]).filter(pk=own.pk).exists():
        raise NotTheSameChild
    for child in found.values():
        ratings.lock(child)
    return found[other.pk], found[own.pk]


def merge(*, kept: Child, absorbed: Child) -> None:
    """Move everything of `absorbed` to `kept`, and delete it.

    The caller holds both children's locks, and calls `ratings.rebuild(kept)` after committing.
    """
    labels.keep_around(absorbed)
    doubled = splitting.drop_copies(kept, absorbed)
    _join_seats(kept, absorbed)
    _join_settings(kept, absorbed)
    _join_attempts(kept, absorbed)
    _join_links(kept, absorbed)
    goals.merge(kept=kept, gone=absorbed)
    flock.merge(kept=kept, gone=absorbed)
    Rating.objects.filter(child=absorbed).delete()
    absorbed.day_totals.all().delete()
    for relation in Child._meta.related_objects:
        if not relation.many_to_many:
            name = relation.field.name
            relation.field.model._base_manager.filter(**{name: absorbed}).update(**{name: kept})
    absorbed.delete()
    for assignment_id in doubled:
        goals.recount(kept, assignment_id)
    ratings.invalidate(kept)


def place_old_seats(child: Child) -> None:
    """Call it before home and class meet in a record: until then its links tell where it was played."""
    if not child.memberships.exists():
        child.seats.filter(where="").update(where=Where.HOME)
    elif not child.guardianships.exists():
        child.seats.filter(where="").update(where=Where.CLASS)


def _join_seats(kept: Child, absorbed: Child) -> None:
    place_old_seats(kept)
    place_old_seats(absorbed)
    Sitter.objects.filter(child=absorbed).delete()  # a child waits at one table
    # A child has one seat in a play, so of two records that sat at one table, one gets a copy of it.
    for seat in list(absorbed.seats.filter(play__seats__child=kept).select_related("play")):
        seat_copies.detach(seat)


def _join_settings(kept: Child, absorbed: Child) -> None:
    """The class's name and animal stay, since they are on printed cards. The family's stay at home."""
    blank = Child()
    changes = {
        name: getattr(absorbed, name)
        for name in (*PLAY_SETTINGS, *SUPPORT)
        if getattr(absorbed, name) != getattr(blank, name)
    }
    newcomers = absorbed.guardianships.values("adult")
    # Another parent, who knows the child by the class's name and animal, goes on doing so.
    if kept.memberships.exists() and not kept.guardianships.exclude(adult__in=newcomers).exists():
        changes["home_name"] = kept.home_name or absorbed.home_name or absorbed.name
        changes["home_avatar"] = kept.home_avatar or absorbed.home_avatar or absorbed.avatar
    earliest = Attempt.objects.filter(child__in=[kept, absorbed]).order_by("at").first()
    first = earliest.child if earliest else kept
    seasoned = max(kept, absorbed, key=lambda child: (child.strength or {}).get("rounds", 0))
    Child.objects.filter(pk=kept.pk).update(
        **changes,
        age_band=first.age_band,
        created_at=min(kept.created_at, absorbed.created_at),
        strength=seasoned.strength,
        introduced=list(dict.fromkeys([*kept.introduced, *absorbed.introduced])),
    )


def _join_attempts(kept: Child, absorbed: Child) -> None:
    """Number both histories as one, in time order, with one update for each unbroken run."""
    # A number must be unique after every row's update, so first lift both clear of the final range.
    span = 1 + (Attempt.objects.filter(child__in=[kept, absorbed]).aggregate(last=Max("number"))["last"] or 0)
    kept.attempts.update(number=F("number") + 2 * span)
    absorbed.attempts.update(number=F("number") + 3 * span, child=kept)

    def history(lift: int) -> Iterator[tuple[datetime, int]]:
        own = kept.attempts.filter(number__gte=lift, number__lt=lift + span)
        return iter(own.order_by("number").values_list("at", "number"))

    ordered = [number for _, number in heapq.merge(history(2 * span), history(3 * span))]
    for drop, run in groupby(enumerate(ordered, 1), key=lambda pair: pair[1] - pair[0]):
        numbers = [number for _, number in run]
        kept.attempts.filter(number__range=(numbers[0], numbers[-1])).update(number=F("number") - drop)
    Child.objects.filter(pk=kept.pk).update(attempt_count=len(ordered))


def _join_links(kept: Child, absorbed: Child) -> None:
    # Of two links to one parent, keep the one that the family's devices are signed in through.
    for twice in list(kept.guardianships.filter(adult__in=absorbed.guardianships.values("adult"))):
        link = absorbed.guardianships.get(adult=twice.adult_id)
        link.brought, link.created_at = link.brought or twice.brought, min(link.created_at, twice.created_at)
        link.save(update_fields=["brought", "created_at"])
        link.invitations.add(*twice.invitations.all())
        twice.delete()
    # A former teacher could otherwise put the child back, and see a history that was never theirs.
    for child in (kept, absorbed):
        past_years = child.memberships.filter(
            moved_on(), Q(classroom__archived_at__isnull=False) | Q(transferred=True)
        )
        child.memberships.exclude(left_at=None).exclude(pk__in=past_years).delete()
