"""A class's grid of facts: how many children have each secure, and how many are quick as well."""

from urllib.parse import quote

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from practice.learning.facts import Fact
from practice.learning.families import CATALOGUE, family_of
from practice.learning.records import Status
from practice.models.people import Adult
from practice.reports import recall
from practice.services import classes
from practice.web.actors import for_adult
from practice.web.classes.lookup import class_of
from practice.web.reports import words
from practice.web.reports.choices import Link
from practice.web.reports.class_views import scope_of

LONGEST = 60  # seconds
SHADES = 3


class QuickForm(forms.Form):
    seconds = forms.IntegerField(min_value=1, max_value=LONGEST)


@require_safe
@for_adult
def facts(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    scope = scope_of(request, adult, class_id)
    choice, children = scope.choice, len(scope.learners)
    grid = recall.grid_of(scope.learners, choice.only.op, seconds=scope.classroom.quick_seconds)
    label = gettext("%(fact)s: %(secure)d secure, %(quick)d also quick")

    def square(count: recall.FactCount) -> tuple[object, ...]:
        fact, secure, quick = count
        text, shade = words.short(fact), min(SHADES, 1 + SHADES * secure // children) if secure else 0
        spoken = label % {"fact": text, "secure": secure, "quick": quick}
        return quote(fact.key, safe=""), text, spoken, shade, secure, quick

    context = {
        "grid": grid,
        "rows": [list(map(square, row)) for row in grid.rows],
        "beyond": list(map(square, grid.beyond)),
        "operations": [
            Link(name, choice.query(op=op), op is grid.op) for op, name in words.OPERATIONS.items()
        ],
        "across": choice.query(op=""),
        "longest": LONGEST,
    }
    return render(request, "reports/class/facts.html", scope.context() | context)


@require_safe
@for_adult
def fact(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    scope = scope_of(request, adult, class_id)
    try:
        asked = Fact.parse(request.GET.get("fact", "")).plain
    except ValueError:
        raise Http404 from None
    if asked not in CATALOGUE:
        raise Http404
    found = recall.recall_of(scope.learners, asked, seconds=scope.classroom.quick_seconds)
    not_secure = [one for one in found if one.status is not Status.SECURE]
    slower = [one for one in found if one.status is Status.SECURE and not one.quick]
    context = {
        "fact": asked,
        # Set alone, a fact would be one question over and over.
        "family": family_of(asked).facts,
        "across": scope.choice.query(op=""),
        "back": scope.choice.query(op=asked.op),
        "sets": [
            (gettext("Not secure yet"), not_secure, [one.child for one in not_secure]),
            (gettext("Secure, but not yet quick"), slower, [one.child for one in slower]),
            (gettext("Secure and quick"), [one for one in found if one.quick], []),
        ],
    }
    return render(request, "reports/class/fact.html", scope.context() | context)


@require_POST
@for_adult
def quick_time(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom, form = class_of(adult, class_id), QuickForm(request.POST)
    if not form.is_valid():
        messages.error(
            request, gettext("Choose a whole number of seconds from 1 to %(most)d.") % {"most": LONGEST}
        )
    elif not classes.set_quick_seconds(classroom, form.cleaned_data["seconds"]):
        messages.error(request, gettext("The class is archived, so its figures stay as they are."))
    else:
        messages.success(request, gettext("The time is saved for this class."))
    return redirect(f"{reverse('reports:class_facts', args=[class_id])}?{request.GET.urlencode()}")
