from django import forms
from django.utils.translation import gettext_lazy as _

from practice.activities.sheepless.games import Choices
from practice.activities.sheepless.machine import ROUNDS
from practice.games.sheepless import Deck
from practice.web.names import DECKS


class ChoicesForm(forms.Form):
    rounds = forms.TypedChoiceField(label=_("Rounds"), coerce=int, choices=[(n, n) for n in ROUNDS])
    bots = forms.TypedChoiceField(
        label=_("Friends to play with"), coerce=int, choices=[(n, n) for n in range(1, 6)]
    )
    deck = forms.ChoiceField(label=_("Deck"), choices=list(DECKS.items()), required=False)
    just_play = forms.BooleanField(label=_("Just play, no questions"), required=False)
    long_night = forms.BooleanField(label=_("Long night"), required=False)

    def choices(self) -> Choices:
        data = self.cleaned_data
        deck = Deck(data["deck"] or Deck.CLASSIC)
        return Choices(data["rounds"], data["bots"], deck, data["just_play"], data["long_night"])
