"""A class with a long history, written in bulk. The answers come from simulated children."""

from datetime import UTC, date, datetime, time, timedelta
from random import Random

from django.db import connection
from django.db.models import Model

from benchmarks import children as simulated
from practice.bots import Bot
from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.learning.skills import Skill, facts_of
from practice.learning.tries import Source
from practice.models.assignments import Progress
from practice.models.attempts import Attempt, MissedSum, Rating
from practice.models.classes import Classroom, Membership, Teaching
from practice.models.hunts import HuntResult
from practice.models.people import AVATARS, Adult, Child
from practice.models.plays import Play, Seat
from practice.models.totals import DayTotal
from practice.services import assignments, groups, ratings, weeks
from practice.services.transactions import writing

PLAYS_A_DAY = 3
SOURCES = (*[Source.COUNTING] * 3, Source.ASKED, Source.COUNT, Source.PLAYED, Source.PLAYED, Source.PHOTO)
# How many skills a child meets, in teaching order, by the end of the year. The strongest meet all 24.
ABILITIES = ((simulated.WEAK, 10), (simulated.MIDDLING, 12), (simulated.STRONG, len(Skill)))


def school_days(last: date, count: int) -> list[date]:
    days = (last - timedelta(n) for n in range(2 * count + 7))
    return [day for day in days if day.weekday() < 5 or day == last][:count][::-1]


def add_class(teacher: Adult, *, children: int, days: list[date], attempts_each: int) -> Classroom:
    classroom = Classroom.objects.create(name="Benchmark class", age_band="7")
    Teaching.objects.create(adult=teacher, classroom=classroom)
    for number in range(children):
        with writing():
            child = Child.objects.create(
                name=f"Child {number + 1}",
                avatar=AVATARS[number % len(AVATARS)],
                age_band="7",
                attempt_count=attempts_each,
            )
            Membership.objects.create(classroom=classroom, child=child)
            _add_history(child, number, days, attempts_each)
        ratings.rebuild(child)
    for number, day in enumerate(days[::5]):  # one a week
        focus = Focus([list(Skill)[number % len(Skill)]])
        assignment = assignments.create_for_focus(
            classroom, focus, None, now=datetime.combine(day, time(), UTC)
        )
        Progress.objects.bulk_create(
            Progress(
                assignment=assignment, child_id=pk, started_at=assignment.created_at, **assignment.criteria
            )
            for pk in classroom.memberships.values_list("child", flat=True)
        )
    _add_weekly_practice(classroom, days[-5 * (weeks.MOST - 1) :])  # a series lasts a year at most
    return classroom


def _add_weekly_practice(classroom: Classroom, days: list[date]) -> None:
    """Three groups, with a series each. Everyone finishes every week, and every sixth child struggles."""
    began, rows = datetime.combine(days[0], time(), UTC), list(classroom.memberships.order_by("pk"))
    classroom.memberships.update(joined_at=began)
    groups.put_by_name(classroom, {row: f"Group {n % 3}" for n, row in enumerate(rows)}, now=began)
    for place, group in enumerate(classroom.groups.order_by("name")):
        terms = assignments.Terms(opens_on=days[0], group=group)
        for week in weeks.plan(classroom, terms, until=days[-1], now=began):
            at = datetime.combine(week.opens_on, time(1), UTC)
            weeks.set_current(week.weeks, now=at)
            members = {row.child_id: n for n, row in enumerate(rows) if n % 3 == place}
            Seat.objects.filter(child__in=members, play__started_at__date=week.opens_on).update(
                assignment=week
            )
            done = {"started_at": at, "done_at": at, "done_on": week.opens_on, "count": week.target}
            Progress.objects.bulk_create(
                Progress(
                    assignment=week,
                    child_id=pk,
                    first_tries=10,
                    right=9 if n % 6 else 4,
                    **done,
                    **week.criteria,
                )
                for pk, n in members.items()
            )


def _add_history(child: Child, seed: int, days: list[date], count: int) -> None:
    rng = Random(seed)
    ability, reach = ABILITIES[seed % len(ABILITIES)]
    mind, skills = simulated.SimulatedMind(ability, rng), list(Skill)
    moments = [datetime.combine(day, time(0, n), UTC) for day in days for n in range(PLAYS_A_DAY)]
    plays = Play.objects.bulk_create(
        Play(
            activity=("sheepless", "counting", "photos")[n % PLAYS_A_DAY],
            settings={"seats": [None, next(iter(Bot))]},
            seed=0,
            state={"scores": [[n % 20, 10]]},  # all that is read of a finished game
            version=1,
            started_at=at,
            moved_at=at,
            finished_at=at,
        )
        for n, at in enumerate(moments)
    )
    Seat.objects.bulk_create(Seat(play=play, place=0, child=child) for play in plays)
    MissedSum.objects.bulk_create(
        MissedSum(
            child=child, play=play, example=f"{rng.randint(1, 5)}+{rng.randint(1, 5)}", at=at, day=at.date()
        )
        for play, at in zip(plays[::PLAYS_A_DAY], moments[::PLAYS_A_DAY], strict=True)
    )
    HuntResult.objects.bulk_create(
        HuntResult(
            play=play,
            child=child,
            day=play.started_at.date(),
            photos=60,
            seconds=180,
            with_sums=True,
            kept=16,
            longest_run=rng.randint(3, 16),
            closed=True,
        )
        for play in plays
        if play.activity == "photos"
    )
    attempts = []
    for number in range(count):
        play = plays[number * len(plays) // count]
        fact: Fact = rng.choice(facts_of(rng.choice(skills[: 4 + (reach - 3) * number // count])))
        given, source = mind.answer(fact, play.started_at.date()), rng.choice(SOURCES)
        attempts.append(
            Attempt(
                child_id=child.pk,
                number=number + 1,
                play_id=play.pk,
                question=number,
                try_number=1,
                operator=fact.op,
                a=fact.a,
                b=fact.b,
                unknown=fact.unknown,
                given=given,
                right=given == fact.answer,
                source=source,
                help="none",
                choices=4 if source is Source.PHOTO else 0,
                thinking_ms=rng.randint(1500, 9000),
                at=play.started_at,
                day=play.started_at.date(),
            )
        )
    Attempt.objects.bulk_create(attempts)


def copy_class(original: Classroom) -> Classroom:
    """Another class with the same histories, copied inside the database."""
    children = [membership.child for membership in original.memberships.select_related("child")]
    with writing():
        classroom = Classroom.objects.create(name="Another class", age_band=original.age_band)
        for child in children:
            twin = Child.objects.create(
                name=child.name,
                avatar=child.avatar,
                age_band=child.age_band,
                attempt_count=child.attempt_count,
            )
            Membership.objects.create(classroom=classroom, child=twin)
            shift = Play.objects.latest("pk").pk + 1 - child.seats.earliest("play_id").play_id
            plays = f"id IN (SELECT play_id FROM practice_seat WHERE child_id = {child.pk})"
            _copy(Play, plays, {"id": f"id + {shift}", "public_id": "lower(hex(randomblob(10)))"})
            changes = {"id": "NULL", "child_id": str(twin.pk), "play_id": f"play_id + {shift}"}
            changes["assignment_id"] = "NULL"  # or else the twins would sit the original class's checks
            for model in (Seat, Attempt, MissedSum, HuntResult, DayTotal, Rating):
                _copy(model, f"child_id = {child.pk}", changes)
    return classroom


def _copy(model: type[Model], where: str, changes: dict[str, str]) -> None:
    table, names = model._meta.db_table, [str(field.column) for field in model._meta.fields]
    columns = ", ".join(f'"{name}"' for name in names)
    values = ", ".join(changes.get(name, f'"{name}"') for name in names)
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {table} ({columns}) SELECT {values} FROM {table} WHERE {where}")
