"""Twelve weeks that end today: the class's assignments, and what each child plays on which day."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from practice import registry
from practice.learning.checks import year_focus
from practice.learning.focus import Focus
from practice.learning.skills import Skill
from practice.models.assignments import Goal
from practice.reports.classroom import QUIET_DAYS
from practice.reports.periods import LATELY, Period
from practice.services.assignments import Terms
from practice.services.sample.cast import GROUPS, CastMember, Story

WEEKS = 12
HOLIDAY_WEEK = 5  # counted from 0
AWAY_DAYS = 20
NEW_DAYS = 2
FRIDAY = 4
WEEKS_REPEATED = 4  # up to this one
SCHOOL_YEAR = 2


@dataclass(frozen=True)
class Task:
    terms: Terms
    days: Period  # from the day on which it opens to the day on which it is due


@dataclass(frozen=True)
class Plan:
    """One play."""

    activity: str
    task: Task | None = None
    stops_after: int | None = None  # the questions of Counting sheep answered before walking away


class Timetable:
    def __init__(self, today: date) -> None:
        self.today, self.game, self.drill = today, registry.usual().key, registry.drill().key
        self.term = Period.weeks_ending(today, WEEKS)
        self.holiday = Period.ending(self.term.first + timedelta(weeks=HOLIDAY_WEEK, days=6), 7)
        third_friday = self.term.first + timedelta(weeks=2, days=FRIDAY)
        self.closed = _task(self.game, Skill.SUBTRACT_WITHIN_10, Goal.ROUNDS, 2, third_friday, 5)
        due = _school_day(today - timedelta(8))
        self.overdue = _task(self.drill, Skill.PARTNERS_OF_TEN, Goal.ANSWERS, 10, due, 8)
        due = _school_day(today + timedelta(4))
        self.current = _task(self.drill, Skill.CROSSING_TEN, Goal.ANSWERS, 20, due, 10)
        self.checks = [_check(self.term.first + timedelta(weeks=week, days=1)) for week in (0, WEEKS - 2)]
        first = self.term.first + timedelta(weeks=WEEKS - WEEKS_REPEATED)
        sundays = [first + timedelta(weeks=week, days=6) for week in range(WEEKS_REPEATED)]
        goals = [(Goal.DAYS, 2), (Goal.ANSWERS, 10), (Goal.ANSWERS, 10)]
        self.weekly = {
            name: [_task(self.drill, skill, *goal, sunday, 7) for sunday in sundays]
            for (name, _, skill), goal in zip(GROUPS, goals, strict=True)
        }

    def joins_on(self, role: CastMember) -> date:
        return _school_day(self.today - timedelta(NEW_DAYS)) if role.story is Story.NEW else self.term.first

    def plans_for(self, role: CastMember, rng: Random) -> dict[date, list[Plan]]:
        """In order of days."""
        if role.story is Story.NEW:
            return {self.joins_on(role): [Plan(self.drill, stops_after=6)]}
        plans: dict[date, list[Plan]] = defaultdict(list)
        liked = sorted(registry.every(), key=lambda activity: -activity.popularity)
        at_home = role.story in (Story.LINKED, Story.SIBLING)
        for week in range(WEEKS):
            monday = self.term.first + timedelta(weeks=week)
            # The class's dashboard opens on the latest weeks, so those get more than their share of play.
            pace = 1 if at_home else 1.7 if week >= WEEKS - LATELY else 0.65
            count = int(pace * role.visits + rng.random())
            for weekday in rng.sample(range(7 if at_home else FRIDAY + 1), count):
                activity = rng.choices(liked, [one.popularity for one in liked])[0].key
                plans[monday + timedelta(weekday)].append(Plan(activity))
        if role.story is Story.LINKED:
            plans[self.today] = [Plan(self.drill)]
        if role.story is not Story.SIBLING:
            for day, plan in [*self._assigned(role, rng), *self._every_week(role)]:
                plans[day].append(plan)
            for task in self.checks:
                plans[task.days.first].append(Plan(task.terms.activity, task))
        # Nobody is listed as not practising by mere chance.
        lately = Period.ending(self.today - timedelta(1), QUIET_DAYS - 1)
        if not any(
            registry.find(one.activity).has_sums for day in plans if day in lately for one in plans[day]
        ):
            plans[_school_day(lately.last)].append(Plan(self.drill))
        last = self.today - timedelta(AWAY_DAYS if role.story is Story.AWAY else 0)
        return {day: plans[day] for day in sorted(plans) if day <= last and day not in self.holiday}

    def _assigned(self, role: CastMember, rng: Random) -> list[tuple[date, Plan]]:
        def some_day(task: Task) -> date:
            return rng.choice(
                [day for day in task.days.days() if day < self.today and day.weekday() <= FRIDAY]
            )

        late = self.overdue.days.last + timedelta(3 if self.overdue.days.last.weekday() == FRIDAY else 1)
        work = [
            (some_day(self.closed), Plan(self.game, self.closed)),
            (
                late if role.story is Story.LATE else some_day(self.overdue),
                Plan(self.drill, self.overdue),
            ),
        ]
        whole, part = Plan(self.drill, self.current), Plan(self.drill, self.current, 4)
        # The linked child is left half way, for a visitor to finish.
        if role.story is Story.LINKED:
            runs = [whole]
        elif role.story is Story.LATE:
            runs = []
        elif role.character.trouble is Skill.CROSSING_TEN:
            runs = rng.choice(([whole, whole], [whole, part]))
        else:
            runs = rng.choices(([whole, whole], [whole], [whole, part], []), (7, 2, 1, 1))[0]
        return work + list(zip(sorted(some_day(self.current) for _ in runs), runs, strict=True))

    def _every_week(self, role: CastMember) -> list[tuple[date, Plan]]:
        rng, work = Random(f"{role.name} every week"), []
        for task in self.weekly[role.group]:
            school_days = [day for day in task.days.days() if day.weekday() <= FRIDAY]
            needed = task.terms.target if task.terms.goal == Goal.DAYS else 1
            days = rng.sample(school_days, needed - (rng.random() < 0.12))
            if role.story is Story.LINKED:  # so that the half-done assignment has the big button
                days = school_days[:needed]
            work += [(day, Plan(self.drill, task)) for day in days]
        return work


def _task(activity: str, skill: Skill, goal: Goal, target: int, due: date, days: int) -> Task:
    opens = _school_day(due - timedelta(days - 1))
    return Task(Terms(activity, Focus([skill]), goal, target, opens, due), Period(opens, due))


def _check(day: date) -> Task:
    title = f"Check: Year {SCHOOL_YEAR}"
    terms = Terms(registry.check().key, year_focus(SCHOOL_YEAR), Goal.ROUNDS, 1, day, day, title=title)
    return Task(terms, Period(day, day))


def _school_day(day: date) -> date:
    """That day, or the Friday before a weekend."""
    return day - timedelta(max(0, day.weekday() - FRIDAY))
