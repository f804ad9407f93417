"""Ending a reader's link to a class, from either side."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext

from practice import access
from practice.models.people import Adult
from practice.services import notices, readers
from practice.web.accounts.views import form_page
from practice.web.actors import for_adult
from practice.web.classes.lookup import class_of


@form_page
@for_adult
def remove(request: HttpRequest, adult: Adult, class_id: str, readership_id: str) -> HttpResponse:
    readership = get_object_or_404(class_of(adult, class_id).readerships, public_id=readership_id)
    if request.method != "POST":
        context = {"classroom": readership.classroom, "reader": readership.adult}
        return render(request, "classes/remove_reader.html", context)
    readers.remove(readership, by=adult)
    messages.success(request, gettext("They can no longer read this class."))
    return redirect("classes:settings", class_id)


@form_page
@for_adult
def reading(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    """What a reader has in place of Settings. A post ends their own link."""
    readership = get_object_or_404(adult.readerships, classroom__public_id=class_id)
    if request.method != "POST":
        classroom = access.readable_classroom(adult, public_id=class_id)
        context = {"classroom": classroom, "teachers": notices.teachers_of(classroom).order_by("pk")}
        return render(request, "classes/reading.html", context)
    readers.remove(readership, by=adult)
    messages.success(request, gettext("You have left the class."))
    return redirect("classes:list")
