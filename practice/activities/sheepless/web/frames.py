"""What happened since the child's last action, as frames that the browser shows one at a time."""

from dataclasses import dataclass, field

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from practice.activities.sheepless.machine import Step, StepKind, TableView
from practice.activities.sheepless.web.rivals import Mood, is_favourite, moods
from practice.activities.sheepless.web.seat_cards import SeatCard
from practice.games.sheepless import BLACK_SHEEP, LAMB, Card, Deck, Ending, without
from practice.learning.facts import Op, Place
from practice.web import notation
from practice.web.board import pieces
from practice.web.board.questions import said


@dataclass(frozen=True)
class Frame:
    kind: str
    seat: int
    say: str
    strip: list[SafeString] = field(default_factory=list)
    laid: list[SafeString] = field(default_factory=list)  # the strip's cards, which fly in and on to a pile
    after: list[SafeString] = field(default_factory=list)  # the rest of the strip
    sizes: str = ""
    drawn: int = 0
    target: int | None = None
    top: SafeString | None = None
    special: SafeString | None = None
    hand: SafeString | None = None
    moods: str = ""  # for each seat, how a bot's face takes it, or nothing
    trace: list[str] = field(default_factory=list)  # the move in small, which stays by another's seat


def hand_after(view: TableView, later: list[Step]) -> tuple[Card, ...]:
    """Between a child's turns, only a black sheep can change their hand."""
    if any(step.seat == view.seat and step.kind is not StepKind.ASK for step in later):
        return view.hand  # a stand-in or another tab has played it since
    given = sum(step.kind is StepKind.BLACK_SHEEP and step.target == view.seat for step in later)
    return without(view.hand, [BLACK_SHEEP] * given)


def frame(step: Step, view: TableView, people: list[SeatCard], hand: SafeString | None) -> Frame:
    deck, scene = view.deck, step.after
    cards = [pieces.card(card, deck) for card in step.cards]
    target = None if step.target is None else people[step.target]
    who = people[step.seat]
    felt = moods(step, who.bot)
    before: list[SafeString] = []
    after: list[SafeString] = []
    match step.kind:
        case StepKind.SUM:
            cards = _sum(step, deck)
        case StepKind.MATCH:
            before = [pieces.card(scene.top, deck), pieces.sign("=")]
        case StepKind.DRAW:
            before = [pieces.icon("wolf" if step.forced else "i-draw"), pieces.fan(step.drawn)]
    if target:
        demand = [pieces.fan(step.threat)] if step.threat else []
        after = [pieces.icon("i-next"), target.face_when(felt[target.seat]), *demand]
    if who.bot and is_favourite(step, who.bot):
        before.insert(0, pieces.icon("i-heart"))
    return Frame(
        kind=step.kind,
        seat=step.seat,
        say=_words(step, who, target),
        strip=[who.face_when(felt.get(step.seat)), *before],
        laid=cards,
        after=after,
        sizes=",".join(map(str, scene.sizes)),
        drawn=step.drawn,
        target=step.target,
        top=pieces.card(scene.top, deck),
        special=pieces.card(scene.special_top, deck) if scene.special_top else None,
        hand=hand,
        moods=_listed(felt, people),
        trace=[] if who.me else _trace(step),
    )


def _trace(step: Step) -> list[str]:
    match step.kind:
        case StepKind.SUM if step.fact:
            return [notation.local(step.fact.plain.written(step.fact.result)).replace(" ", "\u200a")]
        case StepKind.MATCH:
            return [pieces.sign("="), str(step.after.top)]
        case StepKind.DRAW:
            return [pieces.icon("card-back"), f"+{step.drawn}"]
    return [pieces.icon(pieces.SPECIALS[card][1]) for card in step.cards if not isinstance(card, int)]


def ending(step: Step, people: list[SeatCard]) -> Frame:
    if step.ending is Ending.DAWN:
        return Frame("dawn", step.seat, _("Good morning! Time to count."), [pieces.icon("sun")])
    who = people[step.seat]
    say = _("You finished first!") if who.me else _("%(name)s finished first.") % {"name": who.name}
    felt = {other.seat: Mood.GLAD if other is who else Mood.SHOCKED for other in people}
    strip = [who.face_when(Mood.GLAD), pieces.icon("i-flag")]
    return Frame("out", step.seat, say, strip, moods=_listed(felt, people))


def _listed(felt: dict[int, Mood], people: list[SeatCard]) -> str:
    return ",".join(felt.get(who.seat, "") if who.bot else "" for who in people)


def _sum(step: Step, deck: Deck) -> list[SafeString]:
    assert step.fact
    fact = step.fact
    if not fact.additive:
        factor, last_digit = (pieces.card(card, deck) for card in step.cards)
        whole, equals = pieces.product(fact.whole, last_digit), pieces.sign("=")
        if fact.op is Op.DIV:
            return [whole, pieces.sign(fact.op), pieces.card(fact.b, deck), equals, factor]
        return [pieces.card(fact.a, deck), pieces.sign(fact.op), factor, equals, whole]
    lamb = fact.unknown if LAMB in step.cards else None

    def card(value: int, place: Place) -> SafeString:
        if place is lamb:
            return pieces.partial("board/pieces/blank.html", look="lamb", value=value)
        return pieces.card(value, deck)

    a, b, result = card(fact.a, Place.FIRST), card(fact.b, Place.SECOND), card(fact.result, Place.RESULT)
    return [a, pieces.sign(fact.op), b, pieces.sign("="), result]


def _words(step: Step, who: SeatCard, target: SeatCard | None) -> str:
    parts = {"name": who.name, "other": target.name if target else "", "count": step.drawn or step.threat}
    match step.kind:
        case StepKind.SUM if step.fact:
            own = who.me or step.asked
            return said(step.fact) if own else _("%(name)s: %(sum)s") % {**parts, "sum": said(step.fact)}
        case StepKind.MATCH if who.me:
            return _("A match!")
        case StepKind.MATCH:
            return _("%(name)s matches the %(top)d.") % {**parts, "top": step.after.top}
        case StepKind.DRAW if who.me:
            return ngettext("You take %(count)d card.", "You take %(count)d cards.", step.drawn) % parts
        case StepKind.DRAW:
            return (
                ngettext("%(name)s takes %(count)d card.", "%(name)s takes %(count)d cards.", step.drawn)
                % parts
            )
        case StepKind.WOLF:
            return _("You send a wolf!") if who.me else _("%(name)s sends a wolf!") % parts
        case StepKind.SHEPHERD:
            return _("You send the shepherd.") if who.me else _("%(name)s sends the shepherd.") % parts
    if target and target.me:
        return _("%(name)s gives you a black sheep.") % parts
    return _("%(other)s gets a black sheep.") % parts
