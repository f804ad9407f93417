"""Makes the sample's people and assignments, and has each child play through the timetable."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import count
from random import Random
from time import sleep
from zoneinfo import ZoneInfo

from practice import registry
from practice.learning.ages import AgeBand
from practice.models.assignments import Assignment
from practice.models.classes import Classroom, Membership
from practice.models.people import Adult, Child
from practice.rosters import read_pasted
from practice.services import (
    accounts,
    assignments,
    children,
    classes,
    goals,
    groups,
    invitations,
    lessons,
    roster,
    weeks,
)
from practice.services.sample.cast import AGE_BAND, CLASS_NAME, PARENT, TEACHER, CastMember, Story
from practice.services.sample.playing import Sitting
from practice.services.sample.timetable import FRIDAY, Plan, Task, Timetable
from practice.services.transactions import writing
from practice.simulation.characters import SimulatedPlayer

LONGEST_SITTING = timedelta(minutes=45)
# SQLite's writers in other processes look for their turn every tenth of a second.
TURN_FOR_OTHERS = 0.11


@dataclass(frozen=True)
class SignIn:
    email: str
    password: str


@dataclass(frozen=True)
class Sample:
    classroom: Classroom
    teacher: SignIn
    parent: SignIn
    linked: Membership  # the parent's child in the class


def add(cast: Sequence[CastMember], *, time_zone: str, now: datetime) -> Sample:
    """Passwords and pictures are random. The history is the same for the same cast and day."""
    zone = ZoneInfo(time_zone)
    timetable = Timetable(now.astimezone(zone).date())

    def morning(day: date) -> datetime:
        return datetime.combine(day, time(8), zone)

    began = morning(timetable.term.first)
    teacher, teachers_sign_in = _adult("teacher", TEACHER, began)
    parent, parents_sign_in = _adult("parent", PARENT, began)
    with writing():
        classroom = classes.create(
            teacher, name=CLASS_NAME, age_band=AGE_BAND, time_zone=time_zone, now=began
        )
        people = {role: _child(role, classroom, parent, morning(timetable.joins_on(role))) for role in cast}
        linked = next(child for role, child in people.items() if role.story is Story.LINKED).memberships.get()
        invitations.write_letters(classroom.teachings.get(), [linked], now=began)
        invitations.accept(linked.invitations.get(), parent, now=began)
        set_work = {
            task: assignments.create(classroom, task.terms, now=morning(task.days.first))
            for task in (timetable.closed, timetable.overdue, timetable.current)
        }
        assignments.close(set_work[timetable.closed], now=morning(timetable.closed.days.last + timedelta(3)))
        set_work |= _plan_weeks(classroom, people, timetable, morning)
        dated = [(task.terms, morning(task.days.first)) for task in timetable.checks]
        checks = registry.check().set_for_demo(classroom, dated, Random(CLASS_NAME))
        set_work |= zip(timetable.checks, checks, strict=True)
    site_in_use = Child.objects.exclude(kind=Child.Kind.SAMPLE).exists()
    for role, child in people.items():
        # One commit for each child, because every commit waits for the disk.
        with writing():
            _play_through(role, child, timetable, set_work, now)
        sleep(TURN_FOR_OTHERS if site_in_use else 0)
    return Sample(classroom, teachers_sign_in, parents_sign_in, linked)


def _plan_weeks(
    classroom: Classroom,
    people: Mapping[CastMember, Child],
    timetable: Timetable,
    morning: Callable[[date], datetime],
) -> dict[Task, Assignment]:
    """Three groups, each with practice that runs on for three more weeks, one of which is skipped."""
    for role, child in people.items():
        place = dict.fromkeys(child.memberships.all(), role.group)
        groups.put_by_name(classroom, place, now=morning(timetable.joins_on(role)))
    set_work: dict[Task, Assignment] = {}
    for name, tasks in timetable.weekly.items():
        terms, latest = replace(tasks[0].terms, group=groups.named(classroom, name)), tasks[-1].days.first
        until, skipped = latest + 3 * weeks.WEEK, latest + 2 * weeks.WEEK
        series = weeks.plan(classroom, terms, until=until, skip=[skipped], now=morning(tasks[0].days.first))
        for task, week in zip(tasks, series, strict=False):
            weeks.set_current(week.weeks, now=morning(task.days.first))
            set_work[task] = week
    return set_work


def _adult(word: str, name: str, now: datetime) -> tuple[Adult, SignIn]:
    addresses = (f"sample.{word}{number if number > 1 else ''}@example.com" for number in count(1))
    email = next(one for one in addresses if not Adult.objects.filter(email=one).exists())
    adult = Adult(email=email, name=name, is_sample=True, created_at=now)
    adult.set_unusable_password()
    with writing():
        adult.save()
    return adult, SignIn(email, accounts.set_random_password(adult))


def _child(role: CastMember, classroom: Classroom, parent: Adult, now: datetime) -> Child:
    if role.story is not Story.SIBLING:
        return roster.add(classroom, read_pasted(role.name).entries, now=now)[0]
    avatar = classes.rarest_avatar(classes.avatars_in(classroom))
    return children.add(
        parent,
        name=role.name,
        avatar=avatar,
        age_band=AgeBand.YOUNGEST,
        time_zone=classroom.time_zone,
        now=now,
    )


def _play_through(
    role: CastMember, child: Child, timetable: Timetable, set_work: Mapping[Task, Assignment], now: datetime
) -> None:
    rng = Random(role.name)
    player = SimulatedPlayer(role.character, timetable.term.first, timetable.today, rng)
    for day, plans in timetable.plans_for(role, rng).items():
        at_home = role.story is Story.SIBLING or day.weekday() > FRIDAY
        usual = datetime.combine(day, time(16 if at_home else 9), ZoneInfo(child.time_zone))
        start = min(usual + timedelta(minutes=rng.uniform(15, 120)), now - LONGEST_SITTING)
        if child.day_of(start) != day:
            continue  # today has hardly begun
        sitting = Sitting(child, player, start)
        for plan in plans:
            _play(sitting, plan, set_work[plan.task] if plan.task else None)
        child.memberships.update(signed_in_at=start)


def _play(sitting: Sitting, plan: Plan, assignment: Assignment | None) -> None:
    progress = goals.begin(sitting.child, assignment, now=sitting.now) if assignment else None
    activity = registry.find(plan.activity)
    activity.simulate(sitting, assignment, plan.stops_after)
    if activity.lesson not in ("", *sitting.child.introduced):
        lessons.note_met(sitting.child, activity.lesson)
    if progress:
        goals.celebrate(progress)
    sitting.now += timedelta(seconds=30)
