"""A form that edits something writes only what its user changed, however long its page was open."""

from collections.abc import Sequence
from typing import Any, ClassVar

from django import forms
from django.core import signing
from django.http import QueryDict
from django.utils.html import format_html
from django.utils.safestring import SafeString

SHOWN = "shown"
Values = dict[str, list[str]]  # as a browser posts them


class EditForm(forms.Form):
    """Give it today's values as `initial`, and put `{{ form.as_shown }}` in its template.

    A field that comes back as it was shown takes today's value, so `changed_data` holds only the user's own
    changes. A post that does not say what was shown, as from release 0.1.0, means every field.
    """

    # A choice, and the fields that only mean something under it.
    together: ClassVar[Sequence[Sequence[str]]] = ()

    def as_shown(self) -> SafeString:
        signed = signing.Signer(salt=SHOWN).sign_object(self._stored(), compress=True)
        return format_html('<input type="hidden" name="{}" value="{}">', SHOWN, signed)

    def full_clean(self) -> None:
        try:
            shown = signing.Signer(salt=SHOWN).unsign_object(self.data.get(SHOWN, ""))
        except signing.BadSignature:
            pass
        else:
            self.data = self._brought_up_to_date(shown)
        super().full_clean()

    def _stored(self) -> Values:
        return {name: _as_posted(self[name].initial) for name in self.fields}

    def _brought_up_to_date(self, shown: Values) -> QueryDict:
        assert isinstance(self.data, QueryDict)
        data, stored = self.data.copy(), self._stored()
        del data[SHOWN]
        before = {name: set(shown.get(name, stored[name])) for name in stored}
        # A field that the page did not have is left as it is.
        sent = {name: set(data.getlist(name)) - {""} if name in shown else before[name] for name in stored}
        changed = {name for name in stored if sent[name] != before[name]}
        # Where a colleague has made another choice, half of each would be what neither wanted.
        contested = [
            group
            for group in self.together
            if changed.intersection(group)
            and group[0] in stored
            and set(stored[group[0]]) != before[group[0]]
        ]
        for name in stored.keys() - {name for group in contested for name in group}:
            if isinstance(self.fields[name], forms.MultipleChoiceField):
                ticked, unticked = sent[name] - before[name], before[name] - sent[name]
                data.setlist(name, sorted((set(stored[name]) | ticked) - unticked))
            elif name not in changed:
                data.setlist(name, stored[name] or [""])
        return data


def _as_posted(value: Any) -> list[str]:
    if isinstance(value, bool):
        return ["on"] if value else []
    return [str(one) for one in (value if isinstance(value, list) else [value]) if one not in (None, "")]
