"""A family's children, and which children in a class have a family linked or a letter out."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from practice.models.classes import Classroom, Membership
from practice.models.families import Invitation
from practice.models.people import Child, Guardianship, Where
from practice.reports.class_list import pupils


@dataclass(frozen=True)
class FamilyRow:
    membership: Membership
    parents: list[Guardianship]
    letters: list[Invitation]


def families_in(classroom: Classroom, *, now: datetime) -> list[FamilyRow]:
    members = [pupil.membership for pupil in pupils(classroom)]
    parents, letters = defaultdict(list), defaultdict(list)
    links = Guardianship.objects.filter(child__in=[member.child_id for member in members])
    for link in links.select_related("adult").order_by("created_at", "pk"):
        parents[link.child_id].append(link)
    for letter in Invitation.objects.filter(membership__in=members, expires_at__gt=now).order_by("pk"):
        letters[letter.membership_id].append(letter)
    return [FamilyRow(member, parents[member.child_id], letters[member.pk]) for member in members]


def at_home(children: QuerySet[Child]) -> list[Child]:
    """Oldest record first, with the names and animals that the family chose."""
    return [child.seen_from(Where.HOME) for child in children.order_by("created_at", "pk")]


@dataclass(frozen=True)
class RecordSummary:
    """What tells two records of one child apart."""

    child: Child
    classes: list[str]
    answers: int


def record_of(child: Child) -> RecordSummary:
    classes = child.memberships.filter(left_at=None).order_by("pk").values_list("classroom__name", flat=True)
    return RecordSummary(child, list(classes), child.attempts.count())
