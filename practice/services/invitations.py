"""Invitations that link an adult to a child or a class. Each works once, and expires."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet

from practice.models.classes import Classroom, Membership, Readership, Teaching
from practice.models.families import TOKEN_LETTERS, Invitation
from practice.models.people import Adult, Child, Guardianship
from practice.services import merging, ratings
from practice.services.transactions import writing

LIFETIME = timedelta(days=30)
MOST_WAITING = 10  # from one adult, to other parents or to one class's colleagues
TO_COLLEAGUES = (Invitation.Kind.CO_TEACHER, Invitation.Kind.READER)


class Spent(Exception):
    """The invitation was used or withdrawn, or has expired."""


class TooManyWaiting(Exception):
    pass


def usable(now: datetime) -> QuerySet[Invitation]:
    in_class = Q(membership__left_at=None, membership__classroom__archived_at=None)
    shared = Invitation.guardianships.through.objects.values("invitation")
    offering = Invitation.offered.through.objects.filter(membership__left_at=None).values("invitation")
    return Invitation.objects.filter(
        Q(in_class, kind=Invitation.Kind.LETTER)
        | Q(kind__in=TO_COLLEAGUES)
        | Q(kind=Invitation.Kind.TRANSFER, pk__in=offering)
        | Q(kind=Invitation.Kind.CO_PARENT, pk__in=shared),
        expires_at__gt=now,
    )


def find(typed: str, *, now: datetime) -> Invitation | None:
    """From a code in any letter case and spacing, or from a whole link."""
    token = "".join(letter for letter in typed.rpartition("#")[2].upper() if letter in TOKEN_LETTERS)
    return usable(now).filter(token=token).first()


def sent_by(adult: Adult, *, now: datetime) -> QuerySet[Invitation]:
    own = Invitation.objects.filter(Q(teaching__adult=adult) | Q(guardianships__adult=adult))
    return usable(now).filter(pk__in=own).order_by("pk")


def write_letters(teaching: Teaching, memberships: Iterable[Membership], *, now: datetime) -> None:
    """A letter that is still out keeps its code, so printing again never spoils the first copy."""
    with writing():
        for membership in memberships:
            out = usable(now).filter(teaching=teaching, membership=membership)
            if not out.update(expires_at=now + LIFETIME):
                _create(Invitation.Kind.LETTER, now, teaching=teaching, membership=membership)


def invite_colleague(teaching: Teaching, kind: Invitation.Kind, *, now: datetime) -> Invitation:
    with writing():
        _check_room(usable(now).filter(teaching=teaching, kind=kind))
        return _create(kind, now, teaching=teaching)


def invite_parent(parent: Adult, children: Iterable[Child], *, now: datetime) -> Invitation:
    with writing():
        _check_room(sent_by(parent, now=now).filter(kind=Invitation.Kind.CO_PARENT))
        invitation = _create(Invitation.Kind.CO_PARENT, now)
        invitation.guardianships.set(parent.guardianships.filter(child__in=children))
    return invitation


def withdraw(invitations: QuerySet[Invitation]) -> int:
    with writing():
        return invitations.delete()[1].get(Invitation._meta.label, 0)


def clear_spent(now: datetime) -> int:
    return withdraw(Invitation.objects.exclude(pk__in=usable(now)))


def accept(
    invitation: Invitation,
    adult: Adult,
    *,
    same_as: Child | None = None,
    pairs: Mapping[Child, Child] | None = None,
    now: datetime,
) -> None:
    """Make the link, and join the adult's own records of the same children.

    For a letter that record is `same_as`. For another parent's children, `pairs` gives each one's.
    """
    joined = []
    with writing():
        shared = [link.child for link in invitation.guardianships.select_related("child").order_by("child")]
        teaching = Teaching.objects.filter(invitations=invitation).first()
        if not withdraw(usable(now).filter(pk=invitation.pk).exclude(kind=Invitation.Kind.TRANSFER)):
            raise Spent
        if invitation.membership:
            shared = [invitation.membership.child]
            pairs = {shared[0]: same_as} if same_as else None
        elif teaching:
            _let_in(adult, teaching.classroom, invitation.kind)
        for child in shared:
            if pairs and child in pairs:
                kept, absorbed = merging.in_order(*merging.locked_pair(adult, child, pairs[child]))
                merging.merge(kept=kept, absorbed=absorbed)
                joined.append(kept)
            else:
                merging.place_old_seats(child)
                Guardianship.objects.get_or_create(adult=adult, child=child, defaults={"created_at": now})
    for child in joined:
        ratings.rebuild(child)


def _let_in(adult: Adult, classroom: Classroom, kind: str) -> None:
    """An adult teaches a class or reads it, never both: removing one link must not leave the other."""
    if kind == Invitation.Kind.CO_TEACHER:
        Teaching.objects.get_or_create(adult=adult, classroom=classroom)
        classroom.readerships.filter(adult=adult).delete()
    elif not classroom.teachings.filter(adult=adult).exists():
        Readership.objects.get_or_create(adult=adult, classroom=classroom)


def follow(classroom: Classroom, *, to: Classroom) -> None:
    """Hang the class's waiting invitations on the same teachers' and children's links in its successor."""
    teachings = dict(to.teachings.values_list("adult", "pk"))
    places = dict(to.memberships.values_list("child", "pk"))
    waiting = Invitation.objects.filter(teaching__classroom=classroom)
    for pk, teacher, child in list(waiting.values_list("pk", "teaching__adult", "membership__child")):
        if child is None or child in places:
            waiting.filter(pk=pk).update(teaching=teachings[teacher], membership=places.get(child))
    offers = Invitation.offered.through.objects.filter(membership__classroom=classroom)
    for pk, child in list(offers.values_list("pk", "membership__child")):
        if child in places:
            offers.filter(pk=pk).update(membership=places[child])


def _create(kind: Invitation.Kind, now: datetime, **links: Teaching | Membership) -> Invitation:
    return Invitation.objects.create(kind=kind, created_at=now, expires_at=now + LIFETIME, **links)


def _check_room(waiting: QuerySet[Invitation]) -> None:
    if waiting.count() >= MOST_WAITING:
        raise TooManyWaiting
