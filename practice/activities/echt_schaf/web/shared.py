"""The pages of a hunt that several people play: the race, the turns on one device, and everyone's shows."""

from dataclasses import dataclass, replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_POST, require_safe

from practice.activities.echt_schaf import hunts, shared_hunts
from practice.activities.echt_schaf.machine import Do, HuntAction, HuntSettings, HuntView, Together
from practice.activities.echt_schaf.web import protocol
from practice.activities.echt_schaf.web.seats import for_seats, goal_of
from practice.games.echt_schaf import Row, longest_run
from practice.models.plays import Play, Seat
from practice.web.child.players import may_start_a_play
from practice.web.faces import Face, face_at


@dataclass(frozen=True)
class Scorer:
    """One player at the Photo Show."""

    place: int
    face: Face
    rows: tuple[Row, ...] | None  # None until they have had their turn
    before: int  # their total in the tournament's earlier hunts
    seen: bool = False  # their show has run already
    wins: bool = False

    @property
    def played(self) -> bool:
        return self.rows is not None

    @property
    def score(self) -> int:
        return longest_run(self.rows or ())

    @property
    def total(self) -> int:
        return self.before + self.score

    @property
    def pile_id(self) -> str:
        return f"pile-{self.place}"


def page(request: HttpRequest, seats: list[Seat]) -> HttpResponse:
    """The field for whoever hunts on this device now, or else the shows so far."""
    seat, play, now = seats[0], seats[0].play, timezone.now()
    view, together = hunts.act_for(seat, [], now=now), _together(play)
    hunting, turn = not view.over, _turn(view)
    if not together.race:
        here = next((one for one in seats if one.place == turn), None)
        if here:
            seat, view = here, hunts.act_for(here, [], now=now)
        # The last player's show comes first, and its button names the next seat.
        hunting = bool(here) and (view.begun or turn == 0 or request.GET.get("seat") == str(turn))
    players = [face_at(play, place) for place in range(len(together.seats))]
    context: dict[str, Any] = {"play": play, "seat": seat, "view": view, "players": players}
    context |= {"number": len(together.earlier) + 1, "length": together.length}
    if hunting or together.race:
        context |= {"me": players[seat.place], "goal": goal_of(request, seat)}
    if not hunting:
        context |= _show(play, together, view, seat) | {"next_is_here": seat.place == turn}
        return render(request, "hunt/shared_show.html", context)
    context |= {"places": range(view.places), "with_sums": together.seats[seat.place].with_sums}
    context["state"] = protocol.reply(view, play.version, pictured=seat.pictured)
    return render(request, "hunt/field.html", context)


def _together(play: Play) -> Together:
    together = HuntSettings.from_json(play.settings).together
    if together is None:
        raise Http404
    return together


def _turn(view: HuntView) -> int | None:
    return next((place for place, rows in enumerate(view.shows) if rows is None), None)


def _show(play: Play, together: Together, view: HuntView, own: Seat) -> dict[str, Any]:
    seated = {seat.place for seat in play.seating}
    scorers = [
        Scorer(place, face_at(play, place), view.shows[place], sum(line[place] for line in together.earlier))
        for place in together.shows
        if place in seated
    ]
    played = [one for one in scorers if one.played]
    next_up = next((one for one in scorers if not one.played), None)
    is_last = len(together.earlier) + 1 == together.length
    points = {one.place: one.total if is_last else one.score for one in scorers}
    best = 0 if next_up else max(points.values())
    winners = [one for one in scorers if best and points[one.place] == best]
    seen = [] if together.race else played[:-1]
    return {
        "scorers": [replace(one, seen=one in seen, wins=one in winners) for one in scorers],
        "on_top": own.place if together.race else played[-1].place if played else None,
        "next_up": next_up,
        "verdict": _verdict(winners, played, next_up, whole=is_last and together.length > 1),
        "is_called": together.race and not is_last and shared_hunts.following(play) is not None,
    }


def _verdict(winners: list[Scorer], played: list[Scorer], next_up: Scorer | None, *, whole: bool) -> str:
    if next_up:
        score = played[-1].score if played else 0
        return (
            ngettext("%(score)s in a row!", "%(score)s in a row!", score) % {"score": score} if score else ""
        )
    if not winners:
        return gettext("Have another go!")
    *others, last = (one.face.name for one in winners)
    names = {"name": last, "others": ", ".join(others)}
    if whole and others:
        return gettext("%(others)s and %(name)s win the tournament!") % names
    if whole:
        return gettext("%(name)s wins the tournament!") % names
    if others:
        return gettext("%(others)s and %(name)s have the longest row!") % names
    return gettext("%(name)s has the longest row!") % names


@require_safe
@for_seats
def race(request: HttpRequest, seats: list[Seat]) -> HttpResponse:
    """The table as it stands, for a page that has heard of a change."""
    view = hunts.act_for(seats[0], [], now=timezone.now())
    if view.race is None:
        raise Http404
    return JsonResponse(protocol.race_table(view.race, seats[0].play.version))


@require_POST
@for_seats
def pass_turn(request: HttpRequest, seats: list[Seat]) -> HttpResponse:
    """Go on without the player whose turn it is, where the device no longer holds their seat."""
    play, now = seats[0].play, timezone.now()
    turn = _turn(hunts.act_for(seats[0], [], now=now))
    one_device = not _together(play).race and request.POST.get("seat") == str(turn)
    for seat in play.seating:
        if one_device and seat.place == turn and seat not in seats:
            hunts.act_for(seat, [HuntAction(Do.STOP)], now=now)
    return redirect(play)


@require_POST
@may_start_a_play
@for_seats
def next_hunt(request: HttpRequest, seats: list[Seat]) -> HttpResponse:
    return redirect(shared_hunts.carry_on(seats[0].play, now=timezone.now()) or seats[0].play)
