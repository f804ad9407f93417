from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from practice.activities.sheepless.games import Choices
from practice.activities.sheepless.machine import ROUNDS
from practice.bots import Bot
from practice.games.sheepless import Deck


class ChoicesForm(forms.Form):
    rounds = forms.TypedChoiceField(label=_("Rounds"), coerce=int, choices=[(n, n) for n in ROUNDS])
    rivals = forms.MultipleChoiceField(
        label=_("Friends to play with"), choices=[(bot, bot) for bot in Bot], required=False
    )
    bots = forms.IntegerField(min_value=1, max_value=len(Bot), required=False)  # a number in place of names
    deck = forms.ChoiceField(label=_("Deck"), choices=[(deck, deck) for deck in Deck], required=False)
    just_play = forms.BooleanField(label=_("Just play, no questions"), required=False)
    long_night = forms.BooleanField(label=_("Long night"), required=False)

    def clean(self) -> dict[str, Any]:
        if not (self.cleaned_data.get("rivals") or self.cleaned_data.get("bots")):
            raise forms.ValidationError(_("Choose at least one friend."))
        return self.cleaned_data

    def choices(self) -> Choices:
        data = self.cleaned_data
        deck = Deck(data["deck"]) if data["deck"] else None
        rivals = tuple(bot for bot in Bot if bot in data["rivals"])
        return Choices(
            rounds=data["rounds"],
            bots=len(rivals) or data["bots"],
            deck=deck or Deck.CLASSIC,
            just_play=data["just_play"],
            long_night=data["long_night"],
            rivals=rivals,
            own_deck=deck,
        )
