"""The log's entries and what each does to a table.

Every change to a table goes through `advance`, live or in a replay, so the two cannot differ. Nothing here
chooses anything: an entry holds whatever a child, a bot or the learner decided.

    ["round", deck, level, facts for each seat]   deal the next round; a Times deck adds each seat's tables
    ["counting", seat, fact]                      open a Counting sheep question
    ["play"]                                      Counting sheep is over
    ["move", move]                                the seat to move makes it
    ["ask", move, seat]                           a bot's sum waits for that child's answer
    ["ask", move, seat, fact]                     the same, asked in another form
    ["lamb", move]                                a child's sum waits for the lamb's value, or the product
    ["wrong", fact, given]                        a child lays a wrong sum
    ["hint", move]                                one more step of the hint
    ["answer", n]  ["show"]  ["back"]             at a pending question
    ["count", [owner, step, ...], ...]            the hand that each child counts, and the steps asked
    ["end"]                                       the game is over
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from practice.activities.sheepless.machine.hand_count import Count, count_items, step_fact
from practice.activities.sheepless.machine.hints import HELP_AT_STEP, sums_in_hand
from practice.activities.sheepless.machine.laying import WrongSum
from practice.activities.sheepless.machine.settings import TableSettings
from practice.activities.sheepless.machine.state import Pending, Phase, Table, Turn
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
    return replace(effect, tried=None) if table.turn.answered else effect


def _effect(table: Table, entry: Entry) -> Effect:
    top, pending = table.round.top, table.pending
    match table.phase, entry:
        case Phase.TURN, ["move", text]:
            return _lay(table, parse_move(text, top))
        case _, ["answer", given] if pending:
            return _answer(table, pending, given)
        case Phase.TURN, ["ask", text, seat, *form]:
            move = _parse_sum(text, top)
            fact = Fact.parse(form[0]) if form else fact_of(move)
            table = _open(table, seat, fact, Source.ASKED, move)
            table = replace(table, phase=Phase.ASKED, asked=(*table.asked, seat))
            return Effect(table, step=ask_step(table.round, move, fact))
        case Phase.TURN, ["lamb", text]:
            return Effect(_open_lamb(table, _parse_sum(text, top)))
        case Phase.TURN, ["wrong", key, given]:
            return _wrong_sum(table, WrongSum(Fact.parse(key), given))
        case Phase.TURN, ["hint", text]:
            return _hint(table, parse_move(text, top))
        case _, ["show"] if pending:
            question, made = pending.question.show()
            table = replace(table, pending=replace(pending, question=question))
            return Effect(table, (pending.seat, made) if made else None)
        case Phase.LAMB, ["back"] if pending:
            return Effect(_take_back(table, pending.question))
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
            return Effect(_count_on(replace(table, counts=counts)))
        case Phase.ROUND_OVER, ["round", _, _, _, *_] if not table.finished:
            new = _dealt(table.settings, table.seed, table.number + 1, entry)
            return Effect(
                replace(
                    new,
                    misses=table.misses,
                    scores=table.scores,
                    questions=table.questions,
                    asked=table.asked,
                )
            )
        case Phase.ROUND_OVER, ["end"] if table.finished:
            return Effect(replace(table, phase=Phase.GAME_OVER))
    raise ValueError(f"{entry!r} does not fit the {table.phase} phase")


def _parse_sum(text: str, top: int) -> Sum:
    move = parse_move(text, top)
    if not isinstance(move, Sum):
        raise ValueError(f"not a sum: {text!r}")
    return move


def _dealt(settings: TableSettings, seed: int | str, number: int, entry: Entry) -> Table:
    _, deck, level, to_jump, *tables = entry
    seats = len(settings.seats)
    state = deal(
        Deck(deck),
        seats,
        f"{seed}:{number}",
        starter=(settings.children[0] + number - 1) % seats,
        night=settings.night,
        fixed=parse_deal(settings.deal) if number == 1 else None,
    )
    state = replace(state, weight_only=settings.weight_only)
    table = Table(settings, seed, number, state, level, Phase.COUNTING, misses=(0,) * seats)
    return replace(table, to_jump=tuple(to_jump), tables=tuple(map(tuple, tables)))


def _open(table: Table, seat: int, fact: Fact, source: Source, move: Sum | None = None) -> Table:
    number = table.questions + 1
    return replace(table, questions=number, pending=Pending(seat, Question(number, fact, source), move))


def _answer(table: Table, pending: Pending, given: int) -> Effect:
    question, made = pending.question.answer(given)
    tried = (pending.seat, made) if made else None
    if not (made and made.right):
        return Effect(replace(table, pending=replace(pending, question=question)), tried)
    table = replace(table, pending=None)
    if isinstance(pending.move, Product) and pending.move.stray:
        table = _take_back(table, question)
        return Effect(replace(table, turn=replace(table.turn, stray=pending.move, answered=True)), tried)
    if pending.move:
        moved = _move(table, pending.move)
        assert moved.step
        return replace(moved, tried=tried, step=replace(moved.step, fact=question.fact))
    return Effect(_count_on(table) if table.phase is Phase.COUNT else table, tried)


def _lay(table: Table, move: Move) -> Effect:
    seat = table.round.turn
    if table.settings.seats[seat] or not isinstance(move, Sum):
        return _move(table, move)
    table, made = _own_try(table, fact_of(move), move.result, Source.PLAYED)
    return replace(_move(table, move), tried=(seat, made))


def _move(table: Table, move: Move) -> Effect:
    before, seat = table.round, table.round.turn
    after = apply(before, move)
    step = move_step(before, move, after, asked=table.phase is Phase.ASKED)
    phase = Phase.COUNT if after.ending else Phase.TURN
    if table.settings.seats[seat]:
        return Effect(replace(table, round=after, phase=phase), step=step)

    misses, missed = list(table.misses), None
    if isinstance(move, Sum):
        misses[seat] = 0
    elif isinstance(move, Draw) and (sums := sums_in_hand(before.position(seat), partial(table.knows, seat))):
        misses[seat] += 1
        hinted = table.turn.hinted
        missed = seat, fact_of(hinted if isinstance(hinted, Sum) else sums[0])
    asked = tuple(other for other in table.asked if other != seat)
    table = replace(table, round=after, phase=phase, turn=Turn(), misses=tuple(misses), asked=asked)
    return Effect(table, missed=missed, step=step)


def _numbered(table: Table) -> Table:
    """The table with a number for this turn's question."""
    if table.turn.question:
        return table
    number = table.questions + 1
    return replace(table, questions=number, turn=replace(table.turn, question=number))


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


def _count_on(table: Table) -> Table:
    """Opens the count's next step or, after the last, scores the round."""
    state = table.round
    steps = [
        (seat, count.owner, step)
        for seat, count in zip(table.settings.children, table.counts, strict=True)
        for step in count.steps
    ]
    if table.counted == len(steps):
        return replace(table, phase=Phase.ROUND_OVER, scores=(*table.scores, state.points))
    seat, owner, step = steps[table.counted]
    fact = step_fact(count_items(state.hands[owner], state.deck), step)
    return _open(replace(table, counted=table.counted + 1), seat, fact, Source.COUNT)
