"""In 0.1.0 every figure of a class was worked out at once, into plain values."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from datetime import date

from practice.learning.learner import Learner
from practice.learning.skills import Skill
from practice.models.people import Child
from practice.reports.classroom import ClassFigures, ClassStep, HardFact, HelpGroup
from practice.reports.figures import Tally
from practice.reports.first_tries import EVERYTHING, Filter
from practice.reports.levels import Level
from practice.reports.periods import Grain, Period


@dataclass(frozen=True, slots=True)
class Pupil:
    child: Child
    tally: Tally
    skills: dict[Skill, Tally]
    days: int
    last_day: date | None
    secure: int
    asked_enough: int


@dataclass(frozen=True, slots=True)
class ClassReport:
    period: Period
    grain: Grain
    lately: Period
    tally: Tally
    steps: list[ClassStep]
    pupils: list[Pupil]
    skills: dict[Skill, Tally]
    groups: list[HelpGroup]
    hardest: list[HardFact]
    secure_gained: int
    levels: dict[Level, int]

    @property
    def needing_help(self) -> int:
        return sum(len(group.members) for group in self.groups)

    @property
    def skills_by_child(self) -> dict[Child, dict[Skill, Tally]]:
        return {pupil.child: pupil.skills for pupil in self.pupils}


def report_on(
    learners: Mapping[Child, Learner],
    spans: Mapping[int, Period],
    period: Period,
    grain: Grain,
    only: Filter = EVERYTHING,
) -> ClassReport:
    found = ClassFigures(learners, spans, period, grain, replace(only, skill=None))
    values = {field.name: getattr(found, field.name) for field in fields(ClassReport)}
    values["pupils"] = [
        Pupil(
            one.child,
            one.tally,
            found.skills_by_child[one.child],
            one.days,
            one.last_day,
            one.secure,
            one.asked_enough,
        )
        for one in found.pupils
    ]
    return ClassReport(**values)
