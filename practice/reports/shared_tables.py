"""Who is at a shared table, and which tables someone can go to."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet

from practice import access, registry
from practice.models.classes import Classroom, Membership
from practice.models.people import Adult, Child, Guardianship, Where
from practice.models.plays import Play, Seat
from practice.models.shared_tables import SharedTable, Sitter

AWAY_AFTER = timedelta(seconds=25)  # without a sign from their page
KEPT_FOR = timedelta(hours=2)
PATIENCE = timedelta(seconds=30)  # before the host can start without those whose place is kept
LATELY = timedelta(minutes=15)


@dataclass(frozen=True)
class Lineup:
    """The people who wait at a table, in the order in which they came. The first is the host."""

    table: SharedTable
    here: list[Sitter]
    awaited: list[Sitter]

    @property
    def everyone(self) -> list[Sitter]:
        return [*self.here, *self.awaited]

    def sitter_of(self, who: Child | Adult) -> Sitter | None:
        return next((one for one in self.everyone if one.person == who), None)

    def is_host(self, who: Child | Adult) -> bool:
        return bool(self.here) and self.here[0].person == who

    def can_start(self, now: datetime) -> bool:
        enough = len(self.here) > 1 and any(one.child for one in self.here)
        return enough and (not self.awaited or abs(now - self.table.opened_at) >= PATIENCE)


def lineups(tables: QuerySet[SharedTable], *, now: datetime) -> list[Lineup]:
    """Oldest table first, and none at which nobody waits."""
    in_class = Membership.objects.filter(
        child=OuterRef("child"), classroom=OuterRef("table__classroom"), left_at=None
    )
    in_family = Guardianship.objects.filter(child=OuterRef("child"), adult=OuterRef("table__parent"))
    sitters = Sitter.objects.filter(
        Q(child=None) | Exists(in_class) | Exists(in_family),
        Q(seen_at__range=(now - AWAY_AFTER, now + AWAY_AFTER))
        | Q(seen_at=None, table__opened_at__gt=now - KEPT_FOR),
        table__in=tables.filter(waiting=True),
    )
    found: dict[int, Lineup] = {}
    for sitter in sitters.select_related("table", "child", "adult").order_by("table", "pk"):
        lineup = found.setdefault(sitter.table_id, Lineup(sitter.table, [], []))
        if sitter.child:
            sitter.child.seen_from(sitter.table.where)
        (lineup.here if sitter.seen_at else lineup.awaited).append(sitter)
    return list(found.values())


def lineup_at(table: SharedTable, *, now: datetime) -> Lineup:
    found = lineups(SharedTable.objects.filter(pk=table.pk), now=now)
    return found[0] if found else Lineup(table, [], [])


def latest_play(table: SharedTable) -> Play | None:
    return Play.objects.filter(seats__table=table).order_by("pk").last()


def under_way(
    tables: QuerySet[SharedTable], *, seats: QuerySet[Seat] | None = None, most: int | None = None
) -> list[Play]:
    """Each table's latest play unless it is over, newest first, with its seating loaded.

    With `seats`, only their plays are looked at, and with `most`, only so many.
    """
    later = Seat.objects.filter(table=OuterRef("table"), play__gt=OuterRef("play"))
    latest = (Seat.objects.all() if seats is None else seats).filter(
        ~Exists(later), table__in=tables.filter(waiting=False)
    )
    plays = Play.objects.filter(pk__in=latest.values("play")).defer("state").order_by("-pk")[:most]
    return _with_players(play for play in plays if not is_over(play))


def is_over(play: Play) -> bool:
    return registry.find(play.activity).is_over(play)


def _with_players(plays: Iterable[Play]) -> list[Play]:
    by_key = {play.pk: play for play in plays}
    for play in by_key.values():
        play.seating = []
    for seat in Seat.objects.filter(play__in=list(by_key)).select_related("child", "table").order_by("place"):
        if seat.child:
            seat.child.seen_from(seat.where)
        by_key[seat.play_id].seating.append(seat)
    return list(by_key.values())


def being_played_in(classroom: Classroom, *, now: datetime) -> list[Play]:
    return under_way(classroom.tables.all(), seats=Seat.objects.filter(play__moved_at__gt=now - LATELY))


@dataclass(frozen=True)
class Company:
    """Who else sat at a child's play, as far as one adult may know."""

    named: list[Child]
    unnamed: int  # children whom the adult may not see
    grown_ups: int


def company_of(child: Child, play: Play, *, seen_by: Adult) -> Company:
    others = list(play.seats.exclude(child=child).order_by("place").values_list("child", flat=True))
    known = access.reported_to(seen_by).in_bulk([key for key in others if key])
    own = set(access.family_of(seen_by).filter(pk__in=known).values_list("pk", flat=True))
    named = [known[key].seen_from(Where.HOME if key in own else "") for key in others if key in known]
    return Company(named, len(others) - len(named) - others.count(None), others.count(None))
