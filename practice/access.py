"""Who may see or change what. Every view gets its objects from here, so an outsider gets 404.

Someone who was invited only to read a class is an outsider to all but the functions named `readable_…`.
Only a page that changes nothing and shows no way to sign in may use those.
"""

from datetime import datetime
from typing import cast

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.http import Http404
from django.shortcuts import get_object_or_404

from practice import audiences
from practice.models import prepared
from practice.models.assignments import Assignment
from practice.models.classes import Classroom, Membership, Teaching, still_in
from practice.models.mail import WeeklyMail
from practice.models.people import Adult, Child, Guardianship
from practice.models.plays import Play, Seat
from practice.models.shared_tables import SharedTable, Sitter

_REPORTED = still_in() | Q(transferred=True)


def classrooms_of(adult: Adult) -> QuerySet[Classroom]:
    """Archived ones too."""
    return Classroom.objects.filter(teachings__adult=adult)


def memberships_of(adult: Adult) -> QuerySet[Membership]:
    """Ended ones too."""
    return Membership.objects.filter(classroom__teachings__adult=adult)


def readable_classrooms(adult: Adult) -> QuerySet[Classroom]:
    """Those of `classrooms_of`, and those that the adult only reads, which are marked `read_only`."""
    taught = Q(pk__in=adult.teachings.values("classroom"))
    rooms = Classroom.objects.filter(taught | Q(pk__in=adult.readerships.values("classroom")))
    teaches = Exists(Teaching.objects.filter(adult=adult, classroom=OuterRef("pk")))
    return rooms.annotate(read_only=~teaches)  # type: ignore[no-redef]


def readable_classroom(adult: Adult, **which: object) -> Classroom:
    """One of them, or 404. A reader's has no code, so that no page can show it by mistake: do not save it."""
    classroom = get_object_or_404(readable_classrooms(adult), **which)
    if classroom.read_only:
        classroom.code = ""
    return classroom


def readable_memberships(adult: Adult) -> QuerySet[Membership]:
    """Those through which the adult sees a child's report. They hold pictures and cards: show none."""
    return Membership.objects.filter(_REPORTED, classroom__in=readable_classrooms(adult).values("pk"))


def readable_children(adult: Adult) -> QuerySet[Child]:
    """Those of `reported_to`, and the same for the classes that the adult reads."""
    pupils = readable_memberships(adult).values("child")
    return Child.objects.filter(Q(pk__in=family_of(adult)) | Q(pk__in=pupils))


def readable_assignments(adult: Adult) -> QuerySet[Assignment]:
    owned = Q(classroom__in=readable_classrooms(adult).values("pk")) | Q(child__in=family_of(adult))
    return Assignment.objects.filter(owned).select_related("classroom", "child")


def family_of(adult: Adult) -> QuerySet[Child]:
    return Child.objects.filter(guardianships__adult=adult)


def children_of(adult: Adult) -> QuerySet[Child]:
    """The adult's own children, and those now in one of their classes."""
    own = Guardianship.objects.filter(adult=adult).values("child")
    taught = memberships_of(adult).filter(left_at=None).values("child")
    return Child.objects.filter(Q(pk__in=own) | Q(pk__in=taught))


def reported_to(adult: Adult) -> QuerySet[Child]:
    """Those of `children_of`, and whoever was in one of the adult's classes until its year ended for them."""
    taught = memberships_of(adult).filter(_REPORTED).values("child")
    return Child.objects.filter(Q(pk__in=family_of(adult)) | Q(pk__in=taught))


def sight_ends(adult: Adult, child: Child, *, reading: bool = False) -> datetime | None:
    """When their last class was archived or passed them on, if the adult has no other link to the child.

    With `reading`, a class that the adult only reads is a link too.
    """
    if family_of(adult).filter(pk=child.pk).exists():
        return None
    places = readable_memberships(adult) if reading else memberships_of(adult).filter(_REPORTED)
    moments = [place.shown_until for place in places.filter(child=child).select_related("classroom")]
    return None if None in moments else max(filter(None, moments), default=None)


def unlinked() -> QuerySet[Child]:
    """Children with no parent and no class."""
    return Child.objects.filter(
        ~Exists(Guardianship.objects.filter(child=OuterRef("pk"))),
        ~Exists(Membership.objects.filter(child=OuterRef("pk"), left_at=None)),
    )


def left_with(adult: Adult) -> QuerySet[Child]:
    """Children who left one of the adult's classes, and have no other adult."""
    return last_in(classrooms_of(adult))


def last_in(classrooms: QuerySet[Classroom]) -> QuerySet[Child]:
    """Unlinked children, who stay in the care of the class that they left last."""
    latest = Membership.objects.filter(child=OuterRef("child")).order_by("-left_at", "-pk").values("pk")[:1]
    last = Membership.objects.filter(classroom__in=classrooms, pk=Subquery(latest))
    return unlinked().filter(pk__in=last.values("child"))


def in_care_of(adult: Adult) -> QuerySet[Child]:
    """Whose data the adult may export."""
    return Child.objects.filter(Q(pk__in=children_of(adult)) | Q(pk__in=left_with(adult)))


def seats_of(child: Child) -> QuerySet[Seat]:
    # Through the relation, so that each seat keeps the child already loaded.
    return child.seats.select_related("play")


_SEATS = """practice_seat seat JOIN practice_play play ON play.id = seat.play_id
    WHERE play.public_id = %s ORDER BY seat.place"""


def seat_of(child: Child, play_id: str, *activities: str) -> Seat:
    """The child's seat in their own play of one of these activities, or 404. Every move starts here."""
    rows = prepared.select((Seat, Play), _SEATS, play_id)
    if not any(
        seat.child_id == child.pk and not seat.shared and play.activity in activities for seat, play in rows
    ):
        raise Http404
    play: Play = rows[0][1]
    play.seating = [seat for seat, _ in rows]
    for seat in play.seating:
        seat.play = play
    return play.seat_of(child)


_COMPANY = """practice_seat seat LEFT JOIN practice_child child ON child.id = seat.child_id
    LEFT JOIN practice_sharedtable sharedtable ON sharedtable.id = seat.table_id
    WHERE seat.play_id = %s ORDER BY seat.place"""


def seated_play(play_id: str) -> Play:
    """The play with its seating, or 404. It checks nobody's right to it: `web.held_seats` does.

    Where people share it, their children and their table are loaded too, by a second query.
    """
    rows = prepared.select((Seat, Play), f"{_SEATS} LIMIT 2", play_id)
    if not rows:
        raise Http404
    first, play = rows[0]
    play.seating = [first]
    if first.shared or len(rows) > 1:
        play.seating = []
        for seat, child, table in prepared.select((Seat, Child, SharedTable), _COMPANY, play.pk):
            seat.child, seat.table = child and child.seen_from(seat.where), table
            play.seating.append(seat)
    for seat in play.seating:
        seat.play = play
    return cast(Play, play)


def tables_for(who: Child | Adult) -> QuerySet[SharedTable]:
    """Those that they may sit at from a device of their own. No adult sits at a class's."""
    tables = SharedTable.objects.filter(one_device=False)
    if isinstance(who, Adult):
        family = family_of(who)
        waiting = Sitter.objects.filter(child__in=family).values("table")
        played = Seat.objects.filter(adult=who, play__seats__child__in=family).values("table")
        return tables.filter(Q(parent=who) | Q(pk__in=waiting) | Q(pk__in=played), classroom=None)
    classes = who.memberships.filter(
        left_at=None, classroom__archived_at=None, classroom__plays_together=True
    )
    return tables.filter(
        Q(classroom__in=classes.values("classroom")) | Q(parent__in=who.guardianships.values("adult"))
    )


def welcome_at(table: SharedTable) -> QuerySet[Child]:
    """The children of the table's class or family."""
    if table.classroom_id:
        members = Membership.objects.filter(
            classroom=table.classroom_id, left_at=None, classroom__archived_at=None
        )
        return Child.objects.filter(pk__in=members.values("child"))
    if table.parent_id:
        return Child.objects.filter(guardianships__adult=table.parent_id)
    return Child.objects.filter(kind=Child.Kind.GUEST)


def assignments_of(adult: Adult) -> QuerySet[Assignment]:
    """Those that the adult may change: their classes', and those set at home for their own children."""
    owned = Q(classroom__in=classrooms_of(adult)) | Q(child__in=family_of(adult))
    return Assignment.objects.filter(owned).select_related("classroom", "child")


def assignments_for(child: Child) -> QuerySet[Assignment]:
    """Those set at home or in a class that the child is in, open or not."""
    return audiences.set_for(child, Assignment.objects.select_related("classroom", "child"))


def assignments_known_to(child: Child) -> QuerySet[Assignment]:
    """Those set for the child now, and any that they started before a change of plan or of class."""
    return audiences.listing(child, Assignment.objects.select_related("classroom", "child"))


def own_play(child: Child | None, play_id: str | None) -> Play | None:
    if child is None or not play_id or not play_id.isalnum():
        return None
    seat = seats_of(child).filter(play__public_id=play_id).first()
    return seat.play if seat else None


def weekly_mail_of(mail_id: str) -> WeeklyMail | None:
    """Its id stands only in the mail, and lets whoever has it do nothing but stop it."""
    return WeeklyMail.objects.select_related("adult").filter(public_id=mail_id).first()
