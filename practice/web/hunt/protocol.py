"""What the browser posts during a hunt, and what it gets back. docs/echt-schaf.md describes both."""

import json
from typing import Any

from django.template.loader import render_to_string

from practice.table.hunt.actions import Action, whole_number
from practice.table.hunt.view import View
from practice.web.hunt.names import photo_name
from practice.web.templatetags.hunt import photo

MOST_ACTIONS = 50
MOST_BYTES = 8_000


def read_batch(body: bytes) -> tuple[int, list[Action]]:
    """The first action's number, and the actions. Raises ValueError."""
    if len(body) > MOST_BYTES:
        raise ValueError("too long")
    try:
        posted = json.loads(body)
    except RecursionError as error:
        raise ValueError("nested too deeply") from error
    if not isinstance(posted, dict) or posted.keys() != {"first", "actions"}:
        raise ValueError("expected first and actions")
    if not isinstance(posted["actions"], list) or len(posted["actions"]) > MOST_ACTIONS:
        raise ValueError(f"expected a list of at most {MOST_ACTIONS} actions")
    return whole_number(posted["first"]), [Action.from_json(one) for one in posted["actions"]]


def reply(view: View) -> dict[str, Any]:
    return {
        "applied": view.applied,
        "begun": view.begun,
        "over": view.over,
        "left": view.left_ms,
        "paused": view.paused_ms,
        "gone": view.gone,
        "hand": _hand(view),
    }


def _hand(view: View) -> dict[str, Any] | None:
    if view.face:
        return {"place": view.up, "photo": photo(view.face), "say": photo_name(view.face)}
    if not view.sum:
        return None
    fact = view.sum.fact
    asked, _, result = fact.written().partition(" = ")
    hand: dict[str, Any] = {
        "place": view.up,
        "photo": render_to_string("hunt/undeveloped.html", {"asked": asked, "result": result}),
        "say": fact.written(),
        "choices": view.sum.choices,
        "wrong": view.wrong,
    }
    if view.wrong:
        context = {"fact": fact, "given": view.wrong[-1], "solved": fact.written(fact.answer)}
        hand |= {"why": render_to_string("hunt/why.html", context), "say": context["solved"]}
    return hand
