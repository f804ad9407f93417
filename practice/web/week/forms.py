"""Choosing the day of each weekly mail."""

from collections.abc import Mapping, Sequence

from django import forms
from django.http import QueryDict
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _

from practice.models.classes import Classroom
from practice.models.mail import WeeklyMail
from practice.web.accounts.forms import PlainForm
from practice.web.edits import EditForm
from practice.web.family.forms import zone_choices


class WeeklyMailForm(EditForm, PlainForm):
    """One field for each subject: a class, or None for the family."""

    time_zone = forms.ChoiceField(label=_("Your time zone"), choices=zone_choices)

    def __init__(
        self,
        data: QueryDict | None,
        subjects: Sequence[Classroom | None],
        mails: Mapping[int | None, WeeklyMail],
        time_zone: str,
    ) -> None:
        super().__init__(data, initial={"time_zone": time_zone})
        self.subjects = {subject.public_id if subject else "family": subject for subject in subjects}
        for name, subject in self.subjects.items():
            mail = mails.get(subject.pk if subject else None)
            self.fields[name] = forms.TypedChoiceField(
                label=subject.name if subject else _("Your family"),
                choices=[("", _("No mail")), *WEEKDAYS.items()],
                coerce=int,
                empty_value=None,
                required=False,
                initial=mail.weekday if mail else None,
            )
        if not (mails or self.is_bound):
            self.fields["time_zone"].widget.attrs["data-browser-zone"] = True
