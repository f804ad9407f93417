"""Which children in a class have a family linked, and which letters are out."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from practice.models.classes import Classroom, Membership
from practice.models.families import Invitation
from practice.models.people import Guardianship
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
