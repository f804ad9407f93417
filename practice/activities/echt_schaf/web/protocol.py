"""What the browser posts during a hunt, and what it gets back. See docs/hunt-protocol.md."""

import json
from typing import Any

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from practice.activities.echt_schaf.machine.actions import Do, HuntAction, whole_number
from practice.activities.echt_schaf.machine.lesson import LessonPrompt
from practice.activities.echt_schaf.machine.seat_view import HuntView, RaceView
from practice.activities.echt_schaf.web.names import photo_name
from practice.activities.echt_schaf.web.templatetags.hunt import photo
from practice.web import notation

MOST_ACTIONS = 50
MOST_BYTES = 8_000


def read_batch(body: bytes) -> tuple[int, list[HuntAction]]:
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
    return whole_number(posted["first"]), [HuntAction.from_json(one) for one in posted["actions"]]


def read_left(text: str | None) -> int | None:
    """The milliseconds that the page's clock showed. Raises ValueError."""
    return None if text is None else whole_number(int(text))


def reply(view: HuntView, version: int = 0, *, pictured: bool = False) -> dict[str, Any]:
    """`version` is the play's, which only a race needs."""
    state: dict[str, Any] = {
        "applied": view.applied,
        "begun": view.begun,
        "over": view.over,
        "left": view.left_ms,
        "paused": view.paused_ms,
        "gone": view.gone,
        "hand": _hand(view, pictured),
    }
    if view.suspended:
        state["suspended"] = True
    if view.prompt:
        state["prompt"] = view.prompt.action.to_json() | {"say": _line(view, view.prompt)}
    if view.race:
        miss = view.miss and view.miss._asdict()
        state |= {"race": race_table(view.race, version), "miss": miss, "goes_back_in": view.goes_back_in}
    return state


def race_table(race: RaceView, version: int) -> dict[str, Any]:
    return {"version": version, **race._asdict(), "racers": [racer._asdict() for racer in race.racers]}


def _line(view: HuntView, prompt: LessonPrompt) -> str:
    if prompt.action.do is Do.STOP:
        return _("Now stop and see your photos.")
    if prompt.action.do is Do.TURN:
        return _("Turn another one.") if view.gone else _("Tap a photo to turn it over.")
    if prompt.same_sheep:
        return _("The same sheep as your last photo. Put it back.")
    if prompt.same_colour:
        return _("The same colour as your last photo. Put it back.")
    return _("A new sheep and a new colour. Keep it!") if view.gone else _("Keep your first photo.")


def _hand(view: HuntView, pictured: bool) -> dict[str, Any] | None:
    hand: dict[str, Any]
    if view.face:
        hand = {"place": view.up, "photo": photo(view.face), "say": photo_name(view.face)}
        if view.prompt and view.prompt.last_kept:
            pair = {"prompt": view.prompt, "face": view.face, "fits": view.prompt.action.do is Do.KEEP}
            hand["why"] = render_to_string("hunt/compare.html", pair)
        return hand
    if not view.sum:
        return None
    fact = view.sum.fact
    asked, result = notation.local(fact.written()).split(" = ")
    hand = {
        "place": view.up,
        "photo": render_to_string("hunt/undeveloped.html", {"asked": asked, "result": result}),
        "say": fact.written(),
        "choices": view.sum.choices,
        "wrong": view.wrong,
    }
    if view.wrong:
        solved = fact.written(fact.answer)
        context = {"fact": fact, "given": view.wrong[-1], "solved": notation.local(solved)}
        hand |= {"why": render_to_string("hunt/why.html", context), "say": solved}
    elif pictured:
        hand["why"] = render_to_string("hunt/why.html", {"fact": fact})
    return hand
