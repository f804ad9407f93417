"""Everything stored about one child, as JSON that is written a row at a time."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F, Model, Q, QuerySet

from practice import access
from practice.models.archives import ArchivedFigures, shown_of
from practice.models.assignments import Assignment, Progress
from practice.models.attempts import Attempt, MissedSum, Rating
from practice.models.classes import Membership, TeacherNote
from practice.models.families import Invitation
from practice.models.flock import Gift, OwnSheep
from practice.models.groups import GroupPlace
from practice.models.hunts import HuntResult, Tournament
from practice.models.people import Child, Guardianship
from practice.models.plays import Move, Play, Seat
from practice.models.shared_tables import Sitter
from practice.models.totals import DayTotal

FORMAT = 1
Row = dict[str, Any]
# These would let a reader of the file sign in, or join a family.
KEYS = ("pictures", "card_token", "token")
# These give away the cards of a play that is still going, or another child's hand.
CARDS = ("settings", "seed", "state")
MOVED_BY_PLAY = ("revision", "attempt_count", "strength", "introduced")


def sections(child: Child) -> dict[type[Model], tuple[str, Iterable[Row]]]:
    """Each table that holds something about a child, with its name in the file and its rows.

    For a child who is seen as of an earlier moment, nothing that was played since is among them.
    """
    play = "play__public_id"
    plays = Play.objects.filter(shown_of(child, "started_at"), seats__child=child)
    shared = Seat.objects.filter(Q(shared=True) | ~Q(child=child), play__in=plays).values("play")
    laid_open = plays.filter(shown_of(child, "finished_at")).exclude(finished_at=None).exclude(pk__in=shared)
    invitations = Invitation.objects.filter(
        Q(membership__child=child) | Q(guardianships__child=child) | Q(offered__child=child)
    )
    return {
        Guardianship: ("parents", _rows(child.guardianships.all(), name="adult__name")),
        Membership: ("classes", _rows(child.memberships.all(), name="classroom__name")),
        GroupPlace: (
            "groups",
            _rows(
                GroupPlace.objects.filter(shown_of(child, "joined_at"), membership__child=child),
                name="group__name",
            ),
        ),
        TeacherNote: (
            "teachers_notes",
            _rows(
                TeacherNote.objects.filter(shown_of(child, "written_at"), membership__child=child),
                class_name="membership__classroom__name",
            ),
        ),
        Invitation: ("invitations", _rows(invitations.distinct())),
        Assignment: (
            "assignments",
            _rows(access.assignments_known_to(child).filter(shown_of(child, "created_at"))),
        ),
        Progress: ("progress", _rows(_progress(child), assignment="assignment__public_id")),
        Play: ("plays", _plays(plays, laid_open)),
        Seat: ("seats", _rows(child.seats.filter(shown_of(child, "play__started_at")), play=play)),
        Sitter: (
            "waiting_at_a_table",
            _rows(Sitter.objects.none() if child.as_of else Sitter.objects.filter(child=child)),
        ),
        Move: ("moves", _rows(Move.objects.filter(play__in=laid_open), play=play)),
        Attempt: ("attempts", _rows(child.attempts.filter(shown_of(child)), order="number", play=play)),
        MissedSum: ("missed_sums", _rows(child.missed_sums.filter(shown_of(child)), play=play)),
        Tournament: (
            "tournaments",
            _rows(child.tournaments.filter(shown_of(child, "started_at")), without=CARDS),
        ),
        HuntResult: ("hunts", _hunts(child)),
        DayTotal: ("days", _days(child)),
        ArchivedFigures: ("archived_figures", _rows(child.archived_figures.filter(shown_of(child)))),
        # Like the rating, the flock is known only as it is today.
        OwnSheep: ("sheep", _rows(OwnSheep.objects.none() if child.as_of else child.sheep.all())),
        Gift: (
            "gifts",
            _rows(Gift.objects.none() if child.as_of else child.gifts.all(), worn_by="worn_by__public_id"),
        ),
        Rating: (
            "ratings",
            _rows(Rating.objects.none() if child.as_of else Rating.objects.filter(child=child)),
        ),
    }


def as_json(child: Child, *, now: datetime) -> Iterator[str]:
    about = next(_rows(Child.objects.filter(pk=child.pk), without=MOVED_BY_PLAY if child.as_of else ()), {})
    yield f'{{"format": {FORMAT}, "exported_at": {_dumped(now)},\n"child": {_dumped(about)}'
    for name, rows in sections(child).values():
        yield f',\n"{name}": ['
        for place, row in enumerate(rows):
            yield f"{',' if place else ''}\n{_dumped(row)}"
        yield "\n]"
    yield "}\n"


def _progress(child: Child) -> QuerySet[Progress]:
    return child.progress.filter(
        shown_of(child, "done_at") | shown_of(child, "assignment__classroom__archived_at")
    )


def _days(child: Child) -> Iterator[Row]:
    then = child.as_of
    if then is None:
        yield from _rows(child.day_totals.all(), order="day")
    elif then.last_day:
        yield from _rows(child.day_totals.filter(day__lt=then.last_day), order="day")
        yield {"day": then.last_day, **then.last_total}


def _plays(plays: QuerySet[Play], laid_open: QuerySet[Play]) -> Iterator[Row]:
    # Both are filtered by the child's seat, so these follow that seat and no other.
    own: Row = {"assignment": "seats__assignment__public_id", "standing": "seats__standing"}
    yield from _rows(laid_open, **own)
    yield from _rows(plays.exclude(pk__in=laid_open), without=CARDS, **own)


def _hunts(child: Child) -> Iterator[Row]:
    links: Row = {"play": "play__public_id", "tournament": "tournament__public_id"}
    hunts = child.hunts.filter(shown_of(child, "play__moved_at"))
    yield from _rows(hunts.filter(closed=True), **links)
    # Until the show, nothing may give a wrong keep away.
    scores = ("longest_run", "same_sheep", "same_colour")
    yield from _rows(hunts.filter(closed=False), without=scores, **links)


def _rows(
    rows: QuerySet[Any], *, order: str = "pk", without: tuple[str, ...] = (), **links: str
) -> Iterator[Row]:
    """Every plain column, so that a new one is never forgotten, and the related values in `links`."""
    columns = [
        field.name
        for field in rows.model._meta.concrete_fields
        if not field.is_relation and field.name not in ("id", *KEYS, *without)
    ]
    names = [*links, *columns]
    for values in rows.order_by(order).values_list(*map(F, links.values()), *columns).iterator(500):
        yield dict(zip(names, values, strict=True))


def _dumped(value: Any) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)
