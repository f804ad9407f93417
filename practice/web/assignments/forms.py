"""The forms that set an assignment."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from practice import registry
from practice.learning.facts import Fact, Place
from practice.learning.focus import Focus
from practice.learning.skills import Skill
from practice.models.assignments import CHILDS_CHOICE, MOST, Assignment, Goal
from practice.models.people import Child
from practice.reports.class_list import ListedChild
from practice.services.assignments import USUAL_TIME, Terms, activities_for
from practice.web.accounts.forms import NameField
from practice.web.edits import EditForm
from practice.web.together.choices import game_called

CHOICE = "choice"  # a radio button cannot post the blank that is stored
ADAPTIVE, CHOSEN, EVERYONE = "adaptive", "chosen", "everyone"
# Eight right answers take a slow player about five minutes of Sheepless Nights.
USUAL_TARGET = {Goal.ANSWERS.value: 8, Goal.ROUNDS.value: 1}
LARGEST_NUMBER = 144
FURTHEST = timedelta(days=2 * 366)


def plain_choices(*values: str) -> list[tuple[str, str]]:
    """The template words them."""
    return [(str(value), str(value)) for value in values]


def askable(key: str) -> Fact | None:
    try:
        fact = Fact.parse(key)
    except ValueError:
        return None
    any_number_fits = not fact.additive and not fact.whole and fact.unknown is not Place.RESULT
    return None if any_number_fits or max(fact.a, fact.b, fact.result) > LARGEST_NUMBER else fact


class FactsField(forms.MultipleChoiceField):
    """Any fact that can be asked: a report may name one that is on no grid."""

    def valid_value(self, value: str) -> bool:
        return askable(value) is not None


class DayField(forms.DateField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"), **kwargs)


class FocusForm(forms.Form):
    """Skills, facts and children. `pupils` is None for a parent, whose assignment is for one child."""

    skills = forms.MultipleChoiceField(
        required=False,
        choices=plain_choices(*Skill),
        error_messages={"invalid_choice": _("That is not a skill.")},
    )
    facts = FactsField(required=False, error_messages={"invalid_choice": _("That sum cannot be practised.")})
    children = forms.MultipleChoiceField(
        required=False, error_messages={"invalid_choice": _("A chosen child is no longer in this class.")}
    )

    def __init__(
        self, data: QueryDict | None, *, pupils: Sequence[ListedChild] | None, **kwargs: Any
    ) -> None:
        super().__init__(data, label_suffix="", **kwargs)
        self.pupils = pupils
        if pupils is None:
            del self.fields["children"]
        else:
            offered = [(pupil.membership.child.public_id, pupil.label) for pupil in pupils]
            self.fields["children"].choices = offered  # type: ignore[attr-defined]

    def focus(self) -> Focus:
        return Focus(self.cleaned_data.get("skills", ()), map(Fact.parse, self.cleaned_data.get("facts", ())))

    def chosen_children(self) -> list[Child]:
        present = (pupil.membership.child for pupil in self.pupils or ())
        return [child for child in present if child.public_id in self.cleaned_data.get("children", ())]


class AssignmentForm(EditForm, FocusForm):
    together = (("who", "children"), ("aim", "skills", "facts"), ("goal", "answers", "rounds"))

    who = forms.ChoiceField(choices=plain_choices(EVERYONE, CHOSEN), initial=EVERYONE)
    aim = forms.ChoiceField(choices=plain_choices(ADAPTIVE, CHOSEN), initial=ADAPTIVE)
    activity = forms.ChoiceField(
        choices=plain_choices(*(one.key for one in registry.every()), CHOICE), initial=registry.usual().key
    )
    goal = forms.ChoiceField(choices=plain_choices(*Goal), initial=Goal.ANSWERS)
    answers = forms.IntegerField(
        label=_("Number of right answers"), min_value=1, max_value=MOST[Goal.ANSWERS]
    )
    rounds = forms.IntegerField(label=_("Number of rounds"), min_value=1, max_value=MOST[Goal.ROUNDS])
    at_tables = forms.BooleanField(required=False)
    opens_on = DayField(label=_("Opens on"))
    due_on = DayField(label=_("Due by the end of"), required=False)
    title = NameField(label=_("Name (optional)"), required=False)

    def __init__(
        self,
        data: QueryDict | None,
        *,
        pupils: Sequence[ListedChild] | None,
        today: date,
        like: Assignment | None = None,
        editing: bool = False,
    ) -> None:
        initial: dict[str, Any] = {**USUAL_TARGET, "opens_on": today, "due_on": today + USUAL_TIME}
        if like:
            initial |= _values_of(like, None if editing else today)
        offered, chosen = (
            {pupil.membership.child.public_id for pupil in pupils or ()},
            initial.get("children", ()),
        )
        initial["children"] = [key for key in chosen if key in offered]
        self.chosen_but_out = editing and not offered.issuperset(chosen)
        super().__init__(data, pupils=pupils, initial=initial, use_required_attribute=False)
        self.today = today
        if pupils is None:
            del self.fields["who"]

    def clean(self) -> None:
        cleaned = self.cleaned_data
        # What belongs to an option that is not chosen is hidden, so its errors could not be mended.
        unused = [goal for goal in Goal if goal != cleaned.get("goal")]
        hidden = [*unused, *(("skills", "facts") if cleaned.get("aim") == ADAPTIVE else ())]
        for name in [*hidden, *(("children",) if cleaned.get("who") == EVERYONE else ())]:
            self.errors.pop(name, None)
            cleaned.pop(name, None)
        if cleaned.get("who") == CHOSEN and cleaned.get("children") == [] and not self.chosen_but_out:
            self.add_error("children", gettext("Choose at least one child."))
        if cleaned.get("aim") == CHOSEN and cleaned.get("skills") == cleaned.get("facts") == []:
            self.add_error("aim", gettext("Choose at least one skill or fact."))
        self._check_activity(cleaned.get("activity"), cleaned.get("goal"))
        self._check_company(cleaned.get("activity"))
        self._check_dates()

    def _check_company(self, activity: str | None) -> None:
        if (
            self.cleaned_data.get("at_tables")
            and activity
            and activity != CHOICE
            and not game_called(activity)
        ):
            self.add_error(
                "at_tables", gettext("This activity is played alone. Choose another, or clear this tick.")
            )

    def _check_activity(self, activity: str | None, goal: str | None) -> None:
        if activity and activity != CHOICE and goal and activity not in activities_for(self.focus(), goal):
            self.add_error(*registry.find(activity).objection(self.focus()))

    def _check_dates(self) -> None:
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

    def terms(self) -> Terms:
        cleaned = self.cleaned_data
        return Terms(
            activity=CHILDS_CHOICE if cleaned["activity"] == CHOICE else cleaned["activity"],
            focus=self.focus(),
            goal=Goal(cleaned["goal"]),
            target=cleaned[cleaned["goal"]],
            opens_on=cleaned["opens_on"],
            due_on=cleaned["due_on"],
            title=cleaned["title"],
            together=cleaned["at_tables"],
            children=self.chosen_children() if cleaned.get("who") == CHOSEN else None,
        )


def _values_of(assignment: Assignment, copied_on: date | None) -> dict[str, Any]:
    """A copy opens no earlier than the day it is made, and allows the same number of days."""
    shift = max(timedelta(0), copied_on - assignment.opens_on) if copied_on else timedelta(0)
    return {
        **assignment.focus.to_json(),
        "who": EVERYONE if assignment.whole_class else CHOSEN,
        "children": list(assignment.chosen.values_list("public_id", flat=True)),
        "aim": ADAPTIVE if assignment.focus.is_adaptive else CHOSEN,
        "activity": assignment.activity or CHOICE,
        "goal": assignment.goal,
        assignment.goal: assignment.target,
        "opens_on": assignment.opens_on + shift,
        "due_on": assignment.due_on and assignment.due_on + shift,
        "title": assignment.title,
        "at_tables": assignment.together,
    }
