"""People on devices of their own open a table, sit down at it, and start when they are all there."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Exists, OuterRef, Q

from practice import registry
from practice.models.assignments import Assignment
from practice.models.people import Adult, Child
from practice.models.plays import Play, Seat
from practice.models.shared_tables import SharedTable, Sitter
from practice.reports.shared_tables import KEPT_FOR, Lineup, is_over, latest_play, lineup_at, lineups
from practice.services import dealing
from practice.services.dealing import Circle
from practice.services.transactions import writing

USUAL_SIZE = 4  # more children than this wait long for their turn
NOTED_EVERY = timedelta(seconds=8)


def open_table(
    host: Child, circle: Circle, activity: str, *, assignment: Assignment | None = None, now: datetime
) -> SharedTable:
    """A second tap finds the table that the first one opened."""
    with writing():
        for lineup in lineups(circle.tables.filter(activity=activity, sitters__child=host), now=now):
            if len(lineup.everyone) == 1 and sit(lineup.table, host, assignment=assignment, now=now):
                return lineup.table
        table = dealing.new_table(circle, activity, now=now)
        sit(table, host, assignment=assignment, now=now)
        return table


def sit_for(
    child: Child, circle: Circle, activity: str, assignment: Assignment, *, now: datetime
) -> SharedTable:
    """At the place kept for the child, or with others who came for the same work, or at a new table."""
    with writing():
        # Or children who tap at the same moment would each open a table.
        list(type(circle).objects.select_for_update(no_key=True).filter(pk=circle.pk).values_list("pk"))
        waiting = lineups(circle.tables.filter(activity=activity), now=now)
        own = [lineup for lineup in waiting if lineup.sitter_of(child) and len(lineup.everyone) > 1]
        alike = [
            lineup
            for lineup in waiting
            if len(lineup.everyone) < USUAL_SIZE
            and any(one.assignment_id == assignment.pk and one.child != child for one in lineup.here)
        ]
        for lineup in (*own, *alike):
            if sit(lineup.table, child, assignment=assignment, now=now):
                return lineup.table
        return open_table(child, circle, activity, assignment=assignment, now=now)


def sit(
    table: SharedTable, who: Child | Adult, *, assignment: Assignment | None = None, now: datetime
) -> bool:
    """False if it is full or has started. The game starts when the last of those awaited sits down."""
    with writing():
        if not dealing.lock(table) or not table.waiting:
            return False
        before = lineup_at(table, now=now)
        own = before.sitter_of(who)
        if own is None and is_full(before):
            return False
        if not before.here:
            table.opened_at = now
            table.save(update_fields=["opened_at"])
        if own not in before.here:
            Sitter.objects.filter(**_key(who)).delete()  # a new row puts them last in the order of arrival
        fields = {"table": table, "seen_at": now} | ({"assignment": assignment} if assignment else {})
        Sitter.objects.update_or_create(**_key(who), defaults=fields)
        if before.awaited == [own] and (after := lineup_at(table, now=now)).can_start(now):
            dealing.deal(table, after.here, now=now)
        return True


def is_full(lineup: Lineup) -> bool:
    return len(lineup.everyone) >= registry.find(lineup.table.activity).players[-1]


def stay(table: SharedTable, who: Child | Adult, *, now: datetime) -> Lineup | None:
    """Notes that their page is still open. None means that they do not wait at this table."""
    lineup = lineup_at(table, now=now)
    own = lineup.sitter_of(who)
    if own is None:
        # Their device slept, and meanwhile the table may have filled.
        slept = table.sitters.filter(**_key(who)).exclude(seen_at=None).first()
        if slept and sit(table, who, assignment=slept.assignment, now=now) and table.waiting:
            return lineup_at(table, now=now)
        return None
    if own.seen_at is None:
        return None
    if abs(now - own.seen_at) > NOTED_EVERY:
        with writing():
            Sitter.objects.filter(pk=own.pk).update(seen_at=now)
    return lineup


def leave(table: SharedTable, who: Child | Adult) -> None:
    with writing():
        if dealing.lock(table):
            table.sitters.filter(**_key(who)).delete()


def start(
    table: SharedTable, host: Child | Adult, choices: Mapping[str, Any], *, now: datetime
) -> Play | None:
    """None if it has started already, or this is not the host, or too few are there."""
    with writing():
        if not dealing.lock(table):
            return None
        lineup = lineup_at(table, now=now)
        if not (lineup.is_host(host) and lineup.can_start(now)):
            return None
        table.choices = dict(choices)
        return dealing.deal(table, lineup.here, now=now)


def again(table: SharedTable, who: Child | Adult, *, now: datetime) -> bool:
    """Once the game is over, keep a place for each of its players, and seat this one."""
    with writing():
        if not dealing.lock(table):
            return False
        play = latest_play(table)
        if not table.waiting and play and is_over(play):
            table.waiting, table.opened_at = True, now
            table.save(update_fields=["waiting", "opened_at"])
            for seat in play.seating:
                if not _has_moved_on(seat):
                    kept = Sitter(table=table, child_id=seat.child_id, adult_id=seat.adult_id)
                    Sitter.objects.bulk_create([kept], ignore_conflicts=True)  # unless they wait elsewhere
        return sit(table, who, now=now)


def _has_moved_on(seat: Seat) -> bool:
    if not (seat.child_id or seat.adult_id):
        return True  # a parent's account was deleted
    return Seat.objects.filter(child=seat.child_id, adult=seat.adult_id, pk__gt=seat.pk).exists()


def clear_spent(now: datetime) -> int:
    """Those who stopped waiting, and tables that no play and nobody needs. Returns how many tables went."""
    long_ago = now - KEPT_FOR
    with writing():
        Sitter.objects.filter(
            Q(seen_at__lt=long_ago) | Q(seen_at=None, table__opened_at__lt=long_ago)
        ).delete()
        SharedTable.objects.filter(waiting=True, sitters=None, opened_at__lt=long_ago).update(waiting=False)
        unused = SharedTable.objects.filter(
            ~Exists(Seat.objects.filter(table=OuterRef("pk"))), sitters=None, opened_at__lt=long_ago
        )
        return unused.delete()[1].get(SharedTable._meta.label, 0)


def _key(who: Child | Adult) -> dict[str, Any]:
    return {"child" if isinstance(who, Child) else "adult": who}
