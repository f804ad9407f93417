"""Adding a class list to a class. Importing again adds only the children who are new."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from practice.models.classes import Classroom, Membership
from practice.models.people import Child
from practice.reports import class_list
from practice.reports.class_list import plain
from practice.rosters import MAX_ROWS, Entry
from practice.services import classes, signin
from practice.services.transactions import writing

MOST_IN_A_CLASS = MAX_ROWS
MOST_NAMESAKES = 40  # compared with one entry, so that thousands of one name cannot hold up every write


class ClassFull(Exception):
    pass


class ClassChanged(Exception):
    """Someone added or removed children after the preview, so its choices may now mean something else."""


@dataclass(frozen=True)
class Line:
    """One child in the list, and who they already are in the class."""

    place: int
    entry: Entry
    membership: Membership | None
    has_namesake: bool  # new, though a child in the class has the same whole name

    @property
    def is_new(self) -> bool:
        return self.membership is None

    @property
    def was_taken_out(self) -> bool:
        return self.membership is not None and self.membership.left_at is not None


def stamp(classroom: Classroom) -> list[int]:
    """Changes when children are added, taken out or erased."""
    return [classroom.memberships.count(), classroom.memberships.filter(left_at=None).count()]


def plan(classroom: Classroom, entries: Sequence[Entry]) -> list[Line]:
    """Pairs entries with children one to one, by the surest evidence first."""
    current = classroom.memberships.filter(left_at=None).select_related("child").order_by("pk")
    known = [*current, *class_list.taken_out(classroom)]
    waiting, free = dict(enumerate(entries)), {row.pk: row for row in known}
    found: dict[int, Membership] = {}

    def pair(
        of_entry: Callable[[Entry], Hashable],
        of_row: Callable[[Membership], Hashable],
        fits: Callable[[Entry, Membership], bool] = _ids_agree,
    ) -> None:
        rows = defaultdict(list)
        for row in free.values():
            rows[of_row(row)].append(row)
        for place, entry in list(waiting.items()):
            candidates = rows[key] if (key := of_entry(entry)) else []
            if match := next((row for row in candidates[:MOST_NAMESAKES] if fits(entry, row)), None):
                found[place] = match
                candidates.remove(match)
                del waiting[place], free[match.pk]

    pair(lambda entry: entry.school_id, lambda row: row.school_id)
    pair(lambda entry: entry.full, lambda row: row.listed_as)
    pair(lambda entry: plain(entry.full), lambda row: plain(row.listed_as))
    pair(lambda entry: plain(entry.full), lambda row: plain(row.child.full_name))
    pair(lambda entry: plain(entry.given), lambda row: plain(row.child.name), _one_is_shorter)
    names = {plain(row.child.full_name) for row in known}
    return [
        Line(place, entry, found.get(place), place in waiting and plain(entry.full) in names)
        for place, entry in enumerate(entries)
    ]


def _ids_agree(entry: Entry, row: Membership) -> bool:
    return not entry.school_id or not row.school_id or entry.school_id == row.school_id


def _one_is_shorter(entry: Entry, row: Membership) -> bool:
    """Whether one says "Mia" or "Mia K." where the other says "Mia Keller"."""
    short, full = sorted((plain(entry.family), plain(row.child.family_name)), key=len)
    initial = short.removesuffix(".")
    return _ids_agree(entry, row) and (len(initial) <= 1 or initial != short) and full.startswith(initial)


def add(
    classroom: Classroom,
    entries: Sequence[Entry],
    *,
    now: datetime,
    leave_out: Collection[int] = (),
    anyway: Collection[int] = (),
    expected: list[int] | None = None,
) -> list[Child]:
    """Returns the children added or put back. `leave_out` and `anyway` hold places in `entries`.

    `anyway` puts back a child who was taken out, and adds another of the same name as one who is here.
    """
    with writing():
        classes.lock(classroom)
        if expected is not None and expected != stamp(classroom):
            raise ClassChanged
        new, back = [], []
        for line in plan(classroom, entries):
            if line.membership is None:
                if line.place not in leave_out:
                    new.append(line.entry)
            elif line.place not in anyway:
                _note_id(line.membership, line.entry)
            elif line.was_taken_out:
                with suppress(classes.CannotReturn):  # the preview does not offer it
                    classes.put_back(line.membership)
                    back.append(line.membership.child)
            else:
                shared = line.entry.school_id == line.membership.school_id
                new.append(replace(line.entry, school_id="") if shared else line.entry)
        return [*_enrol(classroom, new, now), *back]


def _note_id(membership: Membership, entry: Entry) -> None:
    if entry.school_id and not membership.school_id:
        Membership.objects.filter(pk=membership.pk).update(school_id=entry.school_id)


def _enrol(classroom: Classroom, entries: list[Entry], now: datetime) -> list[Child]:
    here = classroom.memberships.filter(left_at=None)
    if entries and here.count() + len(entries) > MOST_IN_A_CLASS:
        raise ClassFull
    used = classes.avatars_in(classroom)
    namesakes = defaultdict(set)
    for name, avatar in here.values_list("child__name", "child__avatar"):
        namesakes[plain(name)].add(avatar)
    taken = set(classroom.memberships.values_list("pictures", flat=True))
    children, memberships = [], []
    for entry in entries:
        avatar = classes.rarest_avatar(used, avoiding=namesakes[plain(entry.given)])
        used[avatar] += 1
        namesakes[plain(entry.given)].add(avatar)
        taken.add(pictures := signin.unused_pictures(taken))
        child = Child(
            name=entry.given,
            family_name=entry.family,
            avatar=avatar,
            age_band=classroom.age_band,
            time_zone=classroom.time_zone,
            kind=Child.Kind.SAMPLE if classroom.is_sample else Child.Kind.REAL,
            created_at=now,
        )
        children.append(child)
        memberships.append(
            Membership(
                classroom=classroom,
                child=child,
                school_id=entry.school_id,
                listed_as=entry.full,
                pictures=pictures,
                joined_at=now,
            )
        )
    Child.objects.bulk_create(children)
    Membership.objects.bulk_create(memberships)
    return children
