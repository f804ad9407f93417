"""Forms for making a class, changing it and moving it up a year."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from practice.learning.ages import AgeBand
from practice.models.classes import Classroom
from practice.services.classes import SETTINGS
from practice.web.accounts.forms import NameField, PlainForm
from practice.web.edits import EditForm
from practice.web.family.forms import switch, zone_choices
from practice.web.names import AGE_BANDS


class NameAndAgeForm(PlainForm):
    name = NameField(label=_("Class name"), widget=forms.TextInput({"autocomplete": "off"}))
    age_band = forms.ChoiceField(
        label=_("Age"),
        help_text=_(
            "This only sets where the sums start for a new child. After that they follow each child."
        ),
        choices=list(AGE_BANDS.items()),
        widget=forms.RadioSelect({"class": "ages"}),
    )


class ClassForm(NameAndAgeForm):
    time_zone = forms.ChoiceField(
        label=_("Time zone"), help_text=_("It decides when a day ends, for due dates."), choices=zone_choices
    )


class NewClassForm(ClassForm):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args, initial={"age_band": AgeBand.SIX, "time_zone": "UTC"})
        if not self.is_bound:
            self.fields["time_zone"].widget.attrs["data-browser-zone"] = True


class SettingsForm(EditForm, ClassForm):
    language = forms.ChoiceField(
        label=_("Language"),
        help_text=_("For the children’s screens, unless a child has a language of their own."),
        required=False,
        choices=[("", _("Same as the browser")), *settings.LANGUAGES],
    )
    sound = switch(_("Sounds"), _("Turn this off for a quiet room."))
    speech = switch(_("Read aloud"), _("Sums and tips are spoken, if the device has a voice."))
    cards_only = switch(
        _("Cards only"), _("The class’s link shows no names. Each child scans their own card.")
    )

    def __init__(self, classroom: Classroom, *args: Any) -> None:
        super().__init__(*args, initial={name: getattr(classroom, name) for name in SETTINGS})

    @property
    def changes(self) -> dict[str, object]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


def next_age(classroom: Classroom) -> str:
    return str(min(AgeBand(classroom.age_band).years + 1, AgeBand.OLDEST.years))


class MoveUpForm(NameAndAgeForm):
    def __init__(self, classroom: Classroom, *args: Any) -> None:
        super().__init__(*args, initial={"name": classroom.name, "age_band": next_age(classroom)})
