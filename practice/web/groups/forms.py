"""The form that names a class's groups and says who is in which."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from typing import Any

from django import forms
from django.core.validators import MaxLengthValidator
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from practice.models.classes import Classroom
from practice.models.groups import LONGEST_NAME, Group
from practice.reports import class_list
from practice.reports import groups as current
from practice.services import groups
from practice.web.accounts.forms import NameField
from practice.web.edits import EditForm

MOST_NEW = 5  # at one time
NO_GROUP = "none"


@dataclass(frozen=True)
class GroupSlot:
    """A group of the class, or room for a new one. The key names its field, and is a child's choice."""

    key: str
    name: str  # for a new one, what it is called unless the teacher types a name
    group: Group | None = None


class GroupsForm(EditForm):
    def __init__(self, data: QueryDict | None, classroom: Classroom) -> None:
        self.classroom, self.pupils = classroom, class_list.pupils(classroom)
        self.existing = [GroupSlot(one.public_id, one.name, one) for one in current.of_class(classroom)]
        taken = {slot.name.casefold() for slot in self.existing}
        numbered = (gettext("Group %(number)d") % {"number": n} for n in count(len(taken) + 1))
        spare = (name for name in numbered if name.casefold() not in taken)
        self.new = [GroupSlot(f"new-{number}", next(spare)) for number in range(1, MOST_NEW + 1)]
        placed = current.by_child(classroom)
        initial: dict[str, Any] = {slot.key: slot.name for slot in self.existing}
        for row in (pupil.membership for pupil in self.pupils):
            initial[row.public_id] = placed[row.child_id].public_id if row.child_id in placed else NO_GROUP
        super().__init__(data, initial=initial)
        slots = [*self.existing, *self.new]
        for slot in slots:
            self.fields[slot.key] = NameField(required=False, validators=[MaxLengthValidator(LONGEST_NAME)])
        for pupil in self.pupils:
            self.fields[pupil.membership.public_id] = forms.ChoiceField(
                required=False,
                choices=[(key, key) for key in (NO_GROUP, *(slot.key for slot in slots))],
                error_messages={"invalid_choice": _("That group has been deleted. Choose another.")},
            )

    def clean(self) -> None:
        names = {slot.key: self._name_of(slot).casefold() for slot in self._in_use()}
        times = Counter(names.values())
        renamed = [slot.key for slot in self.existing if slot.key in self.changed_data]
        # A new group with the name of an old one is that group, as when two teachers both add it.
        old = Counter(names[slot.key] for slot in self.existing)
        for key in renamed:
            if old[names[key]] > 1:
                self.add_error(key, gettext("Another group has this name."))
        if len(times) > groups.MOST_IN_A_CLASS:
            self.add_error(None, too_many())

    def save(self, *, now: datetime) -> None:
        """The caller holds the class's lock."""
        for slot in self.existing:
            if slot.group and self._name_of(slot) != slot.name:
                groups.rename(slot.group, self._name_of(slot))
        made = {
            slot.key: slot.group or groups.named(self.classroom, self._name_of(slot))
            for slot in self._in_use()
        }
        rows = (pupil.membership for pupil in self.pupils)
        changed = {key: self.cleaned_data[key] for key in self.changed_data if self.cleaned_data[key]}
        wanted = {row: made.get(changed[row.public_id]) for row in rows if row.public_id in changed}
        groups.put(self.classroom, wanted, now=now)

    def _name_of(self, slot: GroupSlot) -> str:
        return self.cleaned_data.get(slot.key) or slot.name

    def _in_use(self) -> list[GroupSlot]:
        chosen = {self.cleaned_data.get(pupil.membership.public_id) for pupil in self.pupils}
        return [*self.existing, *(s for s in self.new if s.key in chosen or self.cleaned_data.get(s.key))]


def too_many() -> str:
    return gettext("A class can have %(most)d groups at most.") % {"most": groups.MOST_IN_A_CLASS}
