"""Ending links, erasing children and accounts, and forgetting on a schedule."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet

from practice import access
from practice.models.assignments import Assignment, Progress
from practice.models.classes import Classroom, Membership, Teaching
from practice.models.families import Invitation
from practice.models.notices import Notice
from practice.models.people import Adult, Child, Guardianship
from practice.models.plays import Play, Seat
from practice.reports import carers
from practice.services import labels, notices, ratings, splitting, teacher_notes
from practice.services.transactions import writing

GUEST_LIFETIME = timedelta(days=7)
# However short the retention period, a teacher's account must outlast the summer.
SHORTEST_ACCOUNT_LIFETIME = timedelta(days=365)


class NotAllowed(Exception):
    """The child's links do not allow this adult to do that."""


def end_parent_link(link: Guardianship, *, by: Adult) -> Child | None:
    """Returns the child that the parent keeps, if any: see `carers.keeps_a_child`."""
    shared, own = link.child, None
    with _deciding(shared, by) as links:
        current = next((one for one in links.endable_parents if one == link), None)
        if current is None:
            raise NotAllowed
        keeps = carers.keeps_a_child(current)
        kind = Notice.Kind.CHILD_KEPT if keeps else Notice.Kind.PARENT_UNLINKED
        notices.tell([current.adult], kind, by=by, child_name=shared.home_name or shared.name)
        if keeps:
            own = splitting.split(current)
        else:
            current.delete()
        Child.objects.filter(pk=shared.pk, guardianships=None).update(home_name="", home_avatar="")
    if own:
        ratings.rebuild(own)
        ratings.rebuild(shared)
    return own


def unlink_class(membership: Membership, *, by: Adult) -> None:
    """A parent takes their child out of a class, for good: no row stays for a teacher to put back."""
    child, classroom = membership.child, membership.classroom
    with _deciding(child, by) as links:
        if links.own_link is None or membership not in (*links.classes, *links.returnable):
            raise NotAllowed
        if membership in links.classes:
            labels.keep([classroom])
            teachers = notices.teachers_of(classroom)
            parents = notices.parents_of(child).exclude(pk__in=teachers)
            for adults, name in ((teachers, child.name), (parents, child.home_name or child.name)):
                notices.tell(
                    adults, Notice.Kind.CLASS_UNLINKED, by=by, child_name=name, class_name=classroom.name
                )
        child.memberships.filter(Q(pk=membership.pk) | Q(left_at__isnull=False)).delete()


def erase_as(adult: Adult, child: Child) -> None:
    with _deciding(child, adult) as links:
        if not links.may_erase:
            raise NotAllowed
        _tell_archived_classes(child, adult)
        erase_child(child)


def _tell_archived_classes(child: Child, eraser: Adult) -> None:
    rows = child.memberships.filter(left_at=None).exclude(classroom__in=access.classrooms_of(eraser))
    for row in rows.select_related("classroom"):
        notices.tell(
            notices.teachers_of(row.classroom), Notice.Kind.PUPIL_ERASED, class_name=row.classroom.name
        )


@contextmanager
def _deciding(child: Child, adult: Adult) -> Iterator[carers.Carers]:
    """Read the links under the child's lock, so that two adults cannot each leave the child to the other."""
    with writing():
        _lock(Child.objects.filter(pk=child.pk))
        if not access.in_care_of(adult).filter(pk=child.pk).exists():
            raise NotAllowed
        yield carers.carers_of(child, adult)


def _lock(children: QuerySet[Child]) -> None:
    # SQLite ignores this, and needs nothing: there `writing` admits one writer at a time.
    list(children.select_for_update().order_by("pk").values_list("pk"))


def erase_child(child: Child) -> None:
    """Asks nobody's leave. A play that another child shares stays theirs."""
    with writing():
        row = Child.objects.filter(pk=child.pk)
        _lock(row)
        labels.keep_around(child)
        _own_plays(child).delete()
        row.delete()
        _drop_empty_invitations()


def _own_plays(child: Child) -> QuerySet[Play]:
    others = Seat.objects.filter(play=OuterRef("pk"), child__isnull=False).exclude(child=child)
    return Play.objects.filter(~Exists(others), seats__child=child).only("pk")


def classes_lost_with(adult: Adult) -> QuerySet[Classroom]:
    shared = Teaching.objects.exclude(adult=adult).values("classroom")
    return access.classrooms_of(adult).exclude(pk__in=shared)


def delete_account(adult: Adult) -> None:
    """With it go the classes and the children who have no other adult."""
    with writing():
        list(access.classrooms_of(adult).select_for_update(of=["self"]).order_by("pk").values_list("pk"))
        _lock(access.in_care_of(adult))
        for child in list(carers.alone_with(adult)):
            _tell_archived_classes(child, adult)
            erase_child(child)
        notices.tell_of_taking_out(Membership.objects.filter(classroom__in=classes_lost_with(adult)))
        for lost in classes_lost_with(adult):
            readers = Adult.objects.filter(readerships__classroom=lost)
            notices.tell(readers, Notice.Kind.READER_REMOVED, class_name=lost.name)
        classes_lost_with(adult).delete()
        Adult.objects.filter(pk=adult.pk).delete()
        _drop_empty_invitations()


def _drop_empty_invitations() -> None:
    Invitation.objects.filter(kind=Invitation.Kind.CO_PARENT, guardianships=None).delete()
    Invitation.objects.filter(kind=Invitation.Kind.TRANSFER, offered=None).delete()


def erase_old_guests(now: datetime) -> int:
    old = Child.objects.filter(kind=Child.Kind.GUEST, created_at__lte=now - GUEST_LIFETIME)
    # Not in the middle of a game.
    playing = Seat.objects.filter(child=OuterRef("pk"), play__moved_at__gt=now - timedelta(hours=1))
    return _erase_each(old.filter(~Exists(playing)))


def apply_retention(days: int, now: datetime) -> int:
    """Delete what is older than `days`. Returns how many plays, assignments, notes and people went."""
    if days < 1:
        raise ValueError("A retention period is at least one day.")
    since = now - timedelta(days=days)
    unused_since = min(since, now - SHORTEST_ACCOUNT_LIFETIME)
    count = _forget_plays(since) + _forget_assignments(since) + teacher_notes.forget(since)
    return count + _forget_children(since) + _forget_accounts(unused_since)


def _forget_plays(since: datetime) -> int:
    count = 0
    old = Play.objects.filter(moved_at__lt=since).only("pk")
    for pk in list(
        Seat.objects.filter(play__in=old).exclude(child=None).values_list("child", flat=True).distinct()
    ):
        with writing():
            plays = old.filter(seats__child=pk)
            seated = Child.objects.filter(pk__in=Seat.objects.filter(play__in=plays).values("child"))
            children = list(seated.select_for_update().order_by("pk"))
            count += plays.delete()[1].get(Play._meta.label, 0)
            for child in children:
                ratings.lock(child)
                child.tournaments.filter(hunts=None).delete()
                ratings.invalidate(child)
        for child in children:
            ratings.rebuild(child)
    return count


def _forget_assignments(since: datetime) -> int:
    """Whole ones, with their results: taking only the results would show "not started"."""
    day = since.date()
    old = Assignment.objects.filter(
        Q(due_on=None) | Q(due_on__lt=day),
        ~Exists(Seat.objects.filter(assignment=OuterRef("pk"))),
        ~Exists(Progress.objects.filter(assignment=OuterRef("pk"), started_at__gte=since)),
        created_at__lt=since,
        opens_on__lt=day,
    )
    with writing():
        return old.delete()[1].get(Assignment._meta.label, 0)


def _forget_children(since: datetime) -> int:
    lately = Membership.objects.filter(child=OuterRef("pk"), left_at__gte=since)
    played = Seat.objects.filter(child=OuterRef("pk"))
    return _erase_each(access.unlinked().filter(~Exists(lately), ~Exists(played), created_at__lt=since))


def _forget_accounts(since: datetime) -> int:
    count = 0
    away = Adult.objects.filter(Q(last_login__lt=since) | Q(last_login=None), created_at__lt=since)
    for adult in list(away):
        with writing():
            # A device that was handed over needs no adult to sign in again.
            in_use = Seat.objects.filter(child__in=access.in_care_of(adult)).exists()
            if not in_use and away.filter(pk=adult.pk).exists():
                delete_account(adult)
                count += 1
    return count


def _erase_each(children: QuerySet[Child]) -> int:
    """A transaction for each, so that games go on meanwhile."""
    count = 0
    for pk in list(children.values_list("pk", flat=True)):
        with writing():
            if child := children.filter(pk=pk).first():
                erase_child(child)
                count += 1
    return count
