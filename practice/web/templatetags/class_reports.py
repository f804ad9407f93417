"""The reports' one-click assignments."""

from collections.abc import Iterable, Sequence
from typing import Any

from django import template
from django.urls import reverse

from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.learning.skills import Skill, main_skill
from practice.models.classes import Classroom
from practice.models.people import Child
from practice.reports import struggles
from practice.reports.assignments import Result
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


@register.inclusion_tag("assignments/struggles.html", takes_context=True)
def struggles_in(
    context: template.Context, owner: Classroom | Child, results: Iterable[Result]
) -> dict[str, Any]:
    """The children who finished but struggled, each with a button that sets what they missed."""
    found = struggles.among(results)
    owned = owner.assignments if isinstance(owner, Classroom) else owner.home_assignments
    whose = "chosen" if isinstance(owner, Classroom) else "child"
    theirs = owned.filter(**{f"{whose}__in": [one.results[0].child for one in found]}, closed_at=None)
    set_already = list(theirs.values_list(whose, "stored_focus", "created_at"))
    rows = []
    for one in found:
        child = one.results[0].child
        skill = main_skill(one.facts[0]) if one.facts else None
        offer = assign_this(owner, [child], one.facts, f"struggle-{child.public_id}", skill)
        focus = Focus.from_json({offer["name"]: offer["values"]} if offer else None).to_json()
        since = max(result.progress.started_at for result in one.results if result.progress)
        is_set = any(row[:2] == (child.pk, focus) and row[2] > since for row in set_already)
        rows.append({"struggle": one, "child": child, "offer": offer, "is_set": is_set})
    request = context["request"]
    # A refresh asks under another address than the page's.
    back = request.path if "HX-Request" in request.headers else request.get_full_path()
    return {"rows": rows, "back": back}
