"""A school week in Berlin, played through the services. The counts do not depend on what is asked."""

from datetime import UTC, date, datetime, timedelta

from practice.activities.counting import runs
from practice.activities.counting.machine import Run
from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.settings import HuntSettings
from practice.activities.sheepless import games
from practice.activities.sheepless.machine import Answer, Lay, TableSettings, seats_against
from practice.games.sheepless import Deck
from practice.learning.facts import Op
from practice.learning.focus import Focus
from practice.models.classes import Membership
from practice.rosters import read_pasted
from practice.services import accounts, assignments, children, classes, goals, moves, roster
from practice.services.assignments import Terms
from tests.cast import PASSWORD

ZONE = "Europe/Berlin"


def at(day, hour=9, minute=0):
    return datetime(2026, 3, day, hour, minute, tzinfo=UTC)


def tell():
    parent, teacher = (
        accounts.sign_up(email=f"{who}@example.com", name=who.title(), password=PASSWORD, now=at(2))
        for who in ("parent", "teacher")
    )
    mia, tom = (
        children.add(parent, name=name, avatar=avatar, age_band="7", time_zone=ZONE, now=at(2))
        for name, avatar in (("Mia", "fox"), ("Tom", "bear"))
    )
    maple = classes.create(teacher, name="Maple class", age_band="7", time_zone=ZONE, now=at(2))
    ben, _ = roster.add(maple, read_pasted("Ben Keller\nZoë Smit").entries, now=at(2))
    Membership.objects.create(classroom=maple, child=mia, joined_at=at(2))
    terms = Terms(activity="counting", target=10, due_on=date(2026, 3, 6), title="Ten sheep")
    homework = assignments.create(maple, terms, now=at(2))

    count_sheep(mia, at(2, 10), slips=4, assignment=homework)
    count_sheep(mia, at(3), slips=2)
    count_sheep(mia, at(4, 23, 30), slips=1)  # the 5th in Berlin
    count_sheep(tom, at(3), slips=0)
    count_sheep(ben, at(3), slips=1, assignment=homework, answered=6)

    finished = hunts.open_hunt(ben, HuntSettings(photos=16), now=at(4))
    steps = [HuntAction(do, place) for place in (0, 1) for do in (Do.TURN, Do.KEEP)]
    for second, action in enumerate([HuntAction(Do.BEGIN), *steps, HuntAction(Do.STOP)]):
        hunts.act(ben, finished, [action], now=at(4) + timedelta(seconds=second))

    leave_sheepless_unfinished(mia, at(6))
    leave_a_hunt_unfinished(ben, at(6))


def count_sheep(child, now, *, slips, assignment=None, answered=10):
    if assignment:
        goals.begin(child, assignment, now=now)
    seat = runs.start(child, focus=Focus(), length=10, assignment=assignment, now=now).seats.get()
    for n in range(answered):
        right = Run.from_json(seat.play.state).question.fact.answer
        for given in (abs(right - 1), right) if n < slips else (right,):
            now += timedelta(seconds=5)
            moves.act(seat, Answer(given), version=seat.play.version, claimed_ms=4000, now=now)


def leave_sheepless_unfinished(child, now):
    """6 + 1 = 5, then 6 − 1 = 5, and the bots reply."""
    deal = "top=6 hands=1,5,2,9,W/2,3,4,8,9/1,3,7,7,10"
    settings = TableSettings(seats=seats_against(2), rounds=1, deck=Deck.CLASSIC, just_play=True, deal=deal)
    seat = games.start(child, settings, now=now).seats.get()
    for sign in (Op.ADD, Op.SUB):
        now += timedelta(seconds=5)
        moves.act(seat, Lay((1, 5), sign), version=seat.play.version, claimed_ms=4000, now=now)


def leave_a_hunt_unfinished(child, now):
    """One photo developed and kept, and a second in hand."""
    play = hunts.open_hunt(child, HuntSettings(photos=16, seconds=180, with_sums=True), now=now)
    view = hunts.act(child, play, [HuntAction(Do.BEGIN), HuntAction(Do.TURN, 0)], now=now)
    hunts.act(
        child, play, [HuntAction(Do.ANSWER, 0, view.sum.fact.answer, 3000)], now=now + timedelta(seconds=4)
    )
    hunts.act(child, play, [HuntAction(Do.KEEP, 0), HuntAction(Do.TURN, 1)], now=now + timedelta(seconds=6))
