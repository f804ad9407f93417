"""The games that several people can play, and what the host chooses for one."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict

from practice import registry
from practice.bots import Bot
from practice.games.sheepless import Deck
from practice.playing.activity import Activity
from practice.web.board import pieces
from practice.web.names import DECKS

MOST_PLAYERS = 6
MOST_BOTS = MOST_PLAYERS - 2
ROUNDS = (1, 2, 4)
TOURNAMENTS = range(2, 6)
USUAL = {"deck": "", "rounds": 2, "bots": 0, "tournament": 0, "open_hands": False}


def games() -> list[Activity[Any]]:
    return [activity for activity in registry.every() if activity.players[-1] > 1]


def game_called(key: str) -> Activity[Any] | None:
    return next((game for game in games() if game.key == key), None)


def _one_of(numbers: list[int]) -> forms.Field:
    return forms.TypedChoiceField(coerce=int, choices=[(n, n) for n in numbers], required=False)


class TableChoicesForm(forms.Form):
    deck = forms.ChoiceField(choices=[(deck.value, deck.value) for deck in Deck], required=False)
    rounds = _one_of(list(ROUNDS))
    bots = _one_of(list(range(MOST_BOTS + 1)))
    tournament = _one_of([0, *TOURNAMENTS])
    open_hands = forms.BooleanField(required=False)


def read(data: QueryDict, game: Activity[Any], *, one_device: bool) -> dict[str, Any] | None:
    """What was chosen of all that the game offers, or None if a value is not on offer."""
    form = TableChoicesForm(data)
    if not form.is_valid():
        return None
    offers = game.offers if one_device else game.offers - {"open_hands"}
    return {name: value for name, value in form.cleaned_data.items() if value and name in offers}


def rows(chosen: Mapping[str, Any], offered: list[Activity[Any]]) -> dict[str, Any]:
    """What `together/choices.html` draws. Each row names the games that it belongs to."""
    return {
        "chosen": USUAL | dict(chosen),
        "for": {name: " ".join(game.key for game in offered if name in game.offers) for name in USUAL},
        "decks": [(deck.value, DECKS[deck], pieces.deck_sample(deck)) for deck in Deck if not deck.table],
        "rounds": ROUNDS,
        "bots": [bot.value for bot in Bot][:MOST_BOTS],
        "tournaments": TOURNAMENTS,
    }
