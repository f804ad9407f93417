"""The figures on a class's dashboard."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import chain, islice

from practice.learning.facts import Fact
from practice.learning.learner import Learner
from practice.learning.skills import Skill
from practice.models.classes import Classroom, in_figures
from practice.models.people import Child
from practice.reports import days, troubles
from practice.reports.class_list import plain
from practice.reports.figures import ENOUGH, Band, Tally
from practice.reports.first_tries import EVERYTHING, DayRow, Filter, FirstTries, Miss, tally_on
from practice.reports.levels import Level
from practice.reports.periods import Grain, Period

QUIET_DAYS = 7
HARDEST = 6
FACTS_TO_SET = 8


@dataclass(frozen=True, slots=True)
class ChildFigures:
    child: Child
    tally: Tally
    days: int
    last_day: date | None  # ever, not only in the period
    secure: int
    asked_enough: int
    supported: Tally = field(default_factory=Tally)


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


def children_in(classroom: Classroom) -> list[Child]:
    """For an archived class, those who were in it then."""
    members = Child.objects.filter(pk__in=classroom.memberships.filter(in_figures()).values("child"))
    children = members.exclude(kind=Child.Kind.GUEST).select_related("rating")
    return sorted(children, key=lambda child: (plain(child.name), plain(child.family_name), child.pk))


@dataclass(frozen=True)
class ClassFigures:
    """Each is worked out when a page first asks for it, since no page shows them all."""

    learners: Mapping[Child, Learner]
    spans: Mapping[int, Period]
    period: Period
    grain: Grain
    only: Filter = EVERYTHING

    @property
    def lately(self) -> Period:
        return self.period.tail()

    @cached_property
    def pupils(self) -> list[ChildFigures]:
        return [
            ChildFigures(
                child,
                tally_on(self._rows[child], self.only),
                len(self._rows[child]),
                self.spans[child.pk].last if child.pk in self.spans else None,
                learner.secure_count,
                learner.asked_enough_count,
                self._supported(self._rows[child]),
            )
            for child, learner in self.learners.items()
        ]

    @cached_property
    def tally(self) -> Tally:
        return Tally.sum(pupil.tally for pupil in self.pupils)

    @property
    def supported(self) -> Tally:
        return Tally.sum(pupil.supported for pupil in self.pupils)

    @cached_property
    def skills_by_child(self) -> dict[Child, dict[Skill, Tally]]:
        return {child: FirstTries.on(rows, self.only).skills for child, rows in self._rows.items()}

    @cached_property
    def skills(self) -> dict[Skill, Tally]:
        """Those that anyone has practised."""
        each = self.skills_by_child.values()
        summed = {skill: Tally.sum(own[skill] for own in each if skill in own) for skill in Skill}
        return {skill: tally for skill, tally in summed.items() if tally}

    @cached_property
    def steps(self) -> list[ClassStep]:
        secure, steps = dict(self._secure_at_first), []
        for part in self.period.split(self.grain):
            rows = {child.pk: days.within(own, part) for child, own in self._rows.items()}
            secure |= {child: own[-1].secure for child, own in rows.items() if own}
            tallies = {child: tally_on(own, self.only) for child, own in rows.items()}
            answered = sum(bool(tallies[child] or self._supported(own)) for child, own in rows.items())
            steps.append(ClassStep(part, Tally.sum(tallies.values()), answered, sum(secure.values())))
        return steps

    @property
    def secure_gained(self) -> int:
        """In the period, by all together. Negative for a loss."""
        at_first = self._secure_at_first
        return sum(rows[-1].secure - at_first[child.pk] for child, rows in self._rows.items() if rows)

    @cached_property
    def groups(self) -> list[HelpGroup]:
        return _help_groups(self._recent)

    @property
    def needing_help(self) -> int:
        return sum(len(group.members) for group in self.groups)

    @cached_property
    def hardest(self) -> list[HardFact]:
        return _hardest(self._recent)

    @cached_property
    def levels(self) -> dict[Level, int]:
        """How many children are at each, lately."""
        levels = Counter(tries.level for tries in self._recent.values())
        return {level: levels[level] for level in Level if levels[level]}

    @cached_property
    def _rows(self) -> dict[Child, list[DayRow]]:
        rows = days.rows_of(list(self.learners), self.period, brief=True)
        return {child: rows[child.pk] for child in self.learners}

    @cached_property
    def _recent(self) -> dict[Child, FirstTries]:
        return {
            child: FirstTries.on(days.within(rows, self.lately), self.only)
            for child, rows in self._rows.items()
        }

    @cached_property
    def _secure_at_first(self) -> dict[int, int]:
        return days.secure_before(list(self.learners), self.period.first)

    def _supported(self, rows: Sequence[DayRow]) -> Tally:
        return FirstTries.on([row for row in rows if row.supported], self.only).supported


def quiet(pupils: Sequence[ChildFigures], today: date) -> list[ChildFigures]:
    """Those with no counted answer in the last seven days, longest away first."""
    since = Period.ending(today, QUIET_DAYS).first
    away = [pupil for pupil in pupils if pupil.last_day is None or pupil.last_day < since]
    return sorted(away, key=lambda pupil: pupil.last_day or date.min)


def _help_groups(lately: Mapping[Child, FirstTries]) -> list[HelpGroup]:
    """Each child appears once, under the skill in which they most need help. Largest group first."""
    members: dict[Skill | None, list[tuple[Child, Tally]]] = defaultdict(list)
    misses: dict[Skill | None, Counter[Miss]] = defaultdict(Counter)
    for child, tries in lately.items():
        if skill := troubles.hardest_skill(tries.skills):
            tally, own = tries.skills[skill], tries.misses_in(skill)
        elif scattered := troubles.scattered_trouble(tries):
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


def _hardest(lately: Mapping[Child, FirstTries]) -> list[HardFact]:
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
