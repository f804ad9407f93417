"""Adding a class list to a class. Importing again adds only the children who are new."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from practice.models.classes import Classroom, Membership
from practice.models.groups import LONGEST_NAME
from practice.models.people import Child
from practice.reports import class_list
from practice.reports.class_list import plain
from practice.rosters import MAX_ROWS, Entry
from practice.services import classes, groups
from practice.services.enrolling import Newcomers
from practice.services.pairing import pair
from practice.services.transactions import writing

MOST_IN_A_CLASS = MAX_ROWS


class ClassFull(Exception):
    pass


class ClassChanged(Exception):
    """Someone added or removed children after the preview, so its choices may now mean something else."""


class ChosenTwice(Exception):
    """One child was chosen for two rows, or for a row and to be taken out."""

    def __init__(self, child: Child) -> None:
        super().__init__(child.public_id)
        self.child = child


@dataclass(frozen=True)
class PlannedEntry:
    """One child in the list, and who they already are in the class."""

    place: int
    entry: Entry
    membership: Membership | None
    has_namesake: bool  # new, though a child in the class or an earlier line has the same whole name
    is_sure: bool = True  # of the membership
    resembles: Membership | None = None  # new, though perhaps this child who has left

    @property
    def is_new(self) -> bool:
        return self.membership is None

    @property
    def was_taken_out(self) -> bool:
        return self.membership is not None and self.membership.left_at is not None


def stamp(classroom: Classroom) -> list[int]:
    """Changes when children are added, taken out or erased."""
    return [classroom.memberships.count(), classroom.memberships.filter(left_at=None).count()]


def known_to(classroom: Classroom) -> list[Membership]:
    """The children in the class, and then those who were taken out."""
    current = classroom.memberships.filter(left_at=None).select_related("child").order_by("pk")
    return [*current, *class_list.taken_out(classroom)]


def plan(classroom: Classroom, entries: Sequence[Entry]) -> list[PlannedEntry]:
    """Says who each entry is. One who is only like a child who has left counts as new."""
    known = known_to(classroom)
    found = pair(entries, known) if known else {}
    names = {plain(row.child.full_name) for row in known}
    lines = []
    for place, entry in enumerate(entries):
        name, pairing = plain(entry.full), found.get(place)
        if pairing and (pairing.is_sure or pairing.membership.left_at is None):
            lines.append(PlannedEntry(place, entry, pairing.membership, False, pairing.is_sure))
        else:
            like = pairing.membership if pairing else None
            lines.append(PlannedEntry(place, entry, None, name in names, resembles=like))
        names.add(name)
    return lines


def unlisted(classroom: Classroom, lines: Sequence[PlannedEntry]) -> list[Membership]:
    """The children in the class whom no line is paired with."""
    listed = {line.membership for line in lines}
    return [pupil.membership for pupil in class_list.pupils(classroom) if pupil.membership not in listed]


def add(
    classroom: Classroom,
    entries: Sequence[Entry],
    *,
    now: datetime,
    leave_out: Collection[int] = (),
    anyway: Collection[int] = (),
    expected: list[int] | None = None,
    chosen: Mapping[int, Membership | None] | None = None,
    also: Sequence[Entry] = (),
    take_out: Collection[Membership] = (),
) -> list[Child]:
    """Returns the children added or put back. `leave_out`, `anyway` and `chosen` hold places in `entries`.

    `anyway` puts back a child who was taken out, and adds another of the same name as one who is here.
    `chosen` is who the teacher says an entry is, or None for someone new. `also` holds rows that the reader
    left out and the teacher wants. Raises `groups.TooManyGroups` for a list that names too many.
    """
    decide = partial(_decide, classroom, entries, leave_out, anyway, chosen or {}, also)
    had_members, decided = classroom.memberships.exists(), decide()
    newcomers = Newcomers(classroom, [entry for entry, row, _ in decided if not row], now)
    with writing():
        classes.lock(classroom)
        if expected is not None and expected != stamp(classroom):
            raise ClassChanged
        # Every move waits while we decide, and in a class that is still empty the answer cannot differ.
        if had_members or classroom.memberships.exists():
            decided = decide()
        times = Counter([*(row for _, row, _ in decided if row), *take_out])
        if twice := next((row for row in times if times[row] > 1), None):
            raise ChosenTwice(twice.child)
        classes.take_out(take_out, now=now)
        back = []
        for entry, row, by_teacher in decided:
            if row:
                _note(row, entry, by_teacher=by_teacher)
                if by_teacher and row.left_at:
                    with suppress(classes.CannotReturn):  # the preview does not offer it
                        classes.put_back(row)
                        back.append(row.child)
        new = [entry for entry, row, _ in decided if not row]
        if new and classroom.memberships.filter(left_at=None).count() + len(new) > MOST_IN_A_CLASS:
            raise ClassFull
        enrolled = (newcomers if newcomers.still_fit(new) else Newcomers(classroom, new, now)).enrol()
        listed = {row: entry for entry, row, _ in decided if row} | dict(zip(enrolled, new, strict=True))
        _put_in_groups(classroom, listed, now)
        return [*(row.child for row in enrolled), *back]


def _decide(
    classroom: Classroom,
    entries: Sequence[Entry],
    leave_out: Collection[int],
    anyway: Collection[int],
    chosen: Mapping[int, Membership | None],
    also: Sequence[Entry],
) -> list[tuple[Entry, Membership | None, bool]]:
    """Each entry that is wanted, who they are unless they are new, and whether the teacher said so."""
    decided = []
    for line in plan(classroom, entries):
        if line.place in leave_out and line.is_new:
            continue
        if line.place in chosen:
            decided.append((line.entry, chosen[line.place], True))
        elif line.place in anyway:
            decided.append((line.entry, line.membership if line.was_taken_out else None, True))
        else:
            decided.append((line.entry, line.membership, False))
    spoken_for = {row for _, row, _ in decided}
    found = pair(also, [row for row in known_to(classroom) if row not in spoken_for] if also else [])
    sure = {place: pairing.membership for place, pairing in found.items() if pairing.is_sure}
    return decided + [(entry, sure.get(place), True) for place, entry in enumerate(also)]


def _put_in_groups(classroom: Classroom, listed: Mapping[Membership, Entry], now: datetime) -> None:
    """A child whose row names no group stays where they are."""
    names = {row: name for row, entry in listed.items() if (name := entry.maths_group[:LONGEST_NAME].strip())}
    here = set(classroom.memberships.filter(left_at=None).values_list("pk", flat=True)) if names else ()
    if wanted := {row: name for row, name in names.items() if row.pk in here}:
        groups.put_by_name(classroom, wanted, now=now)


def _note(membership: Membership, entry: Entry, *, by_teacher: bool) -> None:
    """Keeps what will make the next pairing sure. Only a teacher's word replaces what is stored."""
    if by_teacher:
        noted = {"listed_as": entry.full, "school_id": entry.school_id or membership.school_id}
    else:
        noted = {"school_id": membership.school_id or entry.school_id}
    if any(getattr(membership, field) != value for field, value in noted.items()):
        Membership.objects.filter(pk=membership.pk).update(**noted)
