"""The choices on the assignment form, as its template draws them."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from practice import registry
from practice.learning.facts import Fact, Op
from practice.learning.focus import Focus
from practice.learning.skills import Skill
from practice.models.assignments import CHILDS_CHOICE, Goal
from practice.services.assignments import activities_for
from practice.web import notation
from practice.web.assignments import words
from practice.web.assignments.forms import CHOICE, CHOSEN, AssignmentForm, FocusForm, askable
from practice.web.names import skill_name
from practice.web.reports.words import OPERATIONS

ACTIVITIES = [
    *((one.key, one.about, one.why_not) for one in registry.for_practice()),
    (CHILDS_CHOICE, _("Any activity that can practise the focus."), ""),
]


@dataclass(frozen=True)
class FactPicker:
    op: Op
    rows: tuple[tuple[Fact, ...], ...]  # the facts of a row share their second number


def _grid(op: Op, numbers: range) -> FactPicker:
    # Taking away and dividing undo the sum in the same place of the grid before.
    def first(n: int, b: int) -> int:
        return {Op.SUB: n + b, Op.DIV: n * b}.get(op, n)

    return FactPicker(op, tuple(tuple(Fact(first(n, b), op, b) for n in numbers) for b in numbers))


GRIDS = (
    *(_grid(op, range(11)) for op in (Op.ADD, Op.SUB)),
    *(_grid(op, range(1, 13)) for op in (Op.MUL, Op.DIV)),
)
ON_A_GRID = frozenset(fact for grid in GRIDS for row in grid.rows for fact in row)


def offered(focus: Focus) -> list[str]:
    """The form's activities for a focus, with one goal or the other."""
    return [*activities_for(focus, Goal.ROUNDS), CHOICE]


def _ticked(form: FocusForm) -> tuple[list[Skill], set[Fact]]:
    skills = [skill for skill in Skill if skill in (form["skills"].value() or ())]
    facts = set(filter(None, map(askable, form["facts"].value() or ())))
    return skills, facts


def focus_options(form: FocusForm) -> dict[str, Any]:
    """For focus_fields.html."""
    skills, facts = _ticked(form)
    tables = sorted((skill for skill in Skill if skill.table), key=lambda skill: skill.table or 0)

    def skill_box(skill: Skill) -> dict[str, Any]:
        return {
            "value": skill,
            "name": skill_name(skill),
            "note": words.curriculum(skill),
            "on": skill in skills,
        }

    def fact_box(fact: Fact) -> tuple[str, str, bool]:
        return fact.key, words.fact_name(fact), fact in facts

    return {
        "skill_groups": [
            (_("Adding and taking away"), [skill_box(skill) for skill in Skill if not skill.table]),
            (_("Times tables"), list(map(skill_box, tables))),
        ],
        "grids": [
            {
                "name": OPERATIONS[grid.op],
                "picked": sum(fact.op is grid.op for fact in facts & ON_A_GRID),
                "rows": [
                    (notation.local(f"{grid.op.sign} {row[0].b}"), list(map(fact_box, row)))
                    for row in grid.rows
                ],
            }
            for grid in GRIDS
        ],
        "other_facts": list(map(fact_box, sorted(facts - ON_A_GRID))),
    }


def options_of(form: AssignmentForm) -> dict[str, Any]:
    able = offered(Focus(*_ticked(form)) if form["aim"].value() == CHOSEN else Focus())
    return focus_options(form) | {
        "activities": [
            {
                "value": activity or CHOICE,
                "name": words.activity_name(activity),
                "art": words.activity_art(activity),
                "about": about,
                "able": (activity or CHOICE) in able,
                "why_not": why_not,
                "rounds_only": activity and activity not in activities_for(Focus(), Goal.ANSWERS),
            }
            for activity, about, why_not in ACTIVITIES
        ],
    }
