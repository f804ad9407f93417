"""A forgotten password. The link's token follows a #, and its page posts it, so no log sees it."""

from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.tokens import default_token_generator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from practice.models.people import Adult
from practice.services import outbox, throttles
from practice.services.transactions import writing
from practice.web.accounts import arrival, forms
from practice.web.accounts.views import change_password, form_page
from practice.web.once import worked


@form_page
def forgotten(request: HttpRequest) -> HttpResponse:
    if not outbox.is_open():
        return render(request, "accounts/ask_operator.html", {"contact": settings.CONTACT})
    form = forms.ForgottenForm(forms.posted(request))
    if not form.is_valid():
        return render(request, "accounts/forgotten.html", {"form": form})
    email = form.cleaned_data["email"]
    try:
        # One commit and one page, whoever has an account and whatever becomes of the mail.
        with writing():
            throttles.spend(throttles.RESET_MAILS, email, now=timezone.now())
            if adult := Adult.objects.filter(email=email).first():
                _mail_link(adult)
    except throttles.Throttled:
        form.add_error(None, _("Several links were asked for already. Use the last one, or wait an hour."))
        return render(request, "accounts/forgotten.html", {"form": form}, status=429)
    return worked(render(request, "accounts/forgotten.html", {"sent_to": email, "contact": settings.CONTACT}))


def _mail_link(adult: Adult) -> None:
    token = f"{adult.public_id}.{default_token_generator.make_token(adult)}"
    link = f"{settings.PUBLIC_URL}{reverse('accounts:reset')}#{token}"
    with translation.override(adult.language or translation.get_language()):
        outbox.add(
            adult,
            topic="reset",
            subject=_("Choose a new password for Sheep Nights"),
            text=render_to_string("accounts/reset_mail.txt", {"link": link}),
            purpose=outbox.Purpose.RESET,
            lifetime=timedelta(days=1),
            now=timezone.now(),
        )


@form_page
@sensitive_post_parameters()
def reset(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "accounts/reset.html")
    token = request.POST.get("token", "")
    adult = _owner_of(token)
    if adult is None:
        return render(request, "accounts/reset.html", {"spent": True})
    form = forms.NewPasswordForm(adult, request.POST if "new_password" in request.POST else None)
    if not form.is_valid():
        return render(request, "accounts/reset.html", {"form": form, "token": token})
    change_password(request, adult, form)
    response = arrival.arrive(request, adult)
    messages.success(request, _("Your password is changed."))
    return response


def _owner_of(token: str) -> Adult | None:
    public_id, _dot, proof = token.partition(".")
    adult = Adult.objects.filter(public_id=public_id).first() if token.isprintable() else None
    return adult if adult and default_token_generator.check_token(adult, proof) else None
