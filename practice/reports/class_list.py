"""Who is in a class, and what to call each of them where classmates can see."""

import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime
from itertools import count

from django.db.models import Exists, OuterRef

from practice.models import prepared
from practice.models.classes import Classroom, Membership
from practice.models.people import Child

LONGEST_HINT = 3  # letters of a family name
NO_HINT: tuple[str, int | None] = ("", None)
# Those in the class, and those who left with a number, which stays theirs in case they come back.
_LABELLED = """practice_membership membership JOIN practice_child child ON child.id = membership.child_id
    WHERE membership.classroom_id = %s
    AND (membership.left_at IS NULL OR membership.namesake_number IS NOT NULL) ORDER BY membership.id"""


@dataclass(frozen=True)
class ListedChild:
    membership: Membership
    hint: str  # what tells this child from others with the same first name: "K.", "Ke." or "2"
    number: int | None = None  # the hint, where it is a number

    @property
    def label(self) -> str:
        return f"{self.membership.child.name} {self.hint}".strip()


def plain(name: str) -> str:
    """A name without its case, accents and extra spaces, for sorting and comparing."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return " ".join("".join(c for c in letters if not "\u0300" <= c <= "\u036f").split())


def pupils(classroom: Classroom) -> list[ListedChild]:
    """The children now in the class, by first name."""
    namesakes = defaultdict(list)
    for membership, child in prepared.select((Membership, Child), _LABELLED, classroom.pk):
        membership.classroom, membership.child = classroom, child
        namesakes[plain(child.name)].append(membership)
    found = []
    for _, group in sorted(namesakes.items()):
        hints = _hints([(row.child.family_name, row.namesake_number, row.left_at) for row in group])
        told_apart = [
            ListedChild(row, *hint) for row, hint in zip(group, hints, strict=True) if not row.left_at
        ]
        found += sorted(told_apart, key=lambda pupil: plain(pupil.membership.child.family_name))
    return found


def pupil(membership: Membership) -> ListedChild:
    """One child, with the hint that `pupils` gives them. It reads only the others' names."""
    columns = "membership.id, child.name, child.family_name, membership.namesake_number, membership.left_at"
    rows = prepared.plain_rows(f"SELECT {columns} FROM {_LABELLED}", membership.classroom_id)
    name = plain(membership.child.name)
    namesakes = {
        pk: (family, number, left_at) for pk, given, family, number, left_at in rows if plain(given) == name
    }
    hints = dict(zip(namesakes, _hints(list(namesakes.values())), strict=True))
    return ListedChild(membership, *hints.get(membership.pk, NO_HINT))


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


def _hints(namesakes: list[tuple[str, int | None, datetime | None]]) -> list[tuple[str, int | None]]:
    """A stored number, or the fewest letters that differ, or a new number where a few letters would not do.

    Each namesake is a family name, a stored number, and when they left.
    """
    here = [family for family, _, left_at in namesakes if not left_at]
    lengths = range(1, LONGEST_HINT + 1)
    starts = Counter((length, plain(family[:length])) for family in here for length in lengths)
    stored = {number for _, number, _ in namesakes}
    spare = (number for number in count(1) if number not in stored)
    hints, given = [], set()
    for family, stored_number, left_at in namesakes:
        enough = next((n for n in lengths if starts[n, plain(family[:n])] == 1), None)
        keeps_number = stored_number and stored_number not in given
        if left_at or (len(here) == 1 and not keeps_number):
            hints.append(NO_HINT)
        elif enough and not keeps_number:
            hints.append((family[:enough].strip() + ("." if len(family) > enough else ""), None))
        else:
            given.add(number := stored_number if keeps_number else next(spare))
            hints.append((str(number), number))
    return hints
