"""Forms for signing up and in, and for an adult's own settings."""

import unicodedata
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest, QueryDict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from practice.models.people import Adult
from practice.services import accounts
from practice.services.throttles import Throttled
from practice.web.accounts import known_devices
from practice.web.edits import EditForm

EMAIL_TAKEN = _("There is already an account with this email address.")
LONGEST_PASSWORD = 256


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


class PlainForm(forms.Form):
    """Labels without colons."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""


class NameField(forms.CharField):
    """One line of text. Joiners stay, since some scripts need them."""

    def __init__(self, **kwargs: Any) -> None:
        kwargs.setdefault("max_length", 60)
        super().__init__(**kwargs)

    def to_python(self, value: Any) -> str:
        text = unicodedata.normalize("NFC", super().to_python(value) or "")
        spaced = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text)
        name = " ".join("".join(spaced).split())
        return name if any(unicodedata.category(letter) not in ("Cf", "Zs") for letter in name) else ""


class EmailField(forms.EmailField):
    def __init__(self, label: Any = None) -> None:
        super().__init__(label=label or _("Email address"), max_length=254)
        self.widget.attrs["autocomplete"] = "username"

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").lower()


def password_field(label: Any, *, new: bool = False) -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        max_length=LONGEST_PASSWORD,
        help_text=_("At least 8 characters. A few words in a row work well.") if new else "",
        widget=forms.PasswordInput({"autocomplete": "new-password" if new else "current-password"}),
    )


def own_name_field() -> NameField:
    return NameField(
        label=_("Your name (optional)"),
        required=False,
        help_text=_("Shown to the parents and teachers you share a child with."),
        widget=forms.TextInput({"autocomplete": "name"}),
    )


def owner_of(email: str, password: str, device: str = "") -> Adult | None:
    try:
        return accounts.check_password(email=email, password=password, device=device, now=timezone.now())
    except Throttled as throttled:
        message = ngettext(
            "Too many wrong passwords. Try again in %(minutes)d minute.",
            "Too many wrong passwords. Try again in %(minutes)d minutes.",
            throttled.minutes,
        )
        raise forms.ValidationError(message, "throttled", {"minutes": throttled.minutes}) from None


def status_of(*shown: forms.BaseForm) -> int:
    """For the page that shows these forms again."""
    return 429 if any(form.has_error(name, "throttled") for form in shown for name in form.errors) else 200


class SignUpForm(PlainForm):
    role = forms.ChoiceField(
        label=_("I am here as"),
        help_text=_("This only chooses your first page. One account can be both."),
        choices=[("parent", _("A parent")), ("teacher", _("A teacher"))],
        initial="parent",
        required=False,
        widget=forms.RadioSelect,
    )
    name = own_name_field()
    email = EmailField()
    password = password_field(_("Password"), new=True)

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password, Adult(email=self.cleaned_data.get("email", "")))
        return password


class SignInForm(PlainForm):
    email = EmailField()
    password = password_field(_("Password"))
    adult: Adult

    def __init__(self, *args: Any, request: HttpRequest | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean(self) -> None:
        if self.errors:
            return
        email = self.cleaned_data["email"]
        device = known_devices.name_for(self.request, email) if self.request else ""
        adult = owner_of(email, self.cleaned_data["password"], device)
        if adult is None:
            raise forms.ValidationError(_("That email address and password do not match."))
        self.adult = adult


class DetailsForm(EditForm, PlainForm):
    name = own_name_field()
    language = forms.ChoiceField(
        label=_("Language"), required=False, choices=[("", _("Same as the browser")), *settings.LANGUAGES]
    )


class AdultsForm(PlainForm):
    def __init__(self, adult: Adult, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.adult = adult


class ConfirmedForm(AdultsForm):
    """Asks for the password again: the device may have been left open."""

    password = password_field(_("Current password"))

    def clean_password(self) -> None:
        if owner_of(self.adult.email, self.cleaned_data["password"], "signed in") is None:
            raise forms.ValidationError(_("That is not your password."))


class EmailForm(ConfirmedForm):
    email = EmailField(_("New email address"))
    field_order = ["email", "password"]


class NewPasswordForm(AdultsForm):
    new_password = password_field(_("New password"), new=True)
    end_devices = forms.BooleanField(
        label=_("Also sign out the devices that I handed over to my children"),
        help_text=_("Use this if a device is lost. You can hand the others over again."),
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.adult.guardianships.exists():
            del self.fields["end_devices"]

    def clean_new_password(self) -> str:
        password: str = self.cleaned_data["new_password"]
        validate_password(password, self.adult)
        return password


class ChangePasswordForm(ConfirmedForm, NewPasswordForm):
    field_order = ["password", "new_password"]


class ForgottenForm(PlainForm):
    email = EmailField()
