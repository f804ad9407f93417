"""Who is at a shared table, and which tables someone can go to."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, QuerySet

from practice import access, registry
from practice.models import prepared
from practice.models.classes import Classroom
from practice.models.people import Adult, Child, Where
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
    waiting = {table.pk: table for table in tables.filter(waiting=True).order_by("pk")}
    return _lineups(waiting, now) if waiting else []


# Plain SQL, because every waiting page asks this every few seconds.
_SITTERS = """practice_sitter sitter JOIN practice_sharedtable place ON place.id = sitter.table_id
    LEFT JOIN practice_child child ON child.id = sitter.child_id
    LEFT JOIN practice_adult adult ON adult.id = sitter.adult_id
    WHERE place.id IN ({}) AND (sitter.child_id IS NULL
        OR EXISTS (SELECT 1 FROM practice_membership
            WHERE child_id = child.id AND classroom_id = place.classroom_id AND left_at IS NULL)
        OR EXISTS (SELECT 1 FROM practice_guardianship
            WHERE child_id = child.id AND adult_id = place.parent_id))
    ORDER BY place.id, sitter.id"""


def _lineups(tables: dict[int, SharedTable], now: datetime) -> list[Lineup]:
    """A child who has left the table's class or family is not there."""
    found = {key: Lineup(table, [], []) for key, table in tables.items()}
    source = _SITTERS.format(", ".join(["%s"] * len(tables)))
    for sitter, child, adult in prepared.select((Sitter, Child, Adult), source, *tables):
        lineup = found[sitter.table_id]
        sitter.child, sitter.adult = child and child.seen_from(lineup.table.where), adult
        if sitter.seen_at and abs(now - sitter.seen_at) < AWAY_AFTER:
            lineup.here.append(sitter)
        elif sitter.seen_at is None and now - lineup.table.opened_at < KEPT_FOR:
            lineup.awaited.append(sitter)
    return [lineup for lineup in found.values() if lineup.everyone]


def lineup_at(table: SharedTable, *, now: datetime) -> Lineup:
    found = _lineups({table.pk: table}, now) if table.waiting else []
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
class Tablemates:
    """Who else sat at a child's play, as far as one adult may know."""

    named: list[Child]
    unnamed: int  # children whom the adult may not see
    grown_ups: int


def tablemates_of(child: Child, play: Play, *, seen_by: Adult) -> Tablemates:
    others: list[int | None] = list(
        play.seats.exclude(child=child).order_by("place").values_list("child", flat=True)
    )
    known = access.readable_children(seen_by).in_bulk([key for key in others if key])
    own = set(access.family_of(seen_by).filter(pk__in=known).values_list("pk", flat=True))
    named = [known[key].seen_from(Where.HOME if key in own else "") for key in others if key in known]
    return Tablemates(named, len(others) - len(named) - others.count(None), others.count(None))
