"""The log's entries and what each does to a table.

Every change to a table goes through `advance`, live or in a replay, so the two cannot differ. Nothing here
chooses anything: an entry holds whatever a child, a bot or the learner decided.

    ["round", deck, level, facts for each seat]   deal the next round; a Times deck adds each seat's tables
    ["counting", seat, fact]                      open a Counting sheep question
    ["play"]                                      Counting sheep is over
    ["move", move]                                the seat to move makes it
    ["ask", move, seat]                           another seat's sum waits for that child's answer
    ["ask", move, seat, fact]                     the same, asked in another form
    ["lamb", move]                                a child's sum waits for the lamb's value, or the product
    ["wrong", fact, given]                        a child lays a wrong sum
    ["hint", move]                                one more step of the hint
    ["answer", n]  ["show"]  ["back"]             at a pending question
    ["answer", n, seat]  ["show", seat]           the same, where people share the table
    ["answer", n, seat, other, fact]              a child names their product, which is then asked of another
    ["count", [owner, step, ...], ...]            the hand that each child counts, and the steps asked
    ["end"]                                       the game is over
    ["away", seat]  ["here", seat]                a bot stands in for a person, or they are there
    ["scored", seat, ...]                         a shared round is over, and does not count for these seats
    ["ready", seat]                               that person has gone on from the round's result
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from practice.activities.sheepless.machine.hand_count import Count
from practice.activities.sheepless.machine.hints import HELP_AT_STEP, sums_in_hand
from practice.activities.sheepless.machine.laying import WrongSum
from practice.activities.sheepless.machine.settings import TableSettings
from practice.activities.sheepless.machine.state import (
    ROOM_OF_A_QUESTION,
    ROOM_OF_A_TURN,
    Pending,
    Phase,
    Table,
    Turn,
)
from practice.activities.sheepless.machine.steps import Step, ask_step, deal_step, move_step
from practice.bots import fact_of
from practice.games.sheepless import Deck, Draw, Move, Product, Sum, apply, deal, parse_deal, parse_move
from practice.learning.facts import Fact
from practice.learning.tries import Help, Source, Try
from practice.playing.outcome import Entry
from practice.playing.question import Question


@dataclass(frozen=True, slots=True)
class Effect:
    table: Table
    tried: tuple[int, Try] | None = None
    missed: tuple[int, Fact] | None = None
    step: Step | None = None


def replay(settings: TableSettings, seed: int | str, log: Iterable[Entry]) -> Table:
    """The table that this log leads to. Raises ValueError for a log that does not fit."""
    entries = iter(log)
    table = first_table(settings, seed, next(entries, []))
    for entry in entries:
        table = advance(table, entry).table
    return table


def first_table(settings: TableSettings, seed: int | str, entry: Entry) -> Table:
    match entry:
        case ["round", _, _, _, *_]:
            return _dealt(settings, seed, 1, entry)
    raise ValueError(f"a log cannot start with {entry!r}")


def advance(table: Table, entry: Entry) -> Effect:
    effect = _effect(table, entry)
    seat, _ = effect.tried or effect.missed or (None, None)
    if seat in table.settings.grown_ups:
        return Effect(effect.table, step=effect.step)
    return replace(effect, tried=None) if table.turn.answered and seat == table.round.turn else effect


def _effect(table: Table, entry: Entry) -> Effect:
    top = table.round.top
    match table.phase, entry:
        case Phase.TURN, ["move", text]:
            return _lay(table, parse_move(text, top))
        case _, ["answer", given, *more] if pending := _pending_of(table, more):
            return _answer(table, pending, given, more[1:])
        case Phase.TURN, ["ask", text, *asked]:
            move = _parse_sum(text, top)
            table, tried = _laid(table, move)
            return replace(_ask(table, move, *asked), tried=tried)
        case Phase.TURN, ["lamb", text]:
            return Effect(_open_lamb(table, _parse_sum(text, top)))
        case Phase.TURN, ["wrong", key, given]:
            return _wrong_sum(table, WrongSum(Fact.parse(key), given))
        case Phase.TURN, ["hint", text]:
            return _hint(table, parse_move(text, top))
        case _, ["show", *more] if pending := _pending_of(table, more):
            question, made = pending.question.show()
            table = table.with_pending(pending.seat, replace(pending, question=question))
            return Effect(table, (pending.seat, made) if made else None)
        case Phase.LAMB, ["back"] if table.pending:
            return Effect(_take_back(table, table.pending.question))
        case Phase.COUNTING, ["counting", seat, key]:
            fact = Fact.parse(key)
            return Effect(
                _open(replace(table, jumped=(*table.jumped, (seat, fact))), seat, fact, Source.COUNTING)
            )
        case Phase.COUNTING, ["play"]:
            return Effect(
                replace(table, phase=Phase.TURN, to_jump=(), jumped=()), step=deal_step(table.round)
            )
        case Phase.COUNT, ["count", *plans]:
            counts = tuple(Count(owner, tuple(steps)) for owner, *steps in plans)
            return Effect(_count_on(replace(table, counts=counts), table.settings.children))
        case Phase.ROUND_OVER, ["round", _, _, _, *_] if not table.finished:
            new = _dealt(table.settings, table.seed, table.number + 1, entry)
            return Effect(
                replace(
                    new,
                    misses=table.misses,
                    scores=table.scores,
                    questions=table.questions,
                    asked=table.asked,
                    numbers=table.numbers,
                    away=table.away,
                    room=table.room,
                )
            )
        case Phase.ROUND_OVER, ["end"] if table.finished:
            return Effect(replace(table, phase=Phase.GAME_OVER))
        case Phase.ROUND_OVER, ["scored", *_]:
            return Effect(table)
        case Phase.ROUND_OVER, ["ready", seat]:
            return Effect(replace(table, ready=(*table.ready, seat)))
        case _, ["away", seat]:
            return _go_away(table, seat)
        case _, ["here", seat]:
            return Effect(replace(table, away=tuple(other for other in table.away if other != seat)))
    raise ValueError(f"{entry!r} does not fit the {table.phase} phase")


def _pending_of(table: Table, named: list[int]) -> Pending | None:
    return table.pending_for(named[0]) if named else table.pending


def _parse_sum(text: str, top: int) -> Sum:
    move = parse_move(text, top)
    if not isinstance(move, Sum):
        raise ValueError(f"not a sum: {text!r}")
    return move


def _dealt(settings: TableSettings, seed: int | str, number: int, entry: Entry) -> Table:
    _, deck, level, to_jump, *tables = entry
    seats = len(settings.seats)
    zeros = (0,) * seats
    state = deal(
        Deck(deck),
        seats,
        f"{seed}:{number}",
        starter=(settings.people[0] + number - 1) % seats,
        night=settings.night,
        fixed=parse_deal(settings.deal) if number == 1 else None,
    )
    state = replace(state, weight_only=settings.weight_only)
    table = Table(
        settings, seed, number, state, level, Phase.COUNTING, misses=zeros, numbers=zeros, stood_in=zeros
    )
    return replace(table, room=zeros, to_jump=tuple(to_jump), tables=tuple(map(tuple, tables)))


def _add(values: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return (*values[:seat], values[seat] + more, *values[seat + 1 :])


def _room(table: Table, seat: int, more: int) -> tuple[int, ...]:
    return _add(table.room, seat, more) if table.settings.cards_first else table.room


def _next_number(table: Table, seat: int, **changes: Any) -> Table:
    return replace(table, questions=table.questions + 1, numbers=_add(table.numbers, seat, 1), **changes)


def _open(table: Table, seat: int, fact: Fact, source: Source, move: Sum | None = None) -> Table:
    table = _next_number(table, seat, room=_room(table, seat, -ROOM_OF_A_QUESTION))
    return table.with_pending(seat, Pending(seat, Question(table.numbers[seat], fact, source), move))


def _ask(table: Table, move: Sum, seat: int, form: str = "") -> Effect:
    fact = Fact.parse(form) if form else fact_of(move)
    table = replace(
        _open(table, seat, fact, Source.ASKED, move), phase=Phase.ASKED, asked=(*table.asked, seat)
    )
    return Effect(table, step=ask_step(table.round, move, fact))


def _answer(table: Table, pending: Pending, given: int, then_asked: Entry) -> Effect:
    question, made = pending.question.answer(given)
    tried = (pending.seat, made) if made else None
    if not (made and made.right):
        return Effect(table.with_pending(pending.seat, replace(pending, question=question)), tried)
    table = table.with_pending(pending.seat, None)
    if isinstance(pending.move, Product) and pending.move.stray:
        table = _take_back(table, question)
        return Effect(replace(table, turn=replace(table.turn, stray=pending.move, answered=True)), tried)
    if then_asked and isinstance(pending.move, Sum):
        return replace(_ask(table, pending.move, *then_asked), tried=tried)
    if pending.move:
        moved = _move(table, pending.move)
        assert moved.step
        # Where others are watching, the sum is shown as it was laid and not as it was asked.
        fact = moved.step.fact if table.settings.is_shared else question.fact
        return replace(moved, tried=tried, step=replace(moved.step, fact=fact))
    if table.phase is Phase.COUNT:
        table = _count_on(table, (pending.seat,), after=question.fact)
    return Effect(table, tried)


def _go_away(table: Table, seat: int) -> Effect:
    """Whatever the person was being asked is dropped unanswered."""
    pending = table.pending_for(seat)
    table = replace(table.with_pending(seat, None), away=(*table.away, seat))
    if pending and pending.move and table.phase is Phase.ASKED:
        return _move(table, pending.move)
    if table.phase in (Phase.TURN, Phase.LAMB) and seat == table.round.turn:
        return Effect(replace(table, phase=Phase.TURN, turn=Turn()))
    return Effect(_count_on(table, ()) if pending and table.phase is Phase.COUNT else table)


def _laid(table: Table, move: Move) -> tuple[Table, tuple[int, Try] | None]:
    """A person's own sum is a try."""
    seat = table.round.turn
    if seat not in table.present or not isinstance(move, Sum):
        return table, None
    table, made = _own_try(table, fact_of(move), move.result, Source.PLAYED)
    return table, (seat, made)


def _lay(table: Table, move: Move) -> Effect:
    table, tried = _laid(table, move)
    return replace(_move(table, move), tried=tried)


def _move(table: Table, move: Move) -> Effect:
    before, seat = table.round, table.round.turn
    after = apply(before, move)
    step = move_step(before, move, after, asked=table.phase is Phase.ASKED)
    phase = Phase.COUNT if after.ending else Phase.TURN
    if table.settings.seats[seat]:
        return Effect(replace(table, round=after, phase=phase), step=step)
    if table.settings.is_shared:
        table = replace(table, stood_in=_add(table.stood_in, seat, 1 if seat in table.away else -1))
    if seat in table.away:
        return Effect(replace(table, round=after, phase=phase, turn=Turn()), step=step)

    misses, missed = list(table.misses), None
    if isinstance(move, Sum):
        misses[seat] = 0
    elif isinstance(move, Draw) and (sums := sums_in_hand(before.position(seat), partial(table.knows, seat))):
        misses[seat] += 1
        hinted = table.turn.hinted
        missed = seat, fact_of(hinted if isinstance(hinted, Sum) else sums[0])
    asked = tuple(other for other in table.asked if other != seat)
    room = _room(table, seat, ROOM_OF_A_TURN)
    table = replace(
        table, round=after, phase=phase, turn=Turn(), misses=tuple(misses), asked=asked, room=room
    )
    return Effect(table, missed=missed, step=step)


def _numbered(table: Table) -> Table:
    """The table with a number for this turn's question."""
    if table.turn.question:
        return table
    seat = table.round.turn
    return _next_number(table, seat, turn=replace(table.turn, question=table.numbers[seat] + 1))


def _own_try(table: Table, fact: Fact, given: int | None, source: Source) -> tuple[Table, Try]:
    table = _numbered(table)
    turn = replace(table.turn, tries=table.turn.tries + 1)
    return replace(table, turn=turn), Try(turn.question, turn.tries, fact, given, source, turn.help)


def _wrong_sum(table: Table, wrong: WrongSum) -> Effect:
    if wrong in table.turn.errors:
        return Effect(replace(table, turn=replace(table.turn, wrong_sum=wrong)))
    table, made = _own_try(table, wrong.fact, wrong.given, Source.PLAYED)
    turn = replace(table.turn, errors=(*table.turn.errors, wrong), wrong_sum=wrong)
    return Effect(replace(table, turn=turn), (table.round.turn, made))


def _open_lamb(table: Table, move: Sum) -> Table:
    table, fact = _numbered(table), fact_of(move)
    turn = replace(table.turn, wrong_sum=None, stray=None)
    wrong = tuple(error.given for error in turn.errors if error.fact == fact)
    question = Question(turn.question, fact, _source(move), turn.tries, wrong, help=turn.help)
    return replace(table, phase=Phase.LAMB, turn=turn, pending=Pending(table.round.turn, question, move))


def _source(move: Sum) -> Source:
    return Source.LAMB if move.lamb else Source.PLAYED


def _take_back(table: Table, question: Question) -> Table:
    """The turn keeps the lamb's tries, so that any later sum in it is a retry."""
    errors = (*table.turn.errors, *(WrongSum(question.fact, given) for given in question.wrong))
    turn = replace(table.turn, tries=question.tries, errors=tuple(dict.fromkeys(errors)), help=question.help)
    return replace(table, phase=Phase.TURN, pending=None, turn=turn)


def _hint(table: Table, move: Move) -> Effect:
    step = table.turn.hint_step + 1
    most_help = max(table.turn.help, HELP_AT_STEP[step], key=HELP_AT_STEP.index)
    table = replace(
        table,
        turn=replace(table.turn, hint_step=step, hinted=move, help=most_help, wrong_sum=None, stray=None),
    )
    if HELP_AT_STEP[step] is Help.PICTURE and not table.turn.tries and isinstance(move, Sum):
        table, made = _own_try(table, fact_of(move), None, _source(move))
        return Effect(table, (table.round.turn, made))
    return Effect(table)


def _count_on(table: Table, seats: tuple[int, ...], after: Fact | None = None) -> Table:
    """Opens the next step of these seats' counts. Once nobody has a step left, it scores the round."""
    state = table.round
    for seat, count in zip(table.settings.children, table.counts, strict=True):
        facts = count.facts(state) if seat in seats else []
        if left := facts[facts.index(after) + 1 :] if after and facts else facts:
            table = _open(replace(table, counted=table.counted + 1), seat, left[0], Source.COUNT)
    if table.pending:
        return table
    return replace(table, phase=Phase.ROUND_OVER, scores=(*table.scores, state.points))
