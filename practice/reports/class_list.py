"""Who is in a class, and what to call each of them where classmates can see."""

import unicodedata
from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Exists, OuterRef

from practice.models.classes import Classroom, Membership

LONGEST_HINT = 3  # letters of a family name


@dataclass(frozen=True)
class Pupil:
    membership: Membership
    hint: str  # what tells this child from others with the same first name: "K.", "Ke." or "2"

    @property
    def label(self) -> str:
        return f"{self.membership.child.name} {self.hint}".strip()


def plain(name: str) -> str:
    """A name without its case, accents and extra spaces, for sorting and comparing."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return " ".join("".join(c for c in letters if not "\u0300" <= c <= "\u036f").split())


def pupils(classroom: Classroom) -> list[Pupil]:
    """The children now in the class, by first name."""
    namesakes = defaultdict(list)
    for membership in classroom.memberships.filter(left_at=None).select_related("child").order_by("pk"):
        namesakes[plain(membership.child.name)].append(membership)
    found = []
    for _, group in sorted(namesakes.items()):
        hints = _hints([membership.child.family_name for membership in group])
        told_apart = map(Pupil, group, hints)
        found += sorted(told_apart, key=lambda pupil: plain(pupil.membership.child.family_name))
    return found


def pupil(membership: Membership) -> Pupil:
    """One child, with the hint that `pupils` gives them. It reads only the others' names."""
    here = membership.classroom.memberships.filter(left_at=None).order_by("pk")
    name = plain(membership.child.name)
    namesakes = {
        pk: family
        for pk, given, family in here.values_list("pk", "child__name", "child__family_name")
        if plain(given) == name
    }
    hints = dict(zip(namesakes, _hints(list(namesakes.values())), strict=True))
    return Pupil(membership, hints.get(membership.pk, ""))


def moved_on() -> Exists:
    """For an ended membership: the child has since joined another class, so this one cannot put them back."""
    later = Membership.objects.filter(child=OuterRef("child"), joined_at__gte=OuterRef("left_at"))
    return Exists(later.exclude(classroom=OuterRef("classroom")))


def taken_out(classroom: Classroom) -> list[Membership]:
    """Each child whom a teacher took out or moved, once, unless they have come back."""
    rows = (
        classroom.memberships.annotate(moved_on=moved_on()).select_related("child").order_by("left_at", "pk")
    )
    here = {row.child_id for row in rows if row.left_at is None}
    last = {row.child_id: row for row in rows if row.child_id not in here}
    return sorted(last.values(), key=lambda row: plain(row.child.full_name))


def _hints(family_names: list[str]) -> list[str]:
    """The fewest letters that differ, or a number where a few letters would not do."""
    if len(family_names) == 1:
        return [""]
    starts: defaultdict[tuple[int, str], int] = defaultdict(int)
    lengths = range(1, LONGEST_HINT + 1)
    for name in family_names:
        for length in lengths:
            starts[length, plain(name[:length])] += 1
    hints, number = [], 0
    for name in family_names:
        enough = next((n for n in lengths if starts[n, plain(name[:n])] == 1), None)
        if enough is None:
            number += 1
            hints.append(str(number))
        else:
            hints.append(name[:enough].strip() + ("." if len(name) > enough else ""))
    return hints
