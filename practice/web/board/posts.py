"""What the board's script posts."""

import re
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils import timezone

from practice.games.sheepless import parse_cards
from practice.learning.facts import Op
from practice.models.plays import Seat
from practice.playing.actions import Action, Answer, DrawCard, Hint, Lay, Proceed, ShowMe, TakeBack
from practice.playing.outcome import Outcome
from practice.services import moves

_PLAIN: dict[str, Action] = {
    "draw": DrawCard(),
    "show": ShowMe(),
    "hint": Hint(),
    "back": TakeBack(),
    "proceed": Proceed(),
}
_NUMBER = re.compile(r"[0-9]{1,9}")


@dataclass(frozen=True)
class Post:
    action: Action
    version: int
    claimed_ms: int | None


def read_post(data: QueryDict) -> Post:
    """Raises BadRequest, which Django answers with a 400. A Django form here would slow every move."""
    try:
        return Post(_action(data), number_in(data, "version"), optional_number_in(data, "ms"))
    except (KeyError, ValueError):
        raise BadRequest("malformed move") from None


def act_on(seat: Seat, data: QueryDict) -> Outcome[Any]:
    post = read_post(data)
    return moves.act(seat, post.action, version=post.version, claimed_ms=post.claimed_ms, now=timezone.now())


def _action(data: QueryDict) -> Action:
    name = data.get("action", "")
    if name == "answer":
        return Answer(number_in(data, "n"))
    if name == "lay":
        cards = data.get("cards", "")
        if len(cards) > 16:
            raise ValueError("too many cards")
        sign = Op(data.get("sign", "")) if data.get("sign") else None
        return Lay(parse_cards(cards), sign, optional_number_in(data, "target"))
    return _PLAIN[name]


def number_in(data: QueryDict, name: str) -> int:
    text = data.get(name, "")
    if not _NUMBER.fullmatch(text):
        raise BadRequest(f"{name} is not a number")
    return int(text)


def optional_number_in(data: QueryDict, name: str) -> int | None:
    return number_in(data, name) if data.get(name) else None
