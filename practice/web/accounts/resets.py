"""A forgotten password. The link's token follows a #, and its page posts it, so no log sees it."""

import logging

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mail
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from practice.models.people import Adult
from practice.services import accounts, throttles
from practice.web.accounts import arrival, forms
from practice.web.accounts.views import form_page

logger = logging.getLogger(__name__)


@form_page
def forgotten(request: HttpRequest) -> HttpResponse:
    # Without a public URL the link would have to come from the Host header, which the sender chooses.
    if not (settings.MAIL_CONFIGURED and settings.PUBLIC_URL):
        return render(request, "accounts/ask_operator.html", {"contact": settings.CONTACT})
    form = forms.ForgottenForm(forms.posted(request))
    if not form.is_valid():
        return render(request, "accounts/forgotten.html", {"form": form})
    email = form.cleaned_data["email"]
    try:
        throttles.spend(throttles.RESET_MAILS, email, now=timezone.now())
        if adult := Adult.objects.filter(email=email, is_sample=False).first():
            _mail_link(adult)
    except throttles.Throttled:
        form.add_error(None, _("Several links were asked for already. Use the last one, or wait an hour."))
        return render(request, "accounts/forgotten.html", {"form": form}, status=429)
    except OSError as error:
        # The error's own text can hold the address.
        logger.error("A password reset mail was not sent: %s", type(error).__name__)
        form.add_error(None, _("The email could not be sent. Try later, or ask whoever runs this site."))
        return render(request, "accounts/forgotten.html", {"form": form}, status=503)
    return render(request, "accounts/forgotten.html", {"sent_to": email})


def _mail_link(adult: Adult) -> None:
    token = f"{adult.public_id}.{default_token_generator.make_token(adult)}"
    link = f"{settings.PUBLIC_URL}{reverse('accounts:reset')}#{token}"
    with translation.override(adult.language or translation.get_language()):
        body = render_to_string("accounts/reset_mail.txt", {"link": link})
        send_mail(_("Choose a new password for Sheep Nights"), body, None, [adult.email])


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
    accounts.set_password(adult, form.cleaned_data["new_password"])
    response = arrival.arrive(request, adult)
    messages.success(request, _("Your password is changed."))
    return response


def _owner_of(token: str) -> Adult | None:
    public_id, _dot, proof = token.partition(".")
    adult = Adult.objects.filter(public_id=public_id).first() if token.isprintable() else None
    return adult if adult and default_token_generator.check_token(adult, proof) else None
