"""The figures in one child's report."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from statistics import median

from django.db.models import Count

from practice.learning.facts import Fact
from practice.learning.learner import Learner
from practice.learning.records import Record
from practice.learning.skills import Skill, skills_of
from practice.learning.tries import Kind
from practice.models.archives import shown_of
from practice.models.people import Child
from practice.models.plays import counted
from practice.reports import days, troubles
from practice.reports.figures import ENOUGH, Band, Tally
from practice.reports.first_tries import EVERYTHING, DayRow, Filter, FirstTries
from practice.reports.grids import Grid, grids_of
from practice.reports.levels import Level
from practice.reports.periods import Grain, Period
from practice.reports.trend import Trend, trend_of


@dataclass(frozen=True, slots=True)
class Thinking:
    answers: int
    typical_ms: float | None  # the median; None for a handful of answers


@dataclass(frozen=True, slots=True)
class ChildStep:
    """One day, week or month."""

    period: Period
    tally: Tally  # the only figure here that the filter narrows
    practised: bool
    secure: int
    level: Level | None
    thinking: Thinking


@dataclass(frozen=True, slots=True)
class Practised:
    period: Period
    level: Level | None


@dataclass(frozen=True, slots=True)
class Spotting:
    spotted: int
    hinted: int  # of those spotted
    missed: int
    examples: list[Fact]


@dataclass(frozen=True, slots=True)
class NextStep:
    skill: Skill
    facts: list[Fact]  # never empty, hardest first
    tally: Tally  # in the report's `lately`


@dataclass(frozen=True, slots=True)
class ChildReport:
    child: Child
    period: Period
    grain: Grain
    lately: Period
    tally: Tally
    filtered: Tally
    steps: list[ChildStep]
    days: dict[date, int]  # first tries, on each day that has any
    kinds: dict[Kind, Tally]
    skills: dict[Skill, Tally]  # narrowed by the filter, like `filtered`, `shown` and `patterns`
    trend: Trend | None
    first_level: Practised | None  # in the first seven days of answers
    last_level: Practised | None
    thinking: Thinking
    pace: tuple[Thinking, Thinking] | None  # of the first third of the timed answers, and of the last
    shown: int  # first tries on which the child asked to be shown
    patterns: list[troubles.Pattern]
    spotting: Spotting
    secure_gained: int  # in the period; negative for a loss
    # These describe today, whatever the period.
    secure: int
    asked_enough: int
    grids: list[Grid]
    weakest: NextStep | None
    timed_out: int = 0  # questions in checks
    supported: Tally = field(default_factory=Tally)  # apart from every other figure but `days` and the levels
    filtered_supported: Tally = field(default_factory=Tally)

    @property
    def next_step(self) -> NextStep | None:
        """The weakest skill, unless even that is going well."""
        return None if self.weakest is None or self.weakest.tally.band is Band.STRONG else self.weakest

    @property
    def judged_skills(self) -> dict[Skill, Tally]:
        return {skill: tally for skill, tally in self.skills.items() if tally.enough}

    @property
    def barely_asked(self) -> dict[Skill, Tally]:
        return {skill: tally for skill, tally in self.skills.items() if not tally.enough}


def report_on(
    child: Child, learner: Learner, period: Period, grain: Grain, only: Filter = EVERYTHING
) -> ChildReport:
    rows = days.rows_of([child], period)[child.pk]
    whole, lately = FirstTries.on(rows), FirstTries.on(days.within(rows, period.tail()))
    chosen, times = whole.narrowed(only), days.times_in(rows)
    secure = at_first = days.secure_before([child], period.first)[child.pk]
    steps = []
    for part in period.split(grain):
        own = days.within(rows, part)
        tries, thinking = FirstTries.on(own), _thinking(days.times_in(own))
        secure = own[-1].secure if own else secure
        steps.append(ChildStep(part, tries.narrowed(only).tally, bool(own), secure, tries.level, thinking))
    kinds = dict.fromkeys(Kind, Tally()) | whole.by(lambda topic: topic.kind)
    records = learner.records()
    return ChildReport(
        child=child,
        period=period,
        grain=grain,
        lately=period.tail(),
        tally=whole.tally,
        supported=whole.supported,
        filtered_supported=chosen.supported,
        filtered=chosen.tally,
        steps=steps,
        days={row.day: row.answers for row in rows},
        kinds=kinds,
        skills=chosen.skills,
        trend=trend_of(rows),
        first_level=_practised([row for row in rows if (row.day - rows[0].day).days < 7]),
        last_level=_practised([row for row in rows if (rows[-1].day - row.day).days < 7]),
        thinking=_thinking(times),
        pace=_pace(times),
        shown=sum(times for miss, times in chosen.misses if miss.shown),
        timed_out=sum(times for miss, times in chosen.misses if miss.timed_out),
        patterns=troubles.patterns_in(chosen.misses),
        spotting=_spotting(child, period, kinds[Kind.OWN], sum(row.hinted for row in rows)),
        secure_gained=secure - at_first,
        secure=learner.secure_count,
        asked_enough=learner.asked_enough_count,
        grids=grids_of(records),
        weakest=weakest_of(learner, records, lately),
    )


def _practised(rows: Sequence[DayRow]) -> Practised | None:
    return Practised(Period(rows[0].day, rows[-1].day), FirstTries.on(rows).level) if rows else None


def _thinking(times: Sequence[int]) -> Thinking:
    return Thinking(len(times), median(times) if len(times) >= ENOUGH else None)


def _pace(times: Sequence[int]) -> tuple[Thinking, Thinking] | None:
    third = len(times) // 3
    return (_thinking(times[:third]), _thinking(times[-third:])) if third >= ENOUGH else None


def _spotting(child: Child, period: Period, own: Tally, hinted: int) -> Spotting:
    missed = child.missed_sums.filter(counted(), shown_of(child), day__range=(period.first, period.last))
    times = dict(missed.values_list("example").annotate(times=Count("pk")))
    commonest = sorted(times, key=lambda key: (-times[key], key))[: troubles.EXAMPLES]
    return Spotting(own.tries, hinted, sum(times.values()), list(map(Fact.parse, commonest)))


def weakest_of(learner: Learner, records: Mapping[Fact, Record], lately: FirstTries) -> NextStep | None:
    """A skill that the teacher's "Needs help" would name comes first, so that both pages agree."""
    missed = {skill: tally for skill, tally in lately.skills.items() if tally.wrong}

    def lowest(band: Band, wrong: int = 1) -> Skill | None:
        found = [skill for skill, tally in missed.items() if tally.band is band and tally.wrong >= wrong]
        return min(found, key=lambda skill: missed[skill].share, default=None)

    skill = (
        troubles.hardest_skill(lately.skills)
        or (lowest(Band.FEW) if troubles.scattered_trouble(lately) else None)
        or lowest(Band.STEADY)
        or lowest(Band.FEW, troubles.REPEATS)
        or lowest(Band.STRONG)
    )
    if skill:
        misses = lately.misses_in(skill)
        return NextStep(skill, troubles.most_missed(misses, troubles.EXAMPLES), missed[skill])
    # The learner remembers older misses. They must not speak against newer answers.
    skill = None if lately.tally.enough else learner.weakest_skill()
    if skill is None or (skill in lately.skills and skill not in missed):
        return None
    facts = [fact for fact in records if records[fact].recent_misses and skill in skills_of(fact)]
    facts.sort(key=lambda fact: -records[fact].recent_misses)
    return NextStep(skill, facts[: troubles.EXAMPLES], missed.get(skill, Tally())) if facts else None
