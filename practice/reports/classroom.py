"""The figures on a class's dashboard."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from practice.learning.facts import Fact
from practice.learning.learner import Learner
from practice.learning.skills import Skill
from practice.models.classes import Classroom
from practice.models.people import Child
from practice.reports import days, troubles
from practice.reports.class_list import plain
from practice.reports.digests import EVERYTHING, Digest, Filter
from practice.reports.figures import Band, Tally
from practice.reports.levels import Level
from practice.reports.periods import Grain, Period

QUIET_DAYS = 7
HARDEST = 6
FACTS_TO_SET = 8


@dataclass(frozen=True, slots=True)
class Pupil:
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
    skill: Skill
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
    pupils: list[Pupil]
    skills: dict[Skill, Tally]  # those that anyone has practised
    groups: list[HelpGroup]
    hardest: list[HardFact]
    levels: dict[Level, int]  # how many children are at each, lately

    @property
    def needing_help(self) -> int:
        return sum(len(group.members) for group in self.groups)


def children_in(classroom: Classroom) -> list[Child]:
    members = Child.objects.filter(memberships__classroom=classroom, memberships__left_at=None)
    children = members.exclude(kind=Child.Kind.GUEST).select_related("rating")
    return sorted(children, key=lambda child: (plain(child.name), plain(child.family_name), child.pk))


def report_on(
    learners: Mapping[Child, Learner],
    spans: Mapping[int, Period],
    period: Period,
    grain: Grain,
    only: Filter = EVERYTHING,
) -> ClassReport:
    children = list(learners)
    rows = days.rows_of(children, period)
    pupils, lately = [], {}
    for child, learner in learners.items():
        digest = Digest(rows[child.pk], only)
        recent = days.within(digest.rows, period.tail())
        lately[child] = digest if len(recent) == len(digest.rows) else Digest(recent, only)
        last_day = spans[child.pk].last if child.pk in spans else None
        facts = learner.secure_count, learner.asked_enough_count
        pupils.append(Pupil(child, digest.tally, digest.skills, len(digest.rows), last_day, *facts))
    secure = days.secure_before(children, period.first)
    steps = []
    for part in period.split(grain):
        parts = {pk: days.within(own, part) for pk, own in rows.items()}
        secure.update({pk: own[-1].secure for pk, own in parts.items() if own})
        tallies = [Digest(own, only).tally for own in parts.values() if own]
        steps.append(ClassStep(part, Tally.sum(tallies), sum(map(bool, tallies)), sum(secure.values())))
    skills = {skill: Tally.sum(p.skills[skill] for p in pupils if skill in p.skills) for skill in Skill}
    levels = Counter(digest.level for digest in lately.values())
    return ClassReport(
        period=period,
        grain=grain,
        lately=period.tail(),
        tally=Tally.sum(pupil.tally for pupil in pupils),
        steps=steps,
        pupils=pupils,
        skills={skill: tally for skill, tally in skills.items() if tally},
        groups=_help_groups(lately),
        hardest=_hardest(lately),
        levels={level: levels[level] for level in Level if levels[level]},
    )


def quiet(pupils: Sequence[Pupil], today: date) -> list[Pupil]:
    """Those with no counted answer in the last seven days, longest away first."""
    since = Period.ending(today, QUIET_DAYS).first
    away = [pupil for pupil in pupils if pupil.last_day is None or pupil.last_day < since]
    return sorted(away, key=lambda pupil: pupil.last_day or date.min)


def _help_groups(lately: Mapping[Child, Digest]) -> list[HelpGroup]:
    """Each child appears once, under the skill in which they most need help. Largest group first."""
    needs: dict[Skill, list[Child]] = defaultdict(list)
    for child, digest in lately.items():
        if skill := troubles.skill_needing_help(digest):
            needs[skill].append(child)
    groups = []
    for skill, children in needs.items():
        misses = [miss for child in children for miss in troubles.misses_in(lately[child], skill)]
        members = [(child, lately[child].skills[skill]) for child in children]
        pattern = next(iter(troubles.patterns_in(misses)), None)
        groups.append(HelpGroup(skill, members, troubles.most_missed(misses, FACTS_TO_SET), pattern))
    return sorted(groups, key=lambda group: -len(group.members))


def _hardest(lately: Mapping[Child, Digest]) -> list[HardFact]:
    """One child's trouble is not the class's, so two must have missed a fact."""
    counts: dict[str, list[int]] = defaultdict(lambda: [0, 0])
    missed_by: dict[str, dict[int, Child]] = defaultdict(dict)
    for child, digest in lately.items():
        for question, right, tries in digest.counts:
            pair = counts[question.plain]
            pair[0] += right
            pair[1] += tries
            if right < tries:
                missed_by[question.plain][child.pk] = child
    tallies = {key: Tally(*counts[key]) for key, who in missed_by.items() if len(who) >= min(2, len(lately))}
    hard = [key for key, tally in tallies.items() if tally.band in (Band.WEAK, Band.STEADY)]
    hard.sort(key=lambda key: (tallies[key].likely[1], key))
    return [HardFact(Fact.parse(key), tallies[key], list(missed_by[key].values())) for key in hard[:HARDEST]]
