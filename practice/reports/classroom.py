"""The figures on a class's dashboard."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import accumulate, chain, islice

from practice.learning.facts import Fact
from practice.learning.learner import Learner
from practice.learning.skills import Skill
from practice.learning.tries import Kind
from practice.models.classes import Classroom, still_in
from practice.models.people import Child
from practice.reports import days, troubles
from practice.reports.class_list import plain
from practice.reports.counts import Counts, has_kind
from practice.reports.digests import EVERYTHING, DayRow, Digest, Filter, Miss, narrowed
from practice.reports.figures import ENOUGH, Band, Tally
from practice.reports.levels import Level
from practice.reports.periods import Grain, Period

QUIET_DAYS = 7
HARDEST = 6
FACTS_TO_SET = 8


@dataclass(frozen=True, slots=True)
class ChildFigures:
    child: Child
    tally: Tally
    skills: dict[Skill, Tally]
    days: int
    last_day: date | None  # ever, not only in the period
    secure: int
    asked_enough: int


@dataclass(frozen=True, slots=True)
class ClassStep:
    period: Period
    tally: Tally
    children: int  # who answered
    secure: int  # facts, added up over the whole class


@dataclass(frozen=True, slots=True)
class HelpGroup:
    skill: Skill | None  # None for trouble that is spread over several
    members: list[tuple[Child, Tally]]
    facts: list[Fact]  # most missed first
    pattern: troubles.Pattern | None

    @property
    def children(self) -> list[Child]:
        return [child for child, _ in self.members]


@dataclass(frozen=True, slots=True)
class HardFact:
    fact: Fact
    tally: Tally
    missed_by: list[Child]


@dataclass(frozen=True, slots=True)
class ClassReport:
    period: Period
    grain: Grain
    lately: Period
    tally: Tally
    steps: list[ClassStep]
    pupils: list[ChildFigures]
    skills: dict[Skill, Tally]  # those that anyone has practised
    groups: list[HelpGroup]
    hardest: list[HardFact]
    secure_gained: int  # in the period, by all together; negative for a loss
    levels: dict[Level, int]  # how many children are at each, lately

    @property
    def needing_help(self) -> int:
        return sum(len(group.members) for group in self.groups)


def children_in(classroom: Classroom) -> list[Child]:
    """For an archived class, those who were in it then."""
    members = Child.objects.filter(pk__in=classroom.memberships.filter(still_in()).values("child"))
    children = members.exclude(kind=Child.Kind.GUEST).select_related("rating")
    return sorted(children, key=lambda child: (plain(child.name), plain(child.family_name), child.pk))


def report_on(
    learners: Mapping[Child, Learner],
    spans: Mapping[int, Period],
    period: Period,
    grain: Grain,
    only: Filter = EVERYTHING,
) -> ClassReport:
    """The filter's skill does not apply to a class."""
    children, recent = list(learners), period.tail()
    only = replace(only, skill=None)
    recent_rows = days.rows_of(children, recent)
    before = Period(period.first, recent.first - timedelta(1))
    if only.op:  # it takes the words of every day
        earlier = {pk: days.Sums(own, len(own)) for pk, own in days.rows_of(children, before).items()}
    else:
        earlier = days.sums_of(children, before.split(grain))
    rows = {child: narrowed(sums.rows + recent_rows[child], only) for child, sums in earlier.items()}
    lately = {child: Digest(recent_rows[child.pk], only) for child in children}
    by_kind = Filter(kind=only.kind)
    wholes = lately if recent == period else {child: Digest(rows[child.pk], by_kind) for child in children}
    pupils = [
        ChildFigures(
            child,
            whole.tally,
            whole.skills,
            earlier[child.pk].days + len(recent_rows[child.pk]),
            spans[child.pk].last if child.pk in spans else None,
            learners[child].secure_count,
            learners[child].asked_enough_count,
        )
        for child, whole in wholes.items()
    ]
    together = Counts(sum(whole.packed for whole in wholes.values()), only.kind)
    levels = Counter(digest.counts.level() for digest in lately.values())
    at_first = days.secure_before(children, period.first)
    steps = _steps(rows, at_first, period.split(grain), only.kind)
    return ClassReport(
        period=period,
        grain=grain,
        lately=recent,
        tally=together.tally(),
        steps=steps,
        pupils=pupils,
        skills=together.skills(),
        groups=_help_groups(lately, only),
        hardest=_hardest(lately),
        secure_gained=steps[-1].secure - sum(at_first.values()),
        levels={level: levels[level] for level in Level if levels[level]},
    )


def _steps(
    rows: Mapping[int, Sequence[DayRow]],
    secure_at_first: Mapping[int, int],
    parts: list[Period],
    kind: Kind | None,
) -> list[ClassStep]:
    places = {day: place for place, part in enumerate(parts) for day in part.days()}
    packed, gained = [0] * len(parts), [0] * len(parts)
    answered: list[set[int]] = [set() for _ in parts]
    for child, own in rows.items():
        secure = secure_at_first.get(child, 0)
        for row in own:
            place = places[row.day]
            packed[place] += row.counts
            gained[place] += row.secure - secure
            secure = row.secure
            if has_kind(row.counts, kind) if kind else row.counts:
                answered[place].add(child)
    at_first = sum(secure_at_first.values())
    return [
        ClassStep(part, Counts(counts, kind).tally(), len(children), at_first + since)
        for part, counts, children, since in zip(parts, packed, answered, accumulate(gained), strict=True)
    ]


def quiet(pupils: Sequence[ChildFigures], today: date) -> list[ChildFigures]:
    """Those with no counted answer in the last seven days, longest away first."""
    since = Period.ending(today, QUIET_DAYS).first
    away = [pupil for pupil in pupils if pupil.last_day is None or pupil.last_day < since]
    return sorted(away, key=lambda pupil: pupil.last_day or date.min)


def _help_groups(lately: Mapping[Child, Digest], only: Filter) -> list[HelpGroup]:
    """Each child appears once, under the skill in which they most need help. Largest group first."""
    members: dict[Skill | None, list[tuple[Child, Tally]]] = defaultdict(list)
    misses: dict[Skill | None, Counter[Miss]] = defaultdict(Counter)
    for child, digest in lately.items():
        if skill := troubles.skill_needing_help(digest):
            tally, own = digest.skills[skill], Digest(digest.rows, replace(only, skill=skill)).misses
        elif scattered := troubles.scattered_trouble(digest):
            tally, own = scattered
        else:
            continue
        members[skill].append((child, tally))
        misses[skill].update(dict(own))
    groups = [
        HelpGroup(
            skill,
            members[skill],
            troubles.most_missed(missed.items(), FACTS_TO_SET),
            next(iter(troubles.patterns_in(missed.items())), None),
        )
        for skill, missed in misses.items()
    ]
    return sorted(groups, key=lambda group: (group.skill is None, -len(group.members)))


def _hardest(lately: Mapping[Child, Digest]) -> list[HardFact]:
    """One child's trouble is not the class's, so two must have missed a fact."""
    missed = {child: own.facts_missed() for child, own in lately.items()}
    tries = Counter(chain.from_iterable(own.facts_asked() for own in lately.values()))
    wrong = Counter(chain.from_iterable(missed.values()))
    tallies = {key: Tally(tries[key] - wrong[key], tries[key]) for key in wrong if tries[key] >= ENOUGH}
    hard = [key for key, tally in tallies.items() if tally.band is not Band.STRONG]
    found = (
        HardFact(Fact.parse(key), tallies[key], [child for child, keys in missed.items() if key in keys])
        for key in sorted(hard, key=lambda key: (tallies[key].likely[1], key))
    )
    shared = (one for one in found if len(one.missed_by) >= min(2, len(lately)))
    return sorted(islice(shared, HARDEST), key=lambda one: one.tally.share)
