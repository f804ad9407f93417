"""The link that confirms an address. It works only in its own account, so its token is no secret alone."""

from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from practice.models.people import Adult
from practice.services import accounts, email_addresses, outbox, throttles
from practice.web.accounts import arrival, forms
from practice.web.actors import for_adult

TOPIC = "confirm"


def waiting_address(adult: Adult) -> str:
    return outbox.address_for(adult, outbox.Purpose.CONFIRM)


def mail_link(request: HttpRequest, adult: Adult) -> None:
    """Where there is an address to confirm. The next page says what happened."""
    if not (address := waiting_address(adult)):
        return
    now = timezone.now()
    try:
        throttles.spend(throttles.CONFIRMATIONS, adult.public_id, now=now)
        too_many = outbox.has_had_enough(address, TOPIC, now=now)
    except throttles.Throttled:
        too_many = True
    if too_many:
        messages.error(request, _("Several links were asked for already. Use the last one, or wait an hour."))
        return
    link = f"{settings.PUBLIC_URL}{reverse('accounts:confirm')}?token={email_addresses.token_for(adult)}"
    outbox.add(
        adult,
        topic=TOPIC,
        subject=_("Confirm your email address for Sheep Nights"),
        text=render_to_string("accounts/confirm_mail.txt", {"link": link}),
        purpose=outbox.Purpose.CONFIRM,
        lifetime=timedelta(days=1),
        now=now,
    )
    words = _("A link is on its way to %(address)s. Open it to confirm the address.")
    messages.success(request, words % {"address": address})


def remind(request: HttpRequest, adult: Adult) -> None:
    """Of an address that could not reset a password, unless the adult has come to confirm it."""
    is_on_the_way = request.GET.get("next", "").startswith(reverse("accounts:confirm"))
    if waiting_address(adult) and not outbox.address_for(adult, outbox.Purpose.RESET) and not is_on_the_way:
        words = _("Confirm your email address under Account, so that you can reset a forgotten password.")
        messages.warning(request, words)


@require_POST
@for_adult
def send_again(request: HttpRequest, adult: Adult) -> HttpResponse:
    mail_link(request, adult)
    return redirect("accounts:settings")


@require_POST
@for_adult
def keep_address(request: HttpRequest, adult: Adult) -> HttpResponse:
    if adult.new_email:
        email_addresses.change(adult, adult.email)
    return redirect("accounts:settings")


@require_http_methods(["GET", "HEAD", "POST"])
@for_adult
def confirm(request: HttpRequest, adult: Adult) -> HttpResponse:
    """Opening the link only asks, or else whoever got the mail could lure the account's owner to it."""
    token = request.POST.get("token", request.GET.get("token", ""))
    if request.method == "POST":
        try:
            if email_addresses.confirm(adult, token):
                messages.success(request, _("%(address)s is confirmed.") % {"address": adult.email})
                return arrival.land(request, adult)
        except accounts.EmailTaken:
            messages.error(request, str(forms.EMAIL_TAKEN))
            return redirect("accounts:settings")
    fits = email_addresses.token_fits(adult, token)
    return render(request, "accounts/confirm.html", {"adult": adult, "token": token if fits else ""})
