"""A class's settings, its teachers, its code, and the end of its year."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST

from practice.models.families import Invitation
from practice.models.people import Adult
from practice.services import classes, invitations, signin
from practice.web.accounts.forms import posted
from practice.web.actors import for_adult
from practice.web.classes.forms import MoveUpForm, SettingsForm
from practice.web.classes.lookup import class_of


@require_http_methods(["GET", "HEAD", "POST"])
@for_adult
def settings(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_of(adult, class_id)
    form = SettingsForm(classroom, posted(request))
    if form.is_valid():
        classes.change_settings(classroom, form.changes)
        messages.success(request, gettext("Saved."))
        return redirect("classes:settings", class_id)
    teachings = classroom.teachings.select_related("adult").order_by("pk")
    sent = invitations.sent_by(adult, now=timezone.now()).filter(teaching__classroom=classroom)
    context = {
        "classroom": classroom,
        "form": form,
        "teachings": list(teachings),
        "readerships": classroom.readerships.select_related("adult").order_by("pk"),
        "waiting": sent.filter(kind=Invitation.Kind.READER),
    }
    return render(request, "classes/settings.html", context)


@require_POST
@for_adult
def replace_code(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    signin.replace_code(class_of(adult, class_id))
    messages.success(request, gettext("The old code has stopped working. Open the new one on each tablet."))
    return redirect("classes:detail", class_id)


@require_POST
@for_adult
def archive(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classes.archive(class_of(adult, class_id), now=timezone.now())
    messages.success(request, gettext("The class is archived. Nothing was deleted."))
    return redirect("classes:list")


@require_POST
@for_adult
def restore(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classes.restore(class_of(adult, class_id))
    messages.success(request, gettext("The class is open again."))
    return redirect("classes:detail", class_id)


@require_http_methods(["GET", "HEAD", "POST"])
@for_adult
def move_up(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_of(adult, class_id)
    form = MoveUpForm(classroom, posted(request))
    if not form.is_valid():
        return render(request, "classes/move_up.html", {"classroom": classroom, "form": form})
    successor = classes.move_up(classroom, **form.cleaned_data, now=timezone.now())
    if successor is None:
        messages.warning(request, gettext("That class is already archived, so nobody was moved."))
        return redirect("classes:list")
    messages.success(request, gettext("The children have moved up. Their pictures and cards still work."))
    messages.warning(request, gettext("The class has a new code. Scan the new code on each tablet."))
    return redirect("classes:detail", successor.public_id)


@require_http_methods(["GET", "HEAD", "POST"])
@for_adult
def remove_teacher(request: HttpRequest, adult: Adult, class_id: str, teaching_id: str) -> HttpResponse:
    teaching = get_object_or_404(class_of(adult, class_id).teachings, public_id=teaching_id)
    if request.method != "POST":
        waiting = invitations.usable(timezone.now()).filter(teaching=teaching)
        context = {
            "classroom": teaching.classroom,
            "teacher": teaching.adult,
            "letters": waiting.filter(kind=Invitation.Kind.LETTER).count(),
            "invited": waiting.exclude(kind=Invitation.Kind.LETTER).count(),
        }
        return render(request, "classes/remove_teacher.html", context)
    # Whoever leaves could not print the new cards.
    replace_keys = "replace" in request.POST and teaching.adult_id != adult.pk
    try:
        classes.remove_teacher(teaching, by=adult, replace_keys=replace_keys)
    except classes.LastTeacher:
        messages.error(request, gettext("A class needs at least one teacher. You can archive it instead."))
        return redirect("classes:settings", class_id)
    if teaching.adult_id == adult.pk:
        messages.success(request, gettext("You have left the class."))
        return redirect("classes:list")
    messages.success(request, gettext("That teacher can no longer see this class."))
    if replace_keys:
        told = gettext(
            "The code, the cards and the pictures are new. "
            "Print these cards, and scan the new code on each tablet."
        )
        messages.warning(request, told)
        return redirect("classes:cards", class_id)
    return redirect("classes:settings", class_id)
