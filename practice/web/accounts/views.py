"""Signing up, in and out, and an adult's own settings."""

from django.conf import settings
from django.contrib import auth, messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from practice.models.people import Adult
from practice.services import accounts, email_addresses, throttles
from practice.web.accounts import arrival, confirming, forms
from practice.web.actors import actor_of, for_adult
from practice.web.once import View, acts_once


def form_page(view: View) -> View:
    """A page with an adult's form."""
    return acts_once(require_http_methods(["GET", "HEAD", "POST"])(view))


@form_page
@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    if adult := actor_of(request).adult:
        return arrival.land(request, adult)
    invitation = arrival.held_invitation(request)
    if not arrival.may_sign_up(invitation):
        return render(request, "accounts/closed.html", status=403)
    form = forms.SignUpForm(forms.posted(request), initial={"role": request.GET.get("as", "parent")})
    if invitation:
        del form.fields["role"]
    if form.is_valid():
        role = form.cleaned_data.pop("role", "")
        invited_by = None if settings.SIGN_UP_OPEN else invitation
        network, now = throttles.network_of(request.META.get("REMOTE_ADDR", "")), timezone.now()
        try:
            throttles.spend(throttles.SIGN_UPS, network, now=now)
            adult = accounts.sign_up(**form.cleaned_data, invited_by=invited_by, now=now)
            response = arrival.arrive(request, adult, as_teacher=role == "teacher")
            confirming.mail_link(request, adult)
            return response
        except accounts.EmailTaken:
            form.add_error("email", forms.EMAIL_TAKEN)
        except accounts.SignUpClosed:
            return render(request, "accounts/closed.html", status=403)
        except throttles.Throttled as throttled:
            form.add_error(None, _too_many_sign_ups(throttled.minutes))
    status = forms.status_of(form)
    return render(request, "accounts/sign_up.html", {"form": form, "invited": invitation}, status=status)


def _too_many_sign_ups(minutes: int) -> ValidationError:
    message = ngettext(
        "Too many accounts were made from this network. Try again in %(minutes)d minute.",
        "Too many accounts were made from this network. Try again in %(minutes)d minutes.",
        minutes,
    )
    return ValidationError(message, "throttled", {"minutes": minutes})


@form_page
@sensitive_post_parameters()
def sign_in(request: HttpRequest) -> HttpResponse:
    form = forms.SignInForm(forms.posted(request), request=request)
    if form.is_valid():
        response = arrival.arrive(request, form.adult)
        confirming.remind(request, form.adult)
        return response
    if not form.is_bound and (adult := actor_of(request).adult):
        return arrival.land(request, adult)
    is_open = arrival.may_sign_up(arrival.held_invitation(request))
    return render(
        request, "accounts/sign_in.html", {"form": form, "open": is_open}, status=forms.status_of(form)
    )


@require_POST
@acts_once
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("child:front")


@form_page
@sensitive_post_parameters()
@for_adult
def own_settings(request: HttpRequest, adult: Adult) -> HttpResponse:
    sent = {request.POST.get("form"): request.POST}
    details = forms.DetailsForm(sent.get("details"), initial={"name": adult.name, "language": adult.language})
    email = forms.EmailForm(adult, sent.get("email"), auto_id="email_%s")
    password = forms.ChangePasswordForm(adult, sent.get("password"))
    if details.is_valid():
        accounts.set_details(adult, **details.cleaned_data)
        language = details.cleaned_data["language"] or translation.get_language_from_request(request)
        with translation.override(language):
            return _saved(request, _("Your details are saved."))
    if email.is_valid():
        try:
            return _change_email(request, adult, email.cleaned_data["email"])
        except accounts.EmailTaken:
            email.add_error("email", forms.EMAIL_TAKEN)
    if password.is_valid():
        change_password(request, adult, password)
        auth.update_session_auth_hash(request, adult)
        return _saved(request, _("Your password is changed, and you are signed out on other devices."))
    context: dict[str, object] = {"adult": adult, "details": details, "email": email, "password": password}
    context["waiting_address"] = confirming.waiting_address(adult)
    return render(request, "accounts/settings.html", context, status=forms.status_of(email, password))


def _change_email(request: HttpRequest, adult: Adult, email: str) -> HttpResponse:
    email_addresses.change(adult, email)
    if not adult.new_email:
        messages.success(request, _("Your email address is changed."))
    confirming.mail_link(request, adult)
    return redirect("accounts:settings")


def change_password(request: HttpRequest, adult: Adult, form: forms.NewPasswordForm) -> None:
    accounts.set_password(adult, form.cleaned_data["new_password"])
    if form.cleaned_data.get("end_devices"):
        accounts.end_devices(adult)
        messages.success(request, _("The devices that you handed over are signed out."))


def _saved(request: HttpRequest, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("accounts:settings")
