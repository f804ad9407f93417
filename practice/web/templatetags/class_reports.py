"""The reports' one-click assignments."""

from collections.abc import Sequence
from typing import Any

from django import template
from django.urls import reverse

from practice.learning.facts import Fact
from practice.learning.skills import Skill
from practice.models.classes import Classroom
from practice.models.people import Child
from practice.reports.child import NextStep
from practice.web.assignments.forms import askable

register = template.Library()
FEWEST_FACTS = 3  # fewer would be one question over and over, so their skill is set instead


@register.inclusion_tag("reports/class/assign.html")
def assign_this(
    owner: Classroom | Child,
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
    if isinstance(owner, Child):
        url, children = reverse("assignments:quick_for_child", args=[owner.public_id]), ()
    elif owner.archived_at or owner.read_only:
        return {}
    else:
        url = reverse("assignments:quick_for_class", args=[owner.public_id])
    return {"url": url, "children": children, "name": name, "values": values, "about": about, "skill": skill}


@register.inclusion_tag("reports/class/assign.html")
def assign_next(owner: Classroom | Child, child: Child, step: NextStep, about: str) -> dict[str, Any]:
    """The skill that a child's report names, for that child alone."""
    return assign_this(owner, [child], (), about, step.skill)
