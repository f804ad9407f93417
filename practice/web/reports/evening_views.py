"""Parents' evening: one page for each child of a class, with a note from the teacher."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from practice.models.classes import LONGEST_NOTE, TeacherNote, in_figures
from practice.models.people import Adult, Child
from practice.services import teacher_notes
from practice.web.accounts.forms import NameField, posted
from practice.web.actors import for_adult
from practice.web.edits import EditForm
from practice.web.reports.class_views import Scope, scope_of
from practice.web.reports.first_layer import first_layer_of
from practice.web.reports.sheets import sheet_of
from practice.web.reports.years import NAMINGS, naming_for

_NOTE = "note-"


class NotesForm(EditForm):
    """A note is one paragraph, so that its length bounds its height."""

    def __init__(self, data: QueryDict | None, notes: Mapping[Child, TeacherNote | None]) -> None:
        super().__init__(data)
        self.children = {f"{_NOTE}{child.public_id}": child for child in notes}
        for name, child in self.children.items():
            note = notes[child]
            self.fields[name] = NameField(
                max_length=LONGEST_NOTE,
                required=False,
                initial=note.text if note else "",
                widget=forms.Textarea({"rows": 3, "dir": "auto", "data-note": f"printed-{name}"}),
            )

    def changes(self) -> dict[int, str]:
        """By child. A note that was not sent at all stays."""
        sent = [name for name in self.changed_data if name in self.data]
        return {self.children[name].pk: self.cleaned_data[name] for name in sent}

    def strays(self) -> list[str]:
        """Notes for children who were on the page, and are not in the class or the group now."""
        gone = [name for name in self.data if name.startswith(_NOTE) and name not in self.fields]
        return [text for name in gone if (text := self.data[name].strip())]


@require_http_methods(["GET", "HEAD", "POST"])
@for_adult
def evening(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    scope = scope_of(request, adult, class_id)
    classroom, choice = scope.classroom, scope.choice
    written = TeacherNote.objects.filter(membership__in=classroom.memberships.filter(in_figures()))
    by_child = {note.membership.child_id: note for note in written.select_related("membership")}
    notes = {child: by_child.get(child.pk) for child in scope.learners}
    form = NotesForm(posted(request), notes)
    unsaved = form.strays()
    if form.is_valid():
        changes = form.changes()
        unsaved += [changes[child] for child in teacher_notes.write(classroom, changes, now=timezone.now())]
        if not unsaved:
            messages.success(request, gettext("The notes are saved."))
            at = request.POST.get("at", "")
            anchor = f"#id_{at}" if at in form.fields else ""
            return redirect(reverse("reports:evening", args=[class_id]) + choice.query() + anchor)
    context = {
        "classroom": classroom,
        "choice": choice,
        "form": form,
        "unsaved": unsaved,
        "may_write": not (classroom.archived_at or classroom.read_only),
        "longest": LONGEST_NOTE,
        "pages": [
            _page(scope, child, adult, notes[child]) | {"field": form[name]}
            for name, child in form.children.items()
        ],
        "namings": NAMINGS,
        "naming": naming_for(adult),
    }
    return render(request, "reports/evening.html", context)


def _page(scope: Scope, child: Child, reader: Adult, note: TeacherNote | None) -> dict[str, Any]:
    learner = scope.learners[child]
    sheet = sheet_of(child, learner, scope.choice)
    return {
        "sheet": sheet,
        "layer": first_layer_of(sheet.report, learner, reader),
        "note": note,
        "written_on": note and scope.classroom.day_of(note.written_at),
    }
