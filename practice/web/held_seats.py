"""Which seats of a play a browser may act for."""

from django.http import Http404, HttpRequest

from practice import access
from practice.models.plays import Seat
from practice.models.shared_tables import SharedTable
from practice.web.actors import Actor, actor_of
from practice.web.together import party


def held_seats(request: HttpRequest, public_id: str, *activities: str) -> list[Seat]:
    """In place order, or 404. Naming activities refuses a play of any other.

    Each seat comes with its child, and with its play, whose `seating` holds everyone's seat.
    """
    play = access.seated_play(public_id)
    if activities and play.activity not in activities:
        raise Http404
    table = next((seat.table for seat in play.seating if seat.table), None)
    if table and table.one_device:
        held = _of_party(request, table, play.seating)
    else:
        held = _of_actor(actor_of(request), play.seating)
    if not held:
        raise Http404
    return held


def _of_party(request: HttpRequest, table: SharedTable, seating: list[Seat]) -> list[Seat]:
    here = {child.pk: child for child in party.at(request, table)}
    held = [seat for seat in seating if seat.child_id is None or seat.child_id in here]
    for seat in held:
        seat.child = here.get(seat.child_id or 0)
    return held if any(seat.child for seat in held) else []


def _of_actor(actor: Actor, seating: list[Seat]) -> list[Seat]:
    if actor.adult:
        return [seat for seat in seating if seat.adult_id == actor.adult.pk and _is_family(seat, seating)]
    for seat in seating:
        if actor.child and seat.child_id == actor.child.pk and _is_welcome(actor, seat):
            seat.child = actor.child
            return [seat]
    return []


def _is_welcome(actor: Actor, seat: Seat) -> bool:
    """A child who has left the table's class or family may still be signed in through another."""
    table = seat.table
    if table is None:
        return not seat.shared
    if actor.classroom and actor.classroom.pk == table.classroom_id:
        return True
    if actor.parent and actor.parent.pk == table.parent_id:
        return True
    return access.welcome_at(table).filter(pk=seat.child_id or 0).exists()


def _is_family(seat: Seat, seating: list[Seat]) -> bool:
    if seat.table is None or seat.adult is None:
        return False
    children = [one.child_id for one in seating if one.child_id]
    return (
        seat.table.parent_id == seat.adult_id or access.family_of(seat.adult).filter(pk__in=children).exists()
    )
