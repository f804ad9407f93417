"""The table of children by skills, in the order that the teacher chose."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext

from practice.learning.skills import Skill
from practice.reports.classroom import ChildFigures, ClassFigures
from practice.reports.figures import Tally
from practice.web.names import skill_name
from practice.web.reports.choices import Choice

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


def table_of(report: ClassFigures, choice: Choice) -> SkillTable:
    sort = choice.values.get("sort", "name")
    key, descending = sort.removeprefix("-"), sort.startswith("-")
    # Skills in which someone needs help come first: the rest may be off the edge of the screen.
    skills = list(dict.fromkeys([*(group.skill for group in report.groups if group.skill), *report.skills]))
    labels = {
        "name": gettext("Child"),
        "days": gettext("Days"),
        "secure": gettext("Facts secure"),
        "all": gettext("All skills"),
        **{skill.value: skill_name(skill) for skill in skills},
    }
    order = "descending" if descending else "ascending"
    columns = [
        SortHeading(
            label, choice.query(sort=f"-{name}" if name == sort else name), order if name == key else ""
        )
        for name, label in labels.items()
    ]

    def rank(pupil: ChildFigures) -> tuple[int, float]:
        """Whichever way it runs, a handful of answers comes after every percentage, and none comes last."""
        sign = -1 if descending else 1
        if key in ("days", "secure"):
            return 0, sign * (pupil.days if key == "days" else pupil.secure)
        tally = pupil.tally if key == "all" else report.skills_by_child[pupil.child].get(Skill(key), _NOTHING)
        return (0 if tally.enough else 1, sign * tally.share) if tally else (2, 0)

    pupils = report.pupils[:: -1 if descending else 1] if key == "name" else sorted(report.pupils, key=rank)
    rows = [
        (p, [p.tally, *(report.skills_by_child[p.child].get(skill, _NOTHING) for skill in skills)])
        for p in pupils
    ]
    return SkillTable(columns, rows, [report.tally, *(report.skills[skill] for skill in skills)])
