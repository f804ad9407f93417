"""Shared tables for tests, without going through the pages that seat people."""

from django.urls import resolve, reverse

from practice.models.people import Adult, Child
from practice.models.plays import Play, Seat
from practice.models.shared_tables import SharedTable
from practice.web.together import party
from tests.cast import NOW, client_for


def seats_for(people, *, classroom=None, parent=None, one_device=False, activity="sheepless"):
    """Unsaved seats at a new table. A person is a child, a parent on their own device, or None."""
    table = SharedTable.objects.create(
        classroom=classroom,
        parent=parent,
        activity=activity,
        one_device=one_device,
        waiting=False,
        opened_at=NOW,
    )
    return [
        Seat(
            place=place,
            child=who if isinstance(who, Child) else None,
            adult=who if isinstance(who, Adult) else None,
            shared=True,
            table=table,
        )
        for place, who in enumerate(people)
    ]


def one_device_for(seats):
    """A browser that holds all these seats of a one-device table."""
    table, children = seats[0].table, [seat.child for seat in seats if seat.child]
    client = client_for(children[0], in_class=table.classroom is not None)
    session = client.session
    session[party.PARTY] = (table.pk, [(*party.pass_for(_link(one, table))[:2], None) for one in children])
    session.save()
    return client


def _link(child, table):
    if table.classroom:
        return child.memberships.get(classroom=table.classroom, left_at=None)
    return child.guardianships.get(adult=table.parent) if table.parent else child


def tap(device, name, *arguments, **form):
    """Post to a route of the shared tables, and say where the browser ends up."""
    reply = device.post(reverse(f"together:{name}", args=[one.public_id for one in arguments]), form)
    return end_of(device, reply)


def end_of(device, reply):
    """Follows redirects, but not into a play's page."""
    address = reply.request["PATH_INFO"]
    while reply.status_code == 302:
        address = reply["Location"]
        if resolve(address).url_name == "play":
            break
        reply = device.get(address)
    return address


def finish(play):
    Play.objects.filter(pk=play.pk).update(finished_at=NOW)


def play_of(seats, activity="sheepless"):
    """A play with these seats and no game in it."""
    play = Play.objects.create(activity=activity, settings={}, seed=0, state={}, started_at=NOW, moved_at=NOW)
    for seat in seats:
        seat.play = play
        seat.save()
    return play
