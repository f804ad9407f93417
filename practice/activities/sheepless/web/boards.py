"""The table's markup, built from one seat's view and nothing else."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from practice.activities.sheepless.machine import CountView, Phase, Step, StepKind, TableView
from practice.activities.sheepless.machine.hand_count import count_items
from practice.activities.sheepless.web import company
from practice.activities.sheepless.web.bubbles import bubble
from practice.activities.sheepless.web.rivals import Mood, tiles
from practice.activities.sheepless.web.seat_cards import SeatCard, seat_cards
from practice.games.sheepless import SHEPHERD, WOLF, Card, Deck
from practice.learning.facts import Op
from practice.models.people import Child
from practice.playing.actions import Refusal
from practice.web.board import pieces
from practice.web.board.questions import prompt
from practice.web.faces import Face
from practice.web.languages import per_language

DOTS = 20
# Of a long hand, a question of the count shows this many cards before its own, and after it.
BEFORE, AFTER = 3, 2
# What only some boards have. A template is slow to find that a name is missing.
OPTIONAL = (
    "asks",
    "count",
    "crowned",
    "dealt",
    "handed_on",
    "held",
    "open_hands",
    "order",
    "prompt",
    "shared",
    "threat",
)


@dataclass(frozen=True)
class Counted:
    card: SafeString
    copies: int
    points: int
    total: int | None
    pending: bool


def board(
    view: TableView, child: Child | None, refusal: Refusal | None = None, faces: Mapping[int, Face] = {}
) -> dict[str, Any]:
    """The context of `sheepless/board.html`."""
    people = _taking_the_result(view, seat_cards(view, child, faces))
    rivals = people[view.seat + 1 :] + people[: view.seat]
    half = (len(rivals) + 1) // 2
    context: dict[str, Any] = dict.fromkeys(OPTIONAL, "") | {
        "view": view,
        "phase": view.phase.value,
        "people": people,
        "me": people[view.seat],
        "rivals": rivals,
        "sides": (rivals[:half], rivals[half:]),
        "moving": view.turn if view.phase in (Phase.TURN, Phase.LAMB, Phase.ASKED) else None,
        "dawn": _dawn(view.turns_left, view.night, view.round, view.rounds),
        "home": pieces.partial("parts/home_button.html"),
        "top": pieces.card(view.top, view.deck),
        "special": view.special_top and pieces.card(view.special_top, view.deck),
    }
    if view.question:
        on_cards = view.phase in (Phase.ASKED, Phase.LAMB)
        context["prompt"] = asking = prompt(view.question, view.deck if on_cards else None)
        context["say"] = asking.say
        context["can_leave"] = view.phase is Phase.LAMB
        context["asker"] = view.question.asker is not None and people[view.question.asker]
    if view.phase is Phase.ASKED:
        context["held"] = [(pieces.card(card, view.deck), n) for card, n in Counter(view.hand).items()]
    if view.round_winners:
        context["winners"] = _winners(view, people)
    if view.phase in (Phase.TURN, Phase.WAITING):
        context |= _turn(view, refusal)
    if view.count and view.phase is Phase.COUNT:
        context["count"] = tally(view.count, view.deck, people)
    if view.results:
        context |= _results(view, people)
    if view.phase is Phase.GAME_OVER and child and not faces:
        context["head_to_head"] = tiles(child, [who.bot for who in rivals if who.bot])
    if view.phase is Phase.ROUND_OVER:
        context["hands"] = [(people[one.seat], one, _cards_left(one.hand, view.deck)) for one in view.results]
    return context | company.of_board(view, people, context) if faces else context


def before_play(view: TableView, deal: Step, hand: tuple[Card, ...]) -> TableView:
    """The table as it lay after the deal, before the bots' first moves."""
    assert deal.kind is StepKind.DEAL
    scene = deal.after
    return replace(
        view,
        phase=Phase.WAITING,
        hand=hand,
        top=scene.top,
        special_top=None,
        seats=tuple(replace(player, cards=scene.sizes[player.seat]) for player in view.seats),
        turns_left=scene.turns_left,
        threat=0,
        shepherd=False,
        must_draw=False,
        question=None,
        count=None,
        results=(),
        round_winners=(),
    )


def hand(cards: tuple[Card, ...], deck: Deck, hinted: tuple[Card, ...] = ()) -> SafeString:
    # Each stack is a rendered template, so joining them is safe.
    return mark_safe("".join(_stack(card, deck, n, card in hinted) for card, n in Counter(cards).items()))


@per_language
def _stack(card: Card, deck: Deck, count: int, hinted: bool) -> SafeString:
    return pieces.partial("sheepless/stack.html", card=pieces.card(card, deck), count=count, hinted=hinted)


def tally(count: CountView, deck: Deck, people: list[SeatCard]) -> dict[str, Any]:
    """The context of `sheepless/tally.html`: the cards round the one being asked, or else all of them."""
    items = [
        Counted(pieces.card(item.card, deck), item.copies, item.points, item.total, place == count.pending)
        for place, item in enumerate(count.items)
    ]
    first, last = 0, len(items)
    if count.pending is not None:
        first, last = max(0, count.pending - BEFORE), count.pending + AFTER + 1
    rest = sum(item.copies for item in items[last:])
    return {
        "owner": people[count.owner],
        "items": items[first:last],
        "earlier": pieces.fan(first) if first else "",
        "later": pieces.fan(rest) if rest else "",
        "start": count.start,
    }


def _turn(view: TableView, refusal: Refusal | None) -> dict[str, Any]:
    hint, note = view.hint, bubble(view, refusal)
    hinted = () if hint is None or hint.card is None else hint.cards or (hint.card,)
    if view.threat:
        rule, guard = "threat", pieces.card(WOLF, view.deck)
        say = ngettext(
            "A wolf! Take %(count)d card, or send it on with a wolf.",
            "A wolf! Take %(count)d cards, or send it on with a wolf.",
            view.threat,
        ) % {"count": view.threat}
    elif view.shepherd:
        rule, guard = "guarded", pieces.card(SHEPHERD, view.deck)
        say = _("The shepherd allows only a %(top)d.") % {"top": view.top}
    else:
        rule, guard = "", None
        say = _("Your turn. The top sheep is %(top)d.") % {"top": view.top}
    return {
        "hand": hand(view.hand, view.deck, hinted),
        "bubble": note,
        "hinted": hint and hint.lay,
        "say": note.text if note else say,
        "rule": rule,
        "guard": guard,
        "threat": view.threat and pieces.fan(view.threat),
        "signs": pieces.partial("sheepless/signs.html", times=view.deck.multiplies and pieces.sign(Op.MUL)),
        "actions": pieces.partial(
            "sheepless/actions.html", offer_hint=view.offer_hint, more_hints=hint is None or hint.more
        ),
    }


def _taking_the_result(view: TableView, people: list[SeatCard]) -> list[SeatCard]:
    """A bot is glad to have come first, and sad to have come last."""
    if not view.results:
        return people
    ranked = view.seats if view.phase is Phase.GAME_OVER else view.results
    places = {one.seat: one.place for one in ranked}
    felt = {max(places.values()): Mood.SAD, 1: Mood.GLAD}
    return [replace(who, face=who.face_when(felt.get(places[who.seat]))) for who in people]


def _winners(view: TableView, people: list[SeatCard]) -> dict[str, Any]:
    """The context of `sheepless/crowning.html`. On one device everyone is looking, so nobody is "you"."""
    winners = [people[seat] for seat in view.round_winners]
    names = ", ".join(who.name for who in winners)
    mine = view.seat in view.round_winners and not view.one_device
    return {
        "faces": [who.face_when(Mood.GLAD) for who in winners],
        "say": _("You won this round!") if mine else _("%(names)s came first!") % {"names": names},
        "cheered": mine or (view.one_device and not all(who.bot for who in winners)),
    }


def _results(view: TableView, people: list[SeatCard]) -> dict[str, Any]:
    if view.phase is Phase.ROUND_OVER:
        order = [(people[result.seat], result.place, result.points) for result in view.results]
        say = (
            _("You won this round!")
            if _leads(order)
            else _("Round %(round)d is over.") % {"round": view.round}
        )
    else:
        order = [(people[player.seat], player.place, player.total) for player in view.ranking]
        say = _("You win!") if _leads(order) else _("Well played!")
    return {"order": order, "say": say, "won": _leads(order)}


def _cards_left(cards: tuple[Card, ...], deck: Deck) -> list[tuple[list[SafeString], SafeString | None]]:
    """The cards that count together, with their points unless the card's own number says them."""
    return [
        (
            [pieces.card(item.card, deck)] * item.copies,
            None if item.points == item.card else pieces.points(item.points),
        )
        for item in count_items(cards, deck)
    ]


def _leads(order: list[tuple[SeatCard, int, int]]) -> bool:
    return any(who.me and place == 1 for who, place, _points in order)


@per_language
def _dawn(turns_left: int, night: int, number: int, rounds: int) -> SafeString:
    def point(share: float) -> tuple[int, int]:
        return round(34 + 290 * share), round(92 - 248 * share * (1 - share))

    gone = 1 - turns_left / night
    dots = tuple(
        (*point(dot / DOTS), dot / DOTS > gone) for dot in range(DOTS) if abs(dot / DOTS - gone) > 0.07
    )
    x, y = point(gone)
    return pieces.partial(
        "sheepless/dawn.html",
        dots=dots,
        x=x - 34,
        y=y - 34,
        turns_left=turns_left,
        number=number,
        rounds=range(1, rounds + 1),
    )
