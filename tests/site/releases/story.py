"""A school week in Berlin, played through the services.

The counts up to the 5th do not depend on what is asked. On the 6th, every kind of play is left unfinished.
"""

from datetime import UTC, date, datetime, timedelta

import time_machine
from django.test import Client

from practice.activities.checks import papers
from practice.activities.counting import runs
from practice.activities.counting.machine import Run
from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.settings import HuntSettings
from practice.activities.sheepless import games
from practice.activities.sheepless.machine import TableSettings, seats_against
from practice.games.sheepless import Deck
from practice.learning.facts import Op
from practice.learning.focus import Focus
from practice.models.assignments import Goal
from practice.models.classes import Membership
from practice.models.families import Invitation
from practice.models.people import Adult
from practice.playing.actions import Answer, Lay
from practice.rosters import read_pasted
from practice.services import (
    accounts,
    assignments,
    children,
    classes,
    dealing,
    flock,
    goals,
    groups,
    invitations,
    moves,
    roster,
    shared_tables,
    weekly_mails,
    weeks,
)
from practice.services.assignments import Terms
from tests import checking, racing
from tests.cast import PASSWORD
from tests.site.releases.sheepless import move_at

ZONE = "Europe/Berlin"


def at(day, hour=9, minute=0):
    return datetime(2026, 3, day, hour, minute, tzinfo=UTC)


def tell():
    parent, teacher, reader = (
        accounts.sign_up(email=f"{who}@example.com", name=who.title(), password=PASSWORD, now=at(2))
        for who in ("parent", "teacher", "reader")
    )
    mia, tom = (
        children.add(parent, name=name, avatar=avatar, age_band="7", time_zone=ZONE, now=at(2))
        for name, avatar in (("Mia", "fox"), ("Tom", "bear"))
    )
    maple = classes.create(teacher, name="Maple class", age_band="7", time_zone=ZONE, now=at(2))
    ben, zoe, ada = roster.add(maple, read_pasted("Ben Keller\nZoë Smit\nAda Okafor").entries, now=at(2))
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

    children.change_settings(tom, {"number_cap": 10, "always_picture": True, "no_timers": True})
    tom.refresh_from_db()
    count_sheep(tom, at(4), slips=3)
    dress_a_sheep(mia, homework, at(5))
    plan_three_weeks(maple, {ben: "Owls", zoe: "Owls", ada: "Larks"}, at(2))
    invite(maple.teachings.get(), reader, ben, at(2))
    Adult.objects.filter(pk=parent.pk).update(email_status=Adult.EmailStatus.CONFIRMED)
    weekly_mails.ask(parent, None, weekday=6, time_zone=ZONE, language="de", now=at(3))

    leave_sheepless_unfinished(mia, at(6))
    leave_a_hunt_unfinished(ben, at(6))
    leave_a_repeated_check_unfinished(maple, ben, zoe)
    leave_shared_games_unfinished(maple, [ben, ada], parent, [mia, tom, None], at(6))
    leave_a_race_unfinished(maple, [zoe, ada], at(6))
    with time_machine.travel(at(6), tick=False):
        sign_devices_in(parent, tom, zoe)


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


def dress_a_sheep(child, finished, now):
    gift = flock.unwrap_for(child, finished, now=now)
    assert gift.worn_by, "the first gift is one to wear"


def plan_three_weeks(classroom, group_names, now):
    wanted = {classroom.memberships.get(child=child): name for child, name in group_names.items()}
    groups.put_by_name(classroom, wanted, now=now)
    owls = groups.named(classroom, "Owls")
    terms = Terms("counting", goal=Goal.DAYS, target=3, title="Every week", group=owls)
    weeks.plan(classroom, terms, until=date(2026, 3, 16), now=now)


def invite(teaching, reader, child, now):
    """The reader accepts, and the child's letter is still out."""
    invitations.accept(
        invitations.invite_colleague(teaching, Invitation.Kind.READER, now=now), reader, now=now
    )
    invitations.write_letters(teaching, child.memberships.all(), now=now)


def leave_a_repeated_check_unfinished(classroom, quick, slow):
    first = checking.set_check(classroom, seconds=6, title="Before", children=[quick, slow], now=at(5))
    checking.sit(quick, first, "rrwwt", now=at(5))
    checking.sit(slow, first, "rwwwt", now=at(5))
    second = papers.repeat(first, Terms(title="After", children=[quick, slow]), now=at(6))
    checking.sit(quick, second, "rrrrw", now=at(6))
    checking.sit(slow, second, "rw", now=at(6))


def at_own_devices(classroom, pupils, activity, choices, now):
    table = shared_tables.open_table(pupils[0], classroom, activity, now=now)
    for child in pupils[1:]:
        shared_tables.sit(table, child, now=now)
    return shared_tables.start(table, pupils[0], choices, now=now)


def leave_shared_games_unfinished(classroom, pupils, parent, family, now):
    """Two moves into a class's game with a bot, and into a family's on one device."""
    in_class = at_own_devices(classroom, pupils, "sheepless", {"rounds": 1, "bots": 1}, now)
    at_home = dealing.on_one_device(
        family, circle=parent, activity="sheepless", choices={"rounds": 1}, now=now
    )
    for play in (in_class, at_home):
        move_at(move_at(play))


def leave_a_race_unfinished(classroom, pupils, now):
    """Sum photos. The first racer has kept two photos, and the second one."""
    play = racing.get_ready(at_own_devices(classroom, pupils, "photos", {}, now), now=now)
    for place, photos in enumerate([(0, 1), (2,)]):
        racing.collect(play, place, photos, now=now + timedelta(seconds=5))


def sign_devices_in(parent, at_home, by_card):
    tablet, class_tablet = (Client(SERVER_NAME="localhost") for _ in range(2))
    tablet.force_login(parent)
    tablet.post("/family/hand-over/")
    tablet.post("/players/", {"player": at_home.guardianships.get().public_id})
    class_tablet.post("/card/", {"token": by_card.memberships.get().card_token})
