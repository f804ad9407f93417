"""The dashboard's one-click assignments."""

from collections.abc import Sequence
from typing import Any

from django import template

from practice.learning.facts import Fact
from practice.learning.skills import Skill
from practice.models.classes import Classroom
from practice.models.people import Child
from practice.web.assignments.forms import askable

register = template.Library()
FEWEST_FACTS = 3  # fewer would be one question over and over, so their skill is set instead


@register.inclusion_tag("reports/class/assign.html")
def assign_this(
    classroom: Classroom,
    children: Sequence[Child],
    facts: Sequence[Fact],
    about: str,
    skill: Skill | None = None,
) -> dict[str, Any]:
    """`about` is the id of the heading that tells this button from the others."""
    keys = [fact.key for fact in facts if askable(fact.key)]
    if skill and len(keys) < FEWEST_FACTS:
        name, values = "skills", [skill.value]
    else:
        name, values = "facts", keys
    return {"classroom": classroom, "children": children, "name": name, "values": values, "about": about}
