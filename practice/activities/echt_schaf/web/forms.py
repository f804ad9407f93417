"""The menu's one form. Each of its buttons starts something."""

from django import forms

from practice.activities.echt_schaf.machine.settings import SECONDS
from practice.games.echt_schaf import TABLES
from practice.learning.skills import Skill
from practice.models.hunts import TOURNAMENT_LENGTHS
from practice.models.people import Child

# A guest's choices of timer, as the two settings that an adult would make.
PACES: dict[str, tuple[int | None, Child.Timer]] = {
    "usual": (None, Child.Timer.SHOWN),
    "slow": (SECONDS * 2, Child.Timer.SHOWN),
    "off": (None, Child.Timer.OFF),
}


class StartForm(forms.Form):
    sums = forms.ChoiceField(choices=[(slug, slug) for slug in ("adaptive", *Skill)], required=False)
    length = forms.TypedChoiceField(
        choices=[(n, n) for n in TOURNAMENT_LENGTHS], coerce=int, empty_value=None, required=False
    )
    tournament_sums = forms.BooleanField(required=False)
    photos = forms.TypedChoiceField(
        choices=[(n, n) for n in TABLES], coerce=int, empty_value=None, required=False
    )
    pace = forms.ChoiceField(choices=[(name, name) for name in PACES], required=False)
