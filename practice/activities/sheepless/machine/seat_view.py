"""What one seat may see of a table: all that a page needs, and no secret."""

from dataclasses import dataclass, replace

from practice.activities.sheepless.machine.hand_count import CountItem, count_items
from practice.activities.sheepless.machine.hints import OFFER_AFTER, HintKind, hinted_lay
from practice.activities.sheepless.machine.laying import WrongSum
from practice.activities.sheepless.machine.state import Pending, Phase, Table
from practice.activities.sheepless.machine.steps import face_up, scene
from practice.bots import Bot, fact_of, sleepiness
from practice.games.sheepless import Card, Deck, Ending, Move, Special, Sum, legal_moves, places, without
from practice.learning.facts import Fact, Op
from practice.playing.actions import Lay
from practice.playing.question import QuestionView, question_view


@dataclass(frozen=True, slots=True)
class SeatSummary:
    seat: int
    bot: Bot | None  # None for a person
    sleepiness: int  # 0 (wide awake) to 4
    cards: int
    total: int  # points over the counted rounds
    place: int  # by that total, with ties shared
    away: bool = False  # a bot stands in for the person
    awaited: bool = False


@dataclass(frozen=True, slots=True)
class HintView:
    step: int  # from 1
    kind: HintKind
    more: bool
    card: Card | None  # from step 2
    cards: tuple[Card, ...]  # at step 3: both, in the order to tap them
    fact: Fact | None  # at step 3
    lay: Lay | None = None  # from step 2: how a sum's two cards are read


@dataclass(frozen=True, slots=True)
class CountView:
    owner: int  # another seat when the child helps a bot
    items: tuple[CountItem, ...]
    pending: int | None  # the item whose total is asked
    start: int  # the items before this one had their totals at the last question


@dataclass(frozen=True, slots=True)
class RoundResult:
    """How one seat ended the round."""

    seat: int
    hand: tuple[Card, ...]
    points: int
    place: int


@dataclass(frozen=True, slots=True)
class TableView:
    seat: int
    phase: Phase
    deck: Deck
    round: int
    rounds: int
    turns_left: int
    night: int  # the turns that a round starts with
    hand: tuple[Card, ...]  # in order
    top: int
    special_top: Special | None
    stock: int  # cards left to draw
    seats: tuple[SeatSummary, ...]
    turn: int  # the seat to move
    threat: int  # against the seat to move, as is the shepherd
    shepherd: bool
    must_draw: bool
    question: QuestionView | None
    wrong_sum: WrongSum | None
    hint: HintView | None
    offer_hint: bool
    ending: Ending | None
    went_out: int | None  # the seat that ended the round
    count: CountView | None  # during the count, and whole after it
    results: tuple[RoundResult, ...]  # once the round is counted: its finishing order
    scores: tuple[tuple[int, ...], ...]  # a row for each counted round, a column for each seat
    finished: bool  # no round is left
    winners: tuple[int, ...]  # once finished
    weight_only: bool = False  # the first edition's ruling on black sheep
    stray: Move | None = None  # a product whose cards came back, as one did not show its last digit
    laid: tuple[Card, ...] = ()  # the seat's own sum, while another child is asked it
    ready: bool = False  # the seat has gone on from the round's result, and others have not
    one_device: bool = False
    open_hands: tuple[tuple[Card, ...], ...] = ()  # for each seat, where the people agreed to show them
    round_winners: tuple[int, ...] = ()  # known before the count

    @property
    def ranking(self) -> tuple[SeatSummary, ...]:
        """The game's finishing order so far."""
        return tuple(sorted(self.seats, key=lambda player: player.place))


def view(table: Table, seat: int) -> TableView:
    state, settings = table.round, table.settings
    counted = table.phase in (Phase.ROUND_OVER, Phase.GAME_OVER)
    phase = table.phase if counted or seat in table.waiting_for else Phase.WAITING
    if table.finished and seat in table.ready:
        phase = Phase.GAME_OVER
    pending, asked = table.pending_for(seat), table.pending if table.phase is Phase.ASKED else None
    laid = asked.move.cards if asked and asked.move and seat == state.turn else ()
    awaited = table.waiting_for
    public = scene(state, asking=table.phase is Phase.ASKED)
    totals = table.totals
    placed = places(totals)
    must_draw = phase is Phase.TURN and len(legal_moves(state.position(seat))) == 1
    free_turn = phase is Phase.TURN and not (must_draw or state.threat or state.shepherd)
    return TableView(
        seat=seat,
        phase=phase,
        deck=state.deck,
        round=table.number,
        rounds=settings.rounds,
        turns_left=public.turns_left,
        night=state.night,
        hand=without(state.hands[seat], laid),
        top=public.top,
        special_top=public.special_top,
        stock=public.stock,
        seats=tuple(
            SeatSummary(
                other,
                bot,
                sleepiness(table.level) if bot else 0,
                public.sizes[other],
                totals[other],
                placed[other],
                away=other in table.away,
                awaited=other in awaited,
            )
            for other, bot in enumerate(settings.seats)
        ),
        turn=public.turn,
        threat=public.threat,
        shepherd=public.shepherd,
        must_draw=must_draw,
        question=_pending(table, pending) if pending else None,
        wrong_sum=table.turn.wrong_sum if phase is Phase.TURN else None,
        hint=_hint(table) if phase is Phase.TURN else None,
        offer_hint=free_turn and table.misses[seat] >= OFFER_AFTER and not table.turn.hint_step,
        ending=state.ending,
        went_out=(state.turn - 1) % len(settings.seats) if state.ending is Ending.OUT else None,
        count=_count(table, seat)
        if seat in settings.children and (counted or phase is Phase.COUNT)
        else None,
        results=_results(table) if counted else (),
        scores=table.scores,
        finished=table.finished,
        winners=tuple(other for other, place in enumerate(placed) if place == 1 and table.finished),
        weight_only=state.weight_only,
        stray=table.turn.stray if phase is Phase.TURN else None,
        laid=laid,
        round_winners=table.round_winners,
        ready=seat in table.ready,
        one_device=settings.one_device,
        open_hands=tuple(() if bot else hand for bot, hand in zip(settings.seats, state.hands, strict=True))
        if settings.open_hands and table.phase is not Phase.ASKED
        else (),
    )


def _pending(table: Table, pending: Pending) -> QuestionView:
    shown, move = question_view(pending.question), pending.move
    if isinstance(move, Sum):
        # The deck's range, as the fact's own would hint at the answer.
        highest = table.round.deck.highest
        shown = replace(shown, limit=highest * highest if shown.op is Op.MUL else highest)
        if table.phase is Phase.ASKED:
            return replace(shown, asker=table.round.turn, cards=face_up(move, pending.question.fact))
        return replace(shown, cards=move.cards)
    if table.phase is Phase.COUNTING:
        position = sum(seat == pending.seat for seat, _ in table.jumped)
        return replace(shown, position=position, total=table.to_jump[pending.seat])
    facts = table.counts[table.settings.children.index(pending.seat)].facts(table.round)
    return replace(shown, position=facts.index(pending.question.fact) + 1, total=len(facts))


def _count(table: Table, seat: int) -> CountView:
    child = table.settings.children.index(seat)
    count = table.counts[child]
    items = count_items(table.round.hands[count.owner], table.round.deck)
    if (asked := table.pending_for(seat)) is None:
        return CountView(count.owner, tuple(items), None, max(count.steps, default=0))
    start, pending = (0, *count.steps)[count.facts(table.round).index(asked.question.fact) :][:2]
    hidden = [replace(item, total=None) for item in items[pending:]]
    return CountView(count.owner, (*items[:pending], *hidden), pending, start)


def _hint(table: Table) -> HintView | None:
    step, move = table.turn.hint_step, table.turn.hinted
    if move is None:
        return None
    kind = HintKind.of(move)
    fact = fact_of(move) if isinstance(move, Sum) and step == kind.steps else None
    card = move.cards[0] if step >= 2 else None
    return HintView(
        step, kind, step < kind.steps, card, move.cards if fact else (), fact, hinted_lay(move, step)
    )


def _results(table: Table) -> tuple[RoundResult, ...]:
    points = table.scores[-1]
    rows = zip(table.round.hands, points, places(points), strict=True)
    return tuple(
        sorted((RoundResult(seat, *row) for seat, row in enumerate(rows)), key=lambda result: result.place)
    )
