"""The parts of a form that say when an assignment opens, when it is due, and how it repeats."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from practice.models.assignments import Assignment, Stage
from practice.services import weeks
from practice.services.assignments import USUAL_TIME

FURTHEST = timedelta(days=2 * 366)
USUAL_WEEKS = 6


class DayField(forms.DateField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"), **kwargs)


class SkipField(forms.MultipleChoiceField):
    """The browser lists the weeks. A value that names none of them skips nothing."""

    def valid_value(self, value: str) -> bool:
        return True


class DatesForm(forms.Form):
    opens_on = DayField(label=_("Opens on"))
    due_on = DayField(label=_("Due by the end of"), required=False)

    def offer_dates(self, today: date, *, like: Assignment | None, editing: bool) -> None:
        """Call it in `__init__`. A copy opens no earlier than today, and allows the same number of days."""
        self.today = today
        opens_on, due_on = (like.opens_on, like.due_on) if like else (today, today + USUAL_TIME)
        shift = timedelta(0) if editing else max(timedelta(0), today - opens_on)
        self.initial.update(opens_on=opens_on + shift, due_on=due_on and due_on + shift)

    def check_dates(self) -> None:
        """Call it in `clean`."""
        opens_on, due_on = self.cleaned_data.get("opens_on"), self.cleaned_data.get("due_on")
        for name, day in (("opens_on", opens_on), ("due_on", due_on)):
            if day and day != self.initial[name] and abs(day - self.today) > FURTHEST:
                self.add_error(name, gettext("Choose a day within two years of today."))
        if not due_on or "due_on" in self.errors:
            return
        if opens_on and due_on < opens_on:
            self.add_error("due_on", gettext("It cannot be due before it opens."))
        elif due_on < self.today and due_on != self.initial["due_on"]:
            self.add_error("due_on", gettext("That day has passed."))


class WeeklyDatesForm(DatesForm):
    """A new assignment can repeat, and an edit of one week can reach those that follow."""

    repeats = forms.BooleanField(label=_("Repeat every week"), required=False)
    until = DayField(label=_("Until"), required=False)
    skip = SkipField(required=False)
    following = forms.BooleanField(label=_("Make the same changes to all the later weeks"), required=False)

    def offer_dates(self, today: date, *, like: Assignment | None, editing: bool) -> None:
        super().offer_dates(today, like=like, editing=editing)
        series = list(like.weeks.filter(opens_on__gte=like.opens_on)) if like and like.series else []
        if not editing or len(series) < 2:
            del self.fields["following"]
        if editing:
            del self.fields["repeats"], self.fields["until"], self.fields["skip"]
        elif len(left := [week for week in series if week.due_on and week.due_on >= today]) > 1:
            # A copy, as for the next group, has the same weeks.
            skipped = [str(week.opens_on) for week in left if week.stage == Stage.SKIPPED]
            self.initial.update(opens_on=left[0].opens_on, due_on=left[0].due_on)
            self.initial.update(repeats=True, until=left[-1].opens_on + weeks.WEEK - weeks.DAY, skip=skipped)
        else:
            self.initial["until"] = self.initial["opens_on"] + USUAL_WEEKS * weeks.WEEK - weeks.DAY

    def check_dates(self) -> None:
        super().check_dates()
        opens_on, until = self.cleaned_data.get("opens_on"), self.cleaned_data.get("until")
        if not self.cleaned_data.get("repeats"):
            self.errors.pop("until", None)
            self.errors.pop("skip", None)
        elif not opens_on or "until" in self.errors:
            return
        elif not until or until < opens_on:
            self.add_error("until", gettext("Choose a day after it opens."))
        elif until - opens_on >= weeks.MOST * weeks.WEEK:
            self.add_error("until", gettext("Practice can repeat for a year at most."))
        elif len(self.skipped()) == len(weeks.first_days(opens_on, until)):
            self.add_error("until", gettext("Every week is skipped. Keep at least one."))

    def skipped(self) -> list[date]:
        days = weeks.first_days(self.cleaned_data["opens_on"], self.cleaned_data["until"])
        return [day for day in days if str(day) in self.cleaned_data.get("skip", ())]
