"""Classes: making and changing them, their teachers, and children leaving, coming back and moving."""

import secrets
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from practice.models.assignments import Progress
from practice.models.classes import Classroom, Membership, Teaching, new_card_token
from practice.models.notices import Notice
from practice.models.people import AVATARS, Adult, Child
from practice.reports import class_list
from practice.services import (
    archives,
    assignments,
    groups,
    invitations,
    labels,
    notices,
    readers,
    signin,
    weekly_mails,
)
from practice.services.transactions import writing

SETTINGS = ("name", "age_band", "time_zone", "language", "sound", "speech", "cards_only")
TAKEN_ALONG = ("school_id", "listed_as", "pictures", "card_token", "namesake_number")


class LastTeacher(Exception):
    """A class always keeps a teacher."""


class CannotReturn(Exception):
    """The child has joined another class since, or a parent has ended the link for good."""


@dataclass
class Clashes:
    """Newcomers who had the same animal or the same pictures as a classmate, and got others."""

    animal: list[Child] = field(default_factory=list)
    pictures: list[Child] = field(default_factory=list)


def create(teacher: Adult, *, name: str, age_band: str, time_zone: str, now: datetime) -> Classroom:
    with writing():
        classroom = Classroom.objects.create(
            name=name,
            age_band=age_band,
            time_zone=time_zone,
            language=teacher.language,
            is_sample=teacher.is_sample,
            created_at=now,
        )
        Teaching.objects.create(adult=teacher, classroom=classroom)
    return classroom


def lock(*classrooms: Classroom) -> None:
    """Call it first in a transaction: two teachers' changes to one class then take turns on PostgreSQL."""
    list(Classroom.objects.select_for_update().filter(pk__in=[room.pk for room in classrooms]).order_by("pk"))


def change_settings(classroom: Classroom, changes: Mapping[str, object]) -> None:
    if unknown := changes.keys() - SETTINGS:
        raise ValueError(f"Not settings: {sorted(unknown)}")
    with writing():
        lock(classroom)
        classroom.refresh_from_db()
        Classroom.objects.filter(pk=classroom.pk).update(**changes)
        if "time_zone" in changes:
            here = classroom.memberships.filter(left_at=None).values("child")
            followers = Child.objects.filter(pk__in=here, guardianships=None, time_zone=classroom.time_zone)
            followers.update(time_zone=changes["time_zone"])
    classroom.refresh_from_db()


def set_quick_seconds(classroom: Classroom, seconds: int) -> bool:
    """False for an archived class, whose reports stay as they stood."""
    with writing():
        return bool(Classroom.objects.filter(pk=classroom.pk, archived_at=None).update(quick_seconds=seconds))


def archive(classroom: Classroom, *, now: datetime) -> None:
    """A class that everyone has left is kept as it stood before they did, as after moving up."""
    with writing():
        lock(classroom)
        left = list(classroom.memberships.values_list("left_at", flat=True))
        at = now if None in left else max(filter(None, left), default=now)
        if not Classroom.objects.filter(pk=classroom.pk, archived_at=None).update(archived_at=at):
            return
    archives.keep_figures(classroom, at=at)


def restore(classroom: Classroom) -> None:
    with writing():
        Classroom.objects.filter(pk=classroom.pk).update(archived_at=None)
        assignments.catch_up(Progress.objects.filter(assignment__classroom=classroom))


def remove_teacher(teaching: Teaching, *, by: Adult | None = None, replace_keys: bool = False) -> None:
    """`replace_keys` also replaces the code, the cards and the pictures, which that teacher has seen."""
    classroom = teaching.classroom
    with writing():
        lock(classroom)
        if not classroom.teachings.exclude(pk=teaching.pk).exists():
            raise LastTeacher
        if not Teaching.objects.filter(pk=teaching.pk).delete()[0]:
            return
        notices.tell([teaching.adult], Notice.Kind.TEACHER_REMOVED, by=by, class_name=classroom.name)
        if replace_keys:
            signin.replace_code(classroom)
            signin.replace_cards(classroom)


def avatars_in(classroom: Classroom) -> Counter[str]:
    return Counter(classroom.memberships.filter(left_at=None).values_list("child__avatar", flat=True))


def rarest_avatar(used: Counter[str], *, avoiding: Iterable[str] = ()) -> str:
    """An animal that nobody has. Once all are taken, one that no namesake has."""
    avoided = set(avoiding)
    ranks = {animal: (animal in avoided, used[animal]) for animal in AVATARS}
    best = min(ranks.values())
    return secrets.choice([animal for animal in AVATARS if ranks[animal] == best])


def take_out(memberships: Iterable[Membership], *, now: datetime) -> int:
    with writing():
        chosen = Membership.objects.filter(pk__in=[membership.pk for membership in memberships])
        labels.keep(Classroom.objects.filter(pk__in=chosen.values("classroom")))
        notices.tell_of_taking_out(chosen)
        return chosen.filter(left_at=None).update(left_at=now)


def put_back(membership: Membership) -> Clashes:
    with writing():
        classroom = membership.classroom
        lock(classroom)
        if classroom.memberships.filter(child=membership.child, left_at=None).exists():
            return Clashes()
        # Otherwise last year's teacher could help themselves to this year's answers.
        if not Membership.objects.filter(~class_list.moved_on(), pk=membership.pk).exists():
            raise CannotReturn
        labels.keep([classroom])
        notices.take_back_taking_out(membership)
        clashes = _fit_in(classroom, [membership])
        classroom.memberships.filter(child=membership.child).update(transferred=False)
        Membership.objects.filter(pk=membership.pk).update(left_at=None, pictures=membership.pictures)
        return clashes


def move(memberships: Iterable[Membership], *, to: Classroom, now: datetime) -> Clashes:
    """Children take their history, pictures and card along."""
    chosen = list(memberships)
    with writing():
        lock(to, *(membership.classroom for membership in chosen))
        labels.keep({to, *(membership.classroom for membership in chosen)})
        current = Membership.objects.filter(pk__in=[membership.pk for membership in chosen], left_at=None)
        there = set(to.memberships.filter(left_at=None).values_list("child", flat=True))
        arriving = []
        for old in current.exclude(classroom=to).select_related("child").order_by("pk"):
            Membership.objects.filter(pk=old.pk).update(left_at=now, card_token=new_card_token())
            if old.child_id not in there:
                kept = {name: getattr(old, name) for name in TAKEN_ALONG}
                arriving.append(Membership(classroom=to, child=old.child, joined_at=now, **kept))
        clashes = _fit_in(to, arriving)
        # A child who comes back stands in the results as one of the class again.
        to.memberships.filter(child__in=[row.child for row in arriving]).update(transferred=False)
        Membership.objects.bulk_create(arriving)
        return clashes


def move_up(classroom: Classroom, *, name: str, age_band: str, now: datetime) -> Classroom | None:
    """Next year's class, with the same adults and children. None if this one is already archived."""
    with writing():
        if not Classroom.objects.filter(pk=classroom.pk, archived_at=None).update(archived_at=now):
            return None
        classroom.refresh_from_db()
        settings = {
            setting: getattr(classroom, setting) for setting in (*SETTINGS, "quick_seconds", "is_sample")
        }
        successor = Classroom.objects.create(
            **settings | {"name": name, "age_band": age_band}, created_at=now
        )
        for teaching in classroom.teachings.order_by("pk"):
            Teaching.objects.create(adult_id=teaching.adult_id, classroom=successor)
        readers.follow(classroom, to=successor)
        move(classroom.memberships.all(), to=successor, now=now)
        invitations.follow(classroom, to=successor)
        groups.follow(classroom, to=successor, now=now)
        weekly_mails.follow(classroom, to=successor)
    archives.keep_figures(classroom, at=now)
    return successor


def _fit_in(classroom: Classroom, arriving: list[Membership]) -> Clashes:
    """Keeps newcomers' animals and pictures apart from the class's. A family's choice of animal stands."""
    here = classroom.memberships.filter(left_at=None)
    clashes = Clashes()
    pictures = set(here.values_list("pictures", flat=True))
    for membership in arriving:
        if membership.pictures in pictures:
            membership.pictures = signin.unused_pictures(pictures | {one.pictures for one in arriving})
            clashes.pictures.append(membership.child)
    residents = avatars_in(classroom)
    used = residents + Counter(membership.child.avatar for membership in arriving)
    for child in (membership.child for membership in arriving):
        if residents[child.avatar] and len(used) < len(AVATARS) and not child.guardianships.exists():
            child.avatar = rarest_avatar(used)
            child.save(update_fields=["avatar"])
            used[child.avatar] += 1
            clashes.animal.append(child)
    return clashes
