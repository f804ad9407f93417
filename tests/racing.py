"""Hunts for several, through the services."""

from datetime import timedelta

from practice import registry
from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine import Do, HuntAction
from practice.models.plays import Play
from tests.cast import NOW
from tests.together import seats_for

GO = NOW + timedelta(seconds=4)


def open_shared(people, *, activity="hunt", tournament=0, now=NOW, assignments=(), **table):
    seats = seats_for(people, activity=activity, **table)
    for seat, assignment in zip(seats, assignments, strict=False):
        seat.assignment = assignment
    choices = {"tournament": tournament, "one_device": seats[0].table.one_device}
    return registry.find(activity).start_together(seats, choices=choices, now=now)


def tap(play, place, do, *numbers, now=GO):
    """One action, as a request of its own would send it."""
    seat = next(seat for seat in Play.objects.get(pk=play.pk).seating if seat.place == place)
    view = hunts.act_for(seat, [HuntAction(do, *numbers)], now=now)
    assert view.refused is None
    return view


def get_ready(play, *, now=NOW):
    for seat in play.seating:
        tap(play, seat.place, Do.BEGIN, now=now)
    return play


def collect(play, place, photos, *, wrong_first=False, now=GO):
    for photo in photos:
        if asked := tap(play, place, Do.TURN, photo, now=now).sum:
            wrong = next(one for one in asked.choices if one != asked.fact.answer)
            for given in [wrong] * wrong_first + [asked.fact.answer]:
                tap(play, place, Do.ANSWER, photo, given, now=now)
        tap(play, place, Do.KEEP, photo, now=now)


def stop_all(play, *, now=GO):
    for seat in Play.objects.get(pk=play.pk).seating:
        tap(play, seat.place, Do.STOP, now=now)
    play.refresh_from_db()
