"""The forms that set a check, and that give children extra time."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from practice.learning.ages import AgeBand
from practice.learning.checks import USUAL_LENGTH, YEARS, placing_focus, year_focus
from practice.learning.focus import Focus
from practice.models.assignments import Assignment
from practice.models.classes import Classroom
from practice.reports import groups
from practice.reports.class_list import ListedChild, pupils
from practice.services.assignments import Terms
from practice.web.accounts.forms import NameField
from practice.web.assignments import words
from practice.web.assignments.dates import DatesForm
from practice.web.assignments.forms import CHOSEN, WhoForm, plain_choices
from practice.web.edits import EditForm
from practice.web.names import EXTRA_TIMES

PLACING = "placing"


class WhoAndWhenForm(EditForm, WhoForm, DatesForm):
    """All that can differ between a check and its repeat, or be changed once it is set."""

    together = (("who", "children"),)

    title = NameField(label=_("Name (optional)"), required=False)

    def __init__(
        self,
        data: QueryDict | None,
        classroom: Classroom,
        *,
        like: Assignment | None = None,
        editing: bool = False,
    ) -> None:
        initial = {"title": like.title if like else ""}
        super().__init__(data, pupils=pupils(classroom), initial=initial, use_required_attribute=False)
        self.offer_who(groups.of_class(classroom), like=like, editing=editing)
        self.offer_dates(classroom.day_of(timezone.now()), like=like, editing=editing)

    def clean(self) -> None:
        self.check_who()
        self.check_dates()
        if self.cleaned_data.get("aim") != CHOSEN:  # they are hidden, so their errors could not be mended
            for name in ("skills", "facts"):
                self.errors.pop(name, None)

    def terms(self) -> Terms:
        named = {name: self.cleaned_data[name] for name in ("opens_on", "due_on", "title")}
        return Terms(**named, **self.who_terms())


class CheckForm(WhoAndWhenForm):
    aim = forms.ChoiceField(choices=plain_choices(*map(str, YEARS), PLACING, CHOSEN))
    length = forms.IntegerField(label=_("Number of questions"), min_value=5, max_value=50)
    seconds = forms.IntegerField(
        label=_("Seconds for each question"),
        help_text=_("Leave it empty for no time limit."),
        required=False,
        min_value=3,
        max_value=120,
    )

    def __init__(self, data: QueryDict | None, classroom: Classroom) -> None:
        super().__init__(data, classroom)
        self.age_band = AgeBand(classroom.age_band)
        self.initial.update(aim=str(self.age_band.years - AgeBand.YOUNGEST.years), length=USUAL_LENGTH)

    def clean(self) -> None:
        super().clean()
        self.check_focus()

    def focus(self) -> Focus:
        aim = self.cleaned_data["aim"]
        if aim == CHOSEN:
            return super().focus()
        return placing_focus(self.age_band) if aim == PLACING else year_focus(int(aim))

    def usual_title(self) -> str:
        """Blank for a check that is named after its skills."""
        aim = self.cleaned_data["aim"]
        if aim in (CHOSEN, PLACING):
            return gettext("Starting check") if aim == PLACING else ""
        return gettext("Check: %(year)s") % {"year": words.school_year(int(aim))}


class ExtraTimeForm(EditForm):
    """A field for each child, named by their id."""

    def __init__(self, data: QueryDict | None, *, pupils: Sequence[ListedChild]) -> None:
        self.children = {pupil.membership.child.public_id: pupil.membership.child for pupil in pupils}
        super().__init__(
            data, label_suffix="", initial={key: child.extra_time for key, child in self.children.items()}
        )
        for key, pupil in zip(self.children, pupils, strict=True):
            self.fields[key] = forms.TypedChoiceField(
                label=pupil.label, choices=EXTRA_TIMES.items(), coerce=int, required=False, empty_value=None
            )
