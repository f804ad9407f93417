"""A teacher offers children to a colleague, who takes them into a class of their own."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from practice.models.classes import Classroom, Membership, Teaching
from practice.models.families import Invitation
from practice.models.notices import Notice
from practice.models.people import Adult, Child
from practice.reports.groups import by_child
from practice.services import archives, classes, groups, invitations, notices, signin
from practice.services.transactions import writing


class AlreadyOffered(Exception):
    def __init__(self, children: list[Child]) -> None:
        self.children = children


class ClassClosed(Exception):
    """The colleague's class was archived meanwhile, or is no longer theirs."""


@dataclass(frozen=True)
class NewClass:
    name: str
    age_band: str


@dataclass(frozen=True)
class Arrival:
    classroom: Classroom
    children: list[Child]
    clashes: classes.Clashes


def waiting(classroom: Classroom, *, now: datetime) -> QuerySet[Invitation]:
    """From any of the class's teachers."""
    offers = invitations.usable(now).filter(kind=Invitation.Kind.TRANSFER)
    return offers.filter(teaching__classroom=classroom).order_by("pk")


def offered_in(invitation: Invitation) -> QuerySet[Membership]:
    """A child who has left the class since is no longer offered."""
    rows = Membership.objects.filter(transfers=invitation, left_at=None).select_related("child", "classroom")
    return rows.order_by("child__name", "child__family_name", "pk")


def offer(teaching: Teaching, memberships: Iterable[Membership], *, now: datetime) -> Invitation:
    """Nothing changes for the children until a colleague accepts."""
    classroom, keys = teaching.classroom, [row.pk for row in memberships]
    with writing():
        classes.lock(classroom)
        chosen = classroom.memberships.filter(pk__in=keys, left_at=None)
        if not chosen:
            raise invitations.Spent
        if twice := chosen.filter(transfers__in=waiting(classroom, now=now)).order_by("pk"):
            raise AlreadyOffered([row.child for row in twice])
        invitation = invitations.invite_colleague(teaching, Invitation.Kind.TRANSFER, now=now)
        invitation.offered.set(chosen)
    return invitation


def accept(
    invitation: Invitation,
    colleague: Adult,
    *,
    to: Classroom | NewClass,
    keep_groups: bool = False,
    new_cards: bool = False,
    now: datetime,
) -> Arrival:
    """All of it happens, or none. `keep_groups` may raise `groups.TooManyGroups`."""
    assert invitation.teaching
    source = invitation.teaching.classroom
    with writing():
        if isinstance(to, NewClass):
            to = classes.create(
                colleague, name=to.name, age_band=to.age_band, time_zone=source.time_zone, now=now
            )
        classes.lock(source, to)
        leaving = list(offered_in(invitation))
        # After a move up the offer is next year's class's, which is not the one that was locked.
        if not invitations.withdraw(waiting(source, now=now).filter(pk=invitation.pk)):
            raise invitations.Spent
        if not colleague.teachings.filter(classroom=to, classroom__archived_at=None).exists():
            raise ClassClosed
        in_groups = by_child(source) if keep_groups else {}
        clashes = classes.move(leaving, to=to, now=now)
        Membership.objects.filter(pk__in=[row.pk for row in leaving]).update(transferred=True)
        children = [row.child for row in leaving]
        arrived = to.memberships.filter(child__in=children, left_at=None)
        names = {row: in_groups[row.child_id].name for row in arrived if row.child_id in in_groups}
        groups.put_by_name(to, names, now=now)
        if new_cards:
            clashes.pictures.clear()
            for row in arrived:
                signin.replace_card(row)
        else:
            _pass_letters_on(leaving, arrived, colleague.teachings.get(classroom=to))
        _tell(colleague, source, to, children)
    if not source.archived_at:  # the figures are a copy now, and would take a replay later
        archives.look_back_at_all(list(Child.objects.filter(pk__in=[one.pk for one in children])), now)
    return Arrival(to, children, clashes)


def _pass_letters_on(leaving: list[Membership], arrived: Iterable[Membership], teaching: Teaching) -> None:
    """A letter that is still in a school bag links the family to the child in the new class."""
    out = Invitation.objects.filter(membership__in=leaving, membership__classroom__archived_at=None)
    for row in arrived:
        out.filter(membership__child=row.child_id).update(teaching=teaching, membership=row)


def _tell(colleague: Adult, source: Classroom, to: Classroom, children: list[Child]) -> None:
    notices.tell(notices.teachers_of(source), Notice.Kind.TRANSFER_DONE, by=colleague, class_name=source.name)
    for child in children:
        names = {"child_name": child.home_name or child.name, "class_name": to.name}
        notices.tell(notices.parents_of(child), Notice.Kind.NEW_TEACHER, by=colleague, **names)
