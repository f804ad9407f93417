"""Joining two records of one child."""

from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from practice import access
from practice.models.people import Adult, Child
from practice.reports import carers
from practice.reports.class_list import plain
from practice.reports.families import RecordSummary, record_of
from practice.services import merging
from practice.web.accounts.forms import posted
from practice.web.accounts.views import form_page
from practice.web.actors import for_adult
from practice.web.family.forms import TwoRecordsForm


@dataclass(frozen=True)
class JoinTerms:
    """What a parent is shown before a step that cannot be undone."""

    kept: RecordSummary
    absorbed: RecordSummary
    watchers: list[carers.Watcher]

    @property
    def names_differ(self) -> bool:
        return plain(self.kept.child.name) != plain(self.absorbed.child.name)


def terms_of(parent: Adult, first: Child, second: Child) -> JoinTerms:
    kept, absorbed = merging.in_order(first, second)
    return JoinTerms(record_of(kept), record_of(absorbed), carers.watchers_of(first, second, besides=parent))


@form_page
@for_adult
def join(request: HttpRequest, adult: Adult) -> HttpResponse:
    records = [record_of(child) for child in access.family_of(adult).order_by("created_at", "pk")]
    if len(records) < 2:
        return redirect("family:home")
    form = TwoRecordsForm(adult, records, posted(request))
    if not form.is_valid():
        return render(request, "family/join.html", {"form": form, "records": records})
    if "confirmed" not in request.POST:
        context = {"form": form, "joins": [terms_of(adult, *form.chosen)]}
        return render(request, "family/confirm_join.html", context)
    try:
        kept = merging.join(adult, *form.chosen)
    except merging.NotTheSameChild:
        messages.error(request, _("Those two can no longer be joined. Nothing was changed."))
    else:
        messages.success(request, _("%(name)s now has one record.") % {"name": kept.home_name or kept.name})
    return redirect("family:home")
