"""The speech bubble on a turn: a refusal, a wrong sum or a hint. A picture says what its words say."""

from dataclasses import dataclass, field

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from practice.activities.sheepless.machine import HintKind, HintView, TableView
from practice.activities.sheepless.web.rule_pictures import goes_by_value_too, has_gold
from practice.games.sheepless import BLACK_SHEEP, LAMB, SHEPHERD, WOLF, Card, Deck, Product, last_digit_sheep
from practice.learning.facts import Fact, Op
from practice.playing.actions import Refusal
from practice.web import notation
from practice.web.board import pieces
from practice.web.board.questions import said


@dataclass(frozen=True)
class Bubble:
    kind: str
    text: str
    pieces: list[SafeString] = field(default_factory=list)
    fact: Fact | None = None
    given: int | None = None
    keeps_picks: bool = False  # the card picked was fine, and needs a second one

    @property
    def written(self) -> str:
        return notation.local(self.fact.written(self.fact.answer)) if self.fact else ""


def bubble(view: TableView, refusal: Refusal | None) -> Bubble | None:
    if refusal and (refused := _refused(view, refusal)):
        return refused
    if view.wrong_sum:
        fact = view.wrong_sum.fact
        return Bubble("wrong", _("Not quite. %(sum)s") % {"sum": said(fact)}, [], fact, view.wrong_sum.given)
    if isinstance(view.stray, Product):
        return _stray(view.stray, view.deck)
    return _hinted(view, view.hint) if view.hint else None


def _stray(laid: Product, deck: Deck) -> Bubble:
    sheep = last_digit_sheep(laid.result)
    parts = {"product": laid.result, "digit": laid.result % 10, "sheep": sheep}
    text = _("%(product)d is right! It ends in %(digit)d, so it needs the %(sheep)d.") % parts
    return Bubble(
        "hint", text, [pieces.product(laid.result), pieces.icon("i-next"), pieces.card(sheep, deck)]
    )


def _refused(view: TableView, refusal: Refusal) -> Bubble | None:
    def card(which: Card) -> SafeString:
        return pieces.card(which, view.deck)

    def refused(text: str, *shown: SafeString, keeps_picks: bool = False) -> Bubble:
        return Bubble("refused", text, list(shown), keeps_picks=keeps_picks)

    top, arrow, no, slot = card(view.top), pieces.icon("i-next"), pieces.icon("i-no"), pieces.slot()
    match refusal:
        case Refusal.NOT_A_MATCH:
            text = _("One card must be a %(top)d. A sum needs two.") % {"top": view.top}
            return refused(text, *_empty_sum(view), keeps_picks=True)
        case Refusal.WOLF_NEEDS_SHEEP:
            return refused(_("The wolf needs a sheep."), card(WOLF), slot, keeps_picks=True)
        case Refusal.NEEDS_SECOND_CARD:
            return refused(_("The black sheep needs a sheep."), card(BLACK_SHEEP), slot, keeps_picks=True)
        case Refusal.WOLF_MUST_BE_ANSWERED:
            return refused(_("Only a wolf stops a wolf."), card(WOLF), arrow, pieces.fan(view.threat))
        case Refusal.SHEPHERD_ALLOWS_ONLY_MATCH:
            text = _("The shepherd allows only a %(top)d.") % {"top": view.top}
            return refused(text, card(SHEPHERD), arrow, top)
        case Refusal.SHEPHERD_GOES_ALONE:
            return refused(_("The shepherd goes alone."), card(SHEPHERD), no, slot)
        case Refusal.NO_SEAT_HOLDS_THAT_MANY | Refusal.WRONG_TARGET:
            sizes = sorted({player.cards for player in view.seats if player.seat != view.seat})
            return refused(_no_seat_fits(view), card(BLACK_SHEEP), arrow, *map(pieces.fan, sizes[:3]))
        case Refusal.OUTSIDE_DECK:
            return refused(_("No sheep has that answer."), *_range(view.deck))
        case Refusal.NO_LAMB_FITS:
            return refused(_("No lamb fits there."), card(LAMB), pieces.sign("="), *_range(view.deck))
        case Refusal.TWO_LAMBS:
            return refused(_("One lamb at a time."), card(LAMB), no, card(LAMB))
        case Refusal.TWO_SPECIALS:
            return refused(_("One picture card at a time."), card(WOLF), no, card(LAMB))
        case Refusal.NO_CARDS | Refusal.TOO_MANY_CARDS | Refusal.NOT_IN_HAND:
            return refused(_("Tap one or two of your cards."), pieces.icon("pointer"), slot, slot)
    return None


def _no_seat_fits(view: TableView) -> str:
    if goes_by_value_too(view.deck, view.weight_only):
        return _("The sheep's big or gold number must match someone's number of cards.")
    if has_gold(view.deck):
        return _("The sheep's gold number must match someone's number of cards.")
    return _("The sheep must match someone's number of cards.")


def _empty_sum(view: TableView) -> list[SafeString]:
    sign, *others = (pieces.sign(Op(op)) for op in view.deck.makeup.operations)
    signs = pieces.partial("board/pieces/either.html", one=sign, other=others[0]) if others else sign
    return [pieces.card(view.top, view.deck), signs, pieces.slot(), pieces.sign("="), pieces.slot()]


def _range(deck: Deck) -> list[SafeString]:
    return [pieces.card(deck.values[0], deck), pieces.icon("i-next"), pieces.card(deck.highest, deck)]


def _hinted(view: TableView, hint: HintView) -> Bubble:
    top, slot, equals = pieces.card(view.top, view.deck), pieces.slot(), pieces.sign("=")
    if hint.fact:
        return Bubble("hint", said(hint.fact), fact=hint.fact)
    if hint.card is not None:
        shown = [pieces.icon("pointer"), pieces.card(hint.card, view.deck)]
        return Bubble("hint", _("Start with this card."), shown)
    match hint.kind:
        case HintKind.SUM:
            return Bubble("hint", _("You have a sum!"), _empty_sum(view))
        case HintKind.MATCH:
            return Bubble("hint", _("You have a match!"), [top, equals, slot])
        case HintKind.OTHER:
            return Bubble("hint", _("You can play a picture card!"), [pieces.icon("star"), slot])
        case HintKind.DRAW:
            return Bubble("hint", _("Take a card."), [pieces.icon("pointer"), pieces.icon("card-back")])
