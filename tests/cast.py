"""People and histories for tests to share."""

from datetime import UTC, datetime

from django.test import Client

from practice.learning.facts import Fact
from practice.learning.tries import Source, Try
from practice.models.classes import Membership
from practice.models.people import Adult, Child, Guardianship
from practice.models.plays import Seat
from practice.services import attempts, moves, plays
from practice.web.actors import PLAYER, SignedInThrough

PASSWORD = "wool-and-moonlight"
ALL_MET = ["sheepless", "times", "hunt", "gold", *"LWSB"]  # so that no lesson comes first
NOW = datetime(2026, 3, 10, 15, 0, tzinfo=UTC)


def make_adult(email, **fields):
    adult = Adult(email=email, **fields)
    adult.set_password(PASSWORD)
    adult.save()
    return adult


def make_child(name="Mia", *, parent=None, classroom=None, **fields):
    child = Child.objects.create(
        name=name, **{"avatar": "fox", "age_band": "6", "introduced": ALL_MET} | fields
    )
    if parent:
        Guardianship.objects.create(adult=parent, child=child)
    if classroom:
        Membership.objects.create(classroom=classroom, child=child)
    return child


def client_for(who, *, in_class=False):
    """A browser in which this adult or child is the actor."""
    client = Client()
    if isinstance(who, Adult):
        client.force_login(who)
        return client
    session = client.session
    if who.is_guest:
        session[PLAYER] = (SignedInThrough.GUEST, who.pk)
    elif not in_class and (link := who.guardianships.first()):
        session[PLAYER] = (SignedInThrough.FAMILY, link.pk)
    else:
        session[PLAYER] = (SignedInThrough.CLASS, who.memberships.get(left_at=None).pk)
    session.save()
    return client


def empty_play(child, activity="counting", *, now=NOW, **seat_fields):
    return plays.open_for(
        [Seat(child=child, **seat_fields)], activity=activity, settings={}, seed=0, state={}, now=now
    )


def answer(child, answers, *, now=NOW, source=Source.COUNTING, ms=3000, **seat_fields):
    """Record first tries such as `[("3+4", 7), ("9-2", 6)]` in a finished play of their own."""
    play = empty_play(child, now=now, **seat_fields)
    tries = [(Try(n, 1, Fact.parse(key), given, source), ms) for n, (key, given) in enumerate(answers, 1)]
    moves.advance(play, state={}, entries=[], finished=True, now=now)
    attempts.record(child, play, tries=tries, now=now)
    return play
