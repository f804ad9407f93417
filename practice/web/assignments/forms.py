"""The forms that set an assignment."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from practice import registry
from practice.learning.facts import Fact, Place
from practice.learning.focus import Focus
from practice.learning.skills import Skill
from practice.models.assignments import CHILDS_CHOICE, MOST, USUAL_PER_DAY, Assignment, Goal
from practice.models.groups import Group
from practice.models.people import Child
from practice.reports.class_list import ListedChild
from practice.services.assignments import Terms, activities_for
from practice.web.accounts.forms import NameField
from practice.web.assignments.dates import WeeklyDatesForm
from practice.web.edits import EditForm
from practice.web.together.choices import game_called

CHOICE = "choice"  # a radio button cannot post the blank that is stored
ADAPTIVE, CHOSEN, EVERYONE = "adaptive", "chosen", "everyone"
USUAL_TARGET = {Goal.ANSWERS.value: 8, Goal.ROUNDS.value: 1, Goal.DAYS.value: 3}
LARGEST_NUMBER = 144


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

    def check_focus(self) -> None:
        """Call it in `clean`, on a form with an `aim`."""
        cleaned = self.cleaned_data
        if cleaned.get("aim") == CHOSEN and cleaned.get("skills") == cleaned.get("facts") == []:
            self.add_error("aim", gettext("Choose at least one skill or fact."))

    def focus(self) -> Focus:
        return Focus(self.cleaned_data.get("skills", ()), map(Fact.parse, self.cleaned_data.get("facts", ())))

    def chosen_children(self) -> list[Child]:
        present = (pupil.membership.child for pupil in self.pupils or ())
        return [child for child in present if child.public_id in self.cleaned_data.get("children", ())]


class WhoForm(FocusForm):
    """The whole class, a group by its id, or chosen children. Its template is who_fields.html."""

    who = forms.ChoiceField(
        error_messages={"invalid_choice": _("That group has been deleted. Choose another.")}
    )

    def offer_who(
        self, groups: Sequence[Group], *, like: Assignment | None, editing: bool, for_group: str = ""
    ) -> None:
        """Call it in `__init__`. A group that is not on offer never turns into the whole class."""
        self.groups = list(groups)
        if like and editing and like.group and like.group not in groups:
            self.groups.append(like.group)
        keys = [group.public_id for group in self.groups]
        self.fields["who"].choices = plain_choices(EVERYONE, CHOSEN, *keys)  # type: ignore[attr-defined]
        who = for_group or EVERYONE
        if like and not like.whole_class:
            who = like.group.public_id if like.group else CHOSEN
        offered = {pupil.membership.child.public_id for pupil in self.pupils or ()}
        chosen = list(like.chosen.values_list("public_id", flat=True)) if like else []
        self.initial["who"] = who if who in (EVERYONE, *keys) else CHOSEN
        self.initial["children"] = [key for key in chosen if key in offered]
        self.chosen_but_out = editing and not offered.issuperset(chosen)
        if self.pupils is None:
            del self.fields["who"]

    def check_who(self) -> None:
        """Call it in `clean`."""
        if self.cleaned_data.get("who") != CHOSEN:
            self.errors.pop("children", None)
            self.cleaned_data.pop("children", None)
        elif self.cleaned_data.get("children") == [] and not self.chosen_but_out:
            self.add_error("children", gettext("Choose at least one child."))

    def who_terms(self) -> dict[str, Any]:
        who = self.cleaned_data.get("who")
        return {
            "children": self.chosen_children() if who == CHOSEN else None,
            "group": next((group for group in self.groups if group.public_id == who), None),
        }


class AssignmentForm(EditForm, WhoForm, WeeklyDatesForm):
    together = (
        ("who", "children"),
        ("aim", "skills", "facts"),
        ("goal", "answers", "rounds", "days", "per_day"),
    )

    aim = forms.ChoiceField(choices=plain_choices(ADAPTIVE, CHOSEN), initial=ADAPTIVE)
    activity = forms.ChoiceField(
        choices=plain_choices(*(one.key for one in registry.for_practice()), CHOICE),
        initial=registry.usual().key,
    )
    goal = forms.ChoiceField(choices=plain_choices(*Goal), initial=Goal.ROUNDS)
    answers = forms.IntegerField(
        label=_("Number of right answers"), min_value=1, max_value=MOST[Goal.ANSWERS]
    )
    rounds = forms.IntegerField(label=_("Number of rounds"), min_value=1, max_value=MOST[Goal.ROUNDS])
    days = forms.IntegerField(label=_("Number of days"), min_value=1, max_value=MOST[Goal.DAYS])
    per_day = forms.IntegerField(label=_("Right answers each day"), min_value=1, max_value=MOST[Goal.ANSWERS])
    at_tables = forms.BooleanField(required=False)
    title = NameField(label=_("Name (optional)"), required=False)

    def __init__(
        self,
        data: QueryDict | None,
        *,
        pupils: Sequence[ListedChild] | None,
        today: date,
        like: Assignment | None = None,
        editing: bool = False,
        groups: Sequence[Group] = (),
        for_group: str = "",
    ) -> None:
        initial = {**USUAL_TARGET, "per_day": USUAL_PER_DAY, **(_values_of(like) if like else {})}
        super().__init__(data, pupils=pupils, initial=initial, use_required_attribute=False)
        self.offer_who(groups, like=like, editing=editing, for_group=for_group)
        self.offer_dates(today, like=like, editing=editing)

    def clean(self) -> None:
        cleaned = self.cleaned_data
        goal = cleaned.get("goal")
        # What belongs to an option that is not chosen is hidden, so its errors could not be mended.
        hidden: list[str] = [other for other in Goal if other != goal]
        hidden += ["per_day"] if goal != Goal.DAYS else []
        hidden += ["skills", "facts"] if cleaned.get("aim") == ADAPTIVE else []
        for name in hidden:
            self.errors.pop(name, None)
            cleaned.pop(name, None)
        self.check_who()
        self.check_focus()
        self._check_activity(cleaned.get("activity"), goal)
        self._check_company(cleaned.get("activity"))
        self.check_dates()
        self._check_days()

    def _check_activity(self, activity: str | None, goal: str | None) -> None:
        if activity and activity != CHOICE and goal and activity not in activities_for(self.focus(), goal):
            self.add_error(*registry.find(activity).objection(self.focus()))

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

    def _check_days(self) -> None:
        days, opens_on, due_on = map(self.cleaned_data.get, ("days", "opens_on", "due_on"))
        if days and opens_on and due_on and days > (due_on - opens_on).days + 1:
            self.add_error("days", gettext("There are not that many days before it is due."))

    def terms(self) -> Terms:
        cleaned = self.cleaned_data
        return Terms(
            activity=CHILDS_CHOICE if cleaned["activity"] == CHOICE else cleaned["activity"],
            focus=self.focus(),
            goal=Goal(cleaned["goal"]),
            target=cleaned[cleaned["goal"]],
            per_day=cleaned.get("per_day", USUAL_PER_DAY),
            opens_on=cleaned["opens_on"],
            due_on=cleaned["due_on"],
            title=cleaned["title"],
            together=cleaned["at_tables"],
            **self.who_terms(),
        )


def _values_of(assignment: Assignment) -> dict[str, Any]:
    return {
        **assignment.focus.to_json(),
        "aim": ADAPTIVE if assignment.focus.is_adaptive else CHOSEN,
        "activity": assignment.activity or CHOICE,
        "goal": assignment.goal,
        assignment.goal: assignment.target,
        "per_day": assignment.per_day,
        "at_tables": assignment.together,
        "title": assignment.title,
    }
