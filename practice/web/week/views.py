"""Asking for the weekly mails, and stopping one from the mail itself."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from practice import access
from practice.models.classes import Classroom
from practice.models.people import Adult
from practice.services import outbox, weekly_mails
from practice.web.accounts.confirming import waiting_address
from practice.web.accounts.forms import posted
from practice.web.accounts.views import form_page
from practice.web.actors import for_adult
from practice.web.week.forms import WeeklyMailForm
from practice.web.week.mails import language_of


@form_page
@for_adult
def choose(request: HttpRequest, adult: Adult) -> HttpResponse:
    if not outbox.is_open() or adult.is_sample:
        return render(request, "week/choose.html", {"adult": adult})
    classrooms = list(access.readable_classrooms(adult).filter(archived_at=None).order_by("name", "pk"))
    child = access.family_of(adult).order_by("pk").first()
    subjects: list[Classroom | None] = [None, *classrooms] if child else [*classrooms]
    mails = {mail.classroom_id: mail for mail in adult.weekly_mails.all()}
    zone = next((one.time_zone for one in (*mails.values(), child, *classrooms) if one), "UTC")
    form = WeeklyMailForm(posted(request), subjects, mails, zone)
    own = {name: mails.get(subject.pk if subject else None) for name, subject in form.subjects.items()}
    if form.is_valid():
        chosen = form.cleaned_data
        weekly_mails.set_time_zone(adult, chosen["time_zone"])
        for name, mail in own.items():
            if chosen[name] is not None:
                weekly_mails.ask(
                    adult,
                    form.subjects[name],
                    weekday=chosen[name],
                    time_zone=chosen["time_zone"],
                    language=translation.get_language(),
                    now=timezone.now(),
                )
            elif mail:
                weekly_mails.stop(mail)
        messages.success(request, _("Saved."))
        return redirect("week:choose")
    context = {
        "adult": adult,
        "form": form,
        "rows": [(form[name], mail and mail.next_on) for name, mail in own.items()],
        "address": outbox.address_for(adult),
        "waiting_address": waiting_address(adult),
    }
    return render(request, "week/choose.html", context)


@csrf_exempt  # a mail program posts here with no cookie, and the address itself is the secret
@form_page
def stop(request: HttpRequest, mail_id: str) -> HttpResponse:
    """Opening the link only asks, because scanners open every link. RFC 8058 allows a post no redirect."""
    mail = access.weekly_mail_of(mail_id)
    if mail is None:
        return render(request, "week/stop.html", status=404)
    if request.method == "POST" and mail.next_on:
        weekly_mails.stop(mail)
    with translation.override(language_of(mail)):
        stopped = request.method == "POST" or mail.next_on is None
        return render(request, "week/stop.html", {"mail": mail, "stopped": stopped})
