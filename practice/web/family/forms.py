"""Forms for adding a child and for a child's settings."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from practice.games.sheepless import Deck
from practice.models.people import AVATARS, Adult, Child
from practice.reports.families import RecordSummary
from practice.services import merging
from practice.services.children import SETTINGS
from practice.web.accounts.forms import NameField, PlainForm
from practice.web.edits import EditForm
from practice.web.family.avatars import AVATAR_NAMES
from practice.web.names import AGE_BANDS, deck_name

# Weakest first, as in practice.bots.Pin. A child stores the place in this list.
BOT_LEVELS = (
    pgettext_lazy("bot level", "Dozing (easiest)"),
    pgettext_lazy("bot level", "Sleepy"),
    pgettext_lazy("bot level", "Yawning"),
    pgettext_lazy("bot level", "Awake"),
    pgettext_lazy("bot level", "Wide awake (hardest)"),
)
HUNT_SECONDS = (90, 120, 180, 240, 300)
AUTOMATIC = ("", _("Automatic"))


@cache
def zone_choices() -> list[tuple[str, str]]:
    """Old names too: browsers still report Asia/Calcutta and Europe/Kiev."""
    zones = sorted(available_timezones() - {"Factory", "localtime"})
    return [(zone, zone.replace("_", " ")) for zone in zones]


def seconds_choices() -> list[tuple[Any, Any]]:
    timed = [(n, ngettext("%(count)d second", "%(count)d seconds", n) % {"count": n}) for n in HUNT_SECONDS]
    return [AUTOMATIC, *timed]


def switch(label: Any, help_text: Any) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def number_choice(label: Any, choices: Any, help_text: Any = "") -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label, choices=choices, help_text=help_text, coerce=int, empty_value=None, required=False
    )


class ChildForm(PlainForm):
    name = NameField(label=_("First name or nickname"), widget=forms.TextInput({"autocomplete": "off"}))
    avatar = forms.ChoiceField(
        label=_("Animal"),
        choices=[(animal, AVATAR_NAMES[animal]) for animal in AVATARS],
        widget=forms.RadioSelect,
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"), help_text=_("It decides which day an answer belongs to."), choices=zone_choices
    )


class NewChildForm(ChildForm):
    age_band = forms.ChoiceField(
        label=_("Age"),
        help_text=_("This only sets where the sums start. After that they follow your child."),
        choices=list(AGE_BANDS.items()),
        widget=forms.RadioSelect({"class": "ages"}),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.is_bound:
            self.fields["time_zone"].widget.attrs["data-browser-zone"] = True


class ChildSettingsForm(EditForm, ChildForm):
    family_name = NameField(
        label=_("Family name (optional)"), required=False, widget=forms.TextInput({"autocomplete": "off"})
    )
    language = forms.ChoiceField(
        label=_("Language"),
        required=False,
        choices=[("", _("Same as the class or the family")), *settings.LANGUAGES],
    )
    sound = switch(_("Sounds"), _("Short sounds for cards and right answers."))
    speech = switch(_("Read aloud"), _("Sums and tips are spoken, if the device has a voice."))
    just_play = switch(
        _("Just play"), _("No extra questions in the game. Reports will have fewer answers to go on.")
    )
    long_night = switch(_("Long night"), _("A round can last 100 turns each instead of 20."))
    deck = forms.ChoiceField(
        label=_("Deck"),
        help_text=_("Automatic moves on to bigger numbers when the child is ready."),
        required=False,
        choices=lambda: [AUTOMATIC, *((deck.value, deck_name(deck)) for deck in Deck)],
    )
    bot_level = number_choice(
        _("How well the bots play"), [AUTOMATIC, *enumerate(BOT_LEVELS)], _("Automatic keeps games close.")
    )
    hunt_photos = number_choice(
        _("Table size"), [AUTOMATIC, (16, _("Small: 16 photos")), (60, _("Full: 60 photos"))]
    )
    hunt_seconds = number_choice(_("Time for a hunt"), seconds_choices, _("Sum photos get twice as long."))
    hunt_timer = forms.ChoiceField(
        label=_("Timer"),
        choices=[
            (Child.Timer.SHOWN, _("Shown")),
            (Child.Timer.HIDDEN, _("Running, but hidden")),
            (Child.Timer.OFF, _("Off: no time limit")),
        ],
    )

    def __init__(self, child: Child, *args: Any) -> None:
        super().__init__(*args, initial={name: getattr(child, name) for name in SETTINGS})

    @property
    def changes(self) -> dict[str, object]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


class CoParentForm(PlainForm):
    def __init__(self, family: Iterable[Child], *args: Any) -> None:
        super().__init__(*args)
        self.family = {child.public_id: child for child in family}
        self.fields["children"] = forms.MultipleChoiceField(
            label=_("Which children?"),
            choices=[(key, child.name) for key, child in self.family.items()],
            initial=list(self.family),
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": _("Choose at least one child.")},
        )

    @property
    def chosen(self) -> list[Child]:
        return [self.family[key] for key in self.cleaned_data["children"]]


class WhichChildForm(PlainForm):
    """Nothing is chosen in advance: joining two records cannot be undone."""

    NEW = "new"

    def __init__(self, pupil: Child, candidates: Iterable[Child], *args: Any, linked: bool) -> None:
        super().__init__(*args)
        self.candidates = {child.public_id: child for child in candidates}
        added = _("Yes, but not listed here: add %(name)s to my family") % {"name": pupil.name}
        apart = _("Yes, and already linked: join nothing") if linked else added
        same = [
            (key, _("Yes, this is %(name)s") % {"name": own.name}) for key, own in self.candidates.items()
        ]
        self.fields["child"] = forms.ChoiceField(
            label=_("Is this one of your children?"),
            help_text=_("If they already play here at home, their two records become one."),
            choices=[*same, (self.NEW, apart)],
            widget=forms.RadioSelect,
        )

    @property
    def same_as(self) -> Child | None:
        return self.candidates.get(self.cleaned_data["child"])


class SameChildrenForm(PlainForm):
    """Asks, of each child in another parent's invitation, whether this parent has a record of them."""

    def __init__(self, candidates: Mapping[Child, Iterable[Child]], *args: Any) -> None:
        super().__init__(*args)
        self.shared = {f"child_{child.public_id}": child for child, own in candidates.items() if own}
        self.own = {one.public_id: one for own in candidates.values() for one in own}
        for key, child in self.shared.items():
            same = [
                (own.public_id, _("Yes, this is %(name)s") % {"name": own.home_name or own.name})
                for own in candidates[child]
            ]
            # The browser insists on an answer. A post without one joins nothing.
            self.fields[key] = forms.ChoiceField(
                label=_("Is %(name)s already in your family here?") % {"name": child.home_name or child.name},
                help_text=_("If they already play here at home, their two records become one."),
                choices=[*same, (WhichChildForm.NEW, _("No, add them to my family"))],
                widget=forms.RadioSelect({"required": True}),
                required=False,
            )

    def clean(self) -> None:
        if len(set(self.pairs.values())) < len(self.pairs):
            raise forms.ValidationError(_("One of your children was chosen twice."))

    @property
    def pairs(self) -> dict[Child, Child]:
        chosen = {child: self.cleaned_data.get(key) for key, child in self.shared.items()}
        return {child: self.own[key] for child, key in chosen.items() if key in self.own}


class TwoRecordsForm(PlainForm):
    def __init__(self, parent: Adult, records: Iterable[RecordSummary], *args: Any) -> None:
        super().__init__(*args)
        self.parent, self.family = parent, {record.child.public_id: record.child for record in records}
        self.fields["records"] = forms.MultipleChoiceField(
            label=_("Tick the two records that are the same child"),
            choices=[(key, child.name) for key, child in self.family.items()],
            widget=forms.CheckboxSelectMultiple,
            required=False,
        )

    def clean_records(self) -> list[str]:
        if len(self.chosen) != 2:
            raise forms.ValidationError(_("Tick exactly two."))
        first, second = self.chosen
        if second not in merging.candidates(self.parent, first):
            raise forms.ValidationError(
                _(
                    "These cannot be joined: they are in one class, "
                    "another parent added both, or one is a sample child."
                )
            )
        return list(self.cleaned_data["records"])

    @property
    def chosen(self) -> list[Child]:
        return [child for key, child in self.family.items() if key in self.cleaned_data["records"]]
