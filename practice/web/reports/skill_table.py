"""A class's tables of children, in the order that the teacher chose."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext

from practice.learning.skills import Skill
from practice.reports.classroom import ChildFigures, ClassFigures
from practice.reports.figures import Tally
from practice.web.names import skill_name
from practice.web.reports.choices import Choice, Link

SKILLS_ACROSS = 6  # as many as fit a tablet, and an upright page
_NOTHING = Tally()


class SortHeading(NamedTuple):
    label: str
    query: str
    order: str  # for aria-sort; blank unless the table is sorted by it


@dataclass(frozen=True)
class SkillTable:
    columns: list[SortHeading]
    rows: list[tuple[ChildFigures, list[Tally]]]
    totals: list[Tally]


def sorted_skill(choice: Choice) -> list[Skill]:
    return [skill for skill in Skill if skill == choice.values.get("sort", "").removeprefix("-")]


def table_of(report: ClassFigures, choice: Choice, skills: Sequence[Skill] | None = None) -> SkillTable:
    """Each child's main figures, then these skills, or all that were practised."""
    labels = {"days": gettext("Days"), "secure": gettext("Facts secure"), "all": gettext("Right first time")}
    table = _table(report, choice, labels, list(report.skills) if skills is None else skills)
    rows = [(pupil, [pupil.tally, *tallies]) for pupil, tallies in table.rows]
    return SkillTable(table.columns, rows, [report.tally, *table.totals])


def by_skill(report: ClassFigures, choice: Choice) -> tuple[SkillTable | None, list[Link]]:
    """The practised skills, a few at a time: the table that has the chosen one, and links to all."""
    skills = sorted(report.skills, key=lambda skill: skill.table or 0)  # so that a link can name a range
    if not skills:
        return None, []
    count = ceil(len(skills) / SKILLS_ACROSS)
    shares = [skills[n * len(skills) // count : (n + 1) * len(skills) // count] for n in range(count)]
    shown = next((share for share in shares if choice.values.get("skill") in share), shares[0])
    links = [
        Link(
            f"{skill_name(share[0])} … {skill_name(share[-1])}",
            choice.query(skill=share[0], sort=""),
            share is shown,
        )
        for share in shares
    ]
    return _table(report, choice, {}, shown), links if count > 1 else []


def _table(
    report: ClassFigures, choice: Choice, labels: dict[str, str], skills: Sequence[Skill]
) -> SkillTable:
    sort = choice.values.get("sort", "name")
    key, descending = sort.removeprefix("-"), sort.startswith("-")
    labels = {"name": gettext("Child"), **labels, **{skill.value: skill_name(skill) for skill in skills}}
    order = "descending" if descending else "ascending"
    columns = [
        SortHeading(
            label, choice.query(sort=f"-{name}" if name == sort else name), order if name == key else ""
        )
        for name, label in labels.items()
    ]

    def tally_in(skill: Skill, pupil: ChildFigures) -> Tally:
        return report.skills_by_child[pupil.child].get(skill, _NOTHING)

    def rank(pupil: ChildFigures) -> tuple[int, float]:
        """Whichever way it runs, a handful of answers comes after every percentage, and none comes last."""
        sign = -1 if descending else 1
        if key in ("days", "secure"):
            return 0, sign * (pupil.days if key == "days" else pupil.secure)
        tally = pupil.tally if key == "all" else tally_in(Skill(key), pupil)
        return (0 if tally.enough else 1, sign * tally.share) if tally else (2, 0)

    pupils = report.pupils[:: -1 if descending else 1] if key == "name" else sorted(report.pupils, key=rank)
    rows = [(pupil, [tally_in(skill, pupil) for skill in skills]) for pupil in pupils]
    return SkillTable(columns, rows, [report.skills.get(skill, _NOTHING) for skill in skills])
