"""The services and views of a hunt with one player. Unlike `solo_hunts` they need Django."""

from collections.abc import Sequence
from datetime import datetime

from django.http import HttpRequest, HttpResponseBase

from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine import HuntAction, HuntSettings, HuntView
from practice.activities.echt_schaf.web import play as views
from practice.compat.solo_hunts import Refused, SoloHunt
from practice.models.people import Child
from practice.models.plays import Play
from practice.web.actors import for_child


def load(play: Play) -> SoloHunt:
    return SoloHunt.from_json(HuntSettings.from_json(play.settings), play.seed, play.state)


def act(
    child: Child, play: Play, actions: Sequence[HuntAction], *, first: int | None = None, now: datetime
) -> HuntView:
    view = hunts.act_for(play.seat_of(child), actions, first=first, now=now)
    if view.refused:
        raise Refused(view.refused)
    return view


@for_child
def play(request: HttpRequest, child: Child, public_id: str) -> HttpResponseBase:
    return views.play(request, public_id)


@for_child
def actions(request: HttpRequest, child: Child, public_id: str) -> HttpResponseBase:
    return views.actions(request, public_id)


@for_child
def again(request: HttpRequest, child: Child, public_id: str) -> HttpResponseBase:
    return views.again(request, public_id)
