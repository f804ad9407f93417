"""Running a play: a person's action, then the bots and the next question, until a person is needed again."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial
from random import Random

from practice.activities.sheepless.machine.asking import (
    COUNTING_FACTS,
    MOST_COUNTING_FACTS,
    ask_sum,
    count_for,
    laid_for_balance,
    to_review,
)
from practice.activities.sheepless.machine.decks import capped, choose_deck, lowest_cap
from practice.activities.sheepless.machine.events import advance, first_table
from practice.activities.sheepless.machine.hints import HintKind, as_hinted, hinted_lay, move_to_hint
from practice.activities.sheepless.machine.laying import WrongSum, read_lay
from practice.activities.sheepless.machine.settings import TableSettings
from practice.activities.sheepless.machine.state import Phase, Table
from practice.activities.sheepless.machine.times_tables import ask_product, tables_for
from practice.bots import Need, choose_move, fact_of
from practice.games.sheepless import Deck, Move, Product, Sum
from practice.learning.choosing import next_fact
from practice.learning.facts import Fact
from practice.learning.reviewing import facts_to_review
from practice.learning.tries import Try
from practice.playing.actions import (
    Action,
    Answer,
    DrawCard,
    Here,
    Hint,
    Lay,
    Proceed,
    Refusal,
    ShowMe,
    StandIn,
    TakeBack,
)
from practice.playing.outcome import Entry, Outcome, Pupil
from practice.playing.question import is_answer


def start(
    settings: TableSettings, seed: int | str, pupils: Mapping[int, Pupil], rng: Random
) -> Outcome[Table]:
    """A new play. `pupils` has each child's seat. The seed decides the cards, and `rng` everything else."""
    entry = _round_entry(settings, pupils, None, rng)
    run = _Run(first_table(settings, seed, entry), pupils, rng)
    run.outcome.log.append(entry)
    return run.until_a_person_is_needed()


def act(table: Table, seat: int, action: Action, pupils: Mapping[int, Pupil], rng: Random) -> Outcome[Table]:
    """Never raises on an action: what cannot be done is refused."""
    if table.phase is Phase.GAME_OVER:
        return Outcome(table, Refusal.WRONG_PHASE)
    attending = isinstance(action, Here | StandIn) and table.settings.is_shared
    if type(seat) is not int or seat not in (table.settings.people if attending else table.waiting_for):
        return Outcome(table, Refusal.NOT_YOUR_TURN)
    run = _Run(table, pupils, rng)
    if attending and isinstance(action, StandIn):
        if not run.stand_in(action.places):
            return Outcome(table, Refusal.ALREADY_SHOWN)
        return run.until_a_person_is_needed()
    entry = ["here", seat] if attending else run.read(seat, action)
    if isinstance(entry, Refusal):
        return Outcome(table, entry)
    run.enter(entry)
    return run.until_a_person_is_needed()


def _round_entry(
    settings: TableSettings, pupils: Mapping[int, Pupil], before: Table | None, rng: Random
) -> Entry:
    last = before.round.deck if before else None
    children = [pupils[seat] for seat in settings.children if seat in pupils]
    if settings.deck:
        cap = None if settings.deal else lowest_cap(pupil.learner for pupil in children)
        deck = capped(settings.deck, cap)
    elif (settings.deal and last is None) or not children:
        deck = last or Deck.CLASSIC
    else:
        deck = choose_deck([pupil.learner for pupil in children], settings.focus, last, rng)
    gentlest = min((one.strength.on(deck) for one in children), default=0)
    level = settings.level.level if settings.level else gentlest
    to_jump = [0] * len(settings.seats)
    if not (settings.just_play or settings.is_shared):
        for seat in settings.children:
            if not settings.cards_first:
                to_jump[seat] = COUNTING_FACTS.get(pupils[seat].learner.age_band, MOST_COUNTING_FACTS)
            elif before:
                to_jump[seat] = len(to_review(before, seat, pupils[seat]))
    entry: Entry = ["round", deck.value, level, to_jump]
    if deck.multiplies:
        entry += [
            tables_for(pupils[seat].learner, settings.focus, deck) if seat in pupils else list(deck.values)
            for seat in range(len(settings.seats))
        ]
    return entry


class _Run:
    """One call's work. It makes the choices, and hands each to `advance` as a log entry."""

    def __init__(self, table: Table, pupils: Mapping[int, Pupil], rng: Random) -> None:
        self.outcome = Outcome(table)
        self.settings = table.settings
        self.pupils = pupils
        self.taught: dict[int, Pupil] = {}
        self.unlearned: dict[int, list[Try]] = {}
        self.rng = rng

    @property
    def table(self) -> Table:
        return self.outcome.state

    def read(self, seat: int, action: Action) -> Entry | Refusal:
        table, pending = self.table, self.table.pending_for(seat)
        whose = [seat] if self.settings.is_shared else []
        match action:
            case Lay() if table.phase is Phase.TURN:
                return self._read_lay(action)
            case DrawCard() if table.phase is Phase.TURN:
                return ["move", "draw"]
            case Hint() if table.phase is Phase.TURN:
                position, known = table.round.position(seat), partial(table.knows, seat)
                move = table.turn.hinted or move_to_hint(position, self._need(seat), known)
                more = table.turn.hint_step < HintKind.of(move).steps
                return ["hint", str(move)] if more else Refusal.ALREADY_SHOWN
            case Answer(given) if pending:
                if not is_answer(given):
                    return Refusal.MALFORMED
                if given in pending.question.wrong:
                    return Refusal.ALREADY_TRIED
                named = table.phase is Phase.LAMB and given == pending.question.fact.answer
                return ["answer", given, *whose, *(self._asked_of(pending.move) if named else ())]
            case ShowMe() if pending:
                return Refusal.ALREADY_SHOWN if pending.question.shown else ["show", *whose]
            case TakeBack() if table.phase is Phase.LAMB:
                return ["back"]
            case Proceed() if table.phase is Phase.ROUND_OVER:
                return ["ready", seat] if whose and not self.settings.one_device else self._onward_entry()
        return Refusal.WRONG_PHASE if isinstance(action, Action) else Refusal.MALFORMED

    def _read_lay(self, lay: Lay) -> Entry | Refusal:
        lay = as_hinted(lay, hinted_lay(self.table.turn.hinted, self.table.turn.hint_step))
        meant = read_lay(lay, self.table.round, self.table.totals)
        if isinstance(meant, Refusal):
            return meant
        if isinstance(meant, WrongSum):
            return ["wrong", meant.fact.key, meant.given]
        to_name = isinstance(meant, Product) or (isinstance(meant, Sum) and meant.lamb)
        if to_name and self.table.round.turn not in self.settings.grown_ups:
            return ["lamb", str(meant)]
        if isinstance(meant, Product) and meant.stray:
            return ["wrong", fact_of(meant).key, meant.stray]
        return self._move_entry(meant)

    def stand_in(self, seats: Collection[int]) -> bool:
        """False when none of them was there."""
        leaving = [seat for seat in self.table.present if seat in seats]
        for seat in leaving:
            self.enter(["away", seat])
        return bool(leaving)

    def enter(self, entry: Entry) -> None:
        outcome, scored = self.outcome, len(self.table.scores)
        effect = advance(self.table, entry)
        outcome.state = effect.table
        outcome.log.append(entry)
        if effect.tried:
            outcome.tries.append(effect.tried)
            self.unlearned.setdefault(effect.tried[0], []).append(effect.tried[1])
        if effect.missed:
            outcome.missed.append(effect.missed)
        if effect.step:
            outcome.steps.append(effect.step)
        if len(self.table.scores) > scored:
            outcome.round_ended = True
            if self.settings.is_shared:
                outcome.sat_out = tuple(seat for seat, turns in enumerate(self.table.stood_in) if turns > 0)
                self.enter(["scored", *outcome.sat_out])
            elif self.settings.level is None:
                (seat,) = self.settings.children
                outcome.strengths[seat] = self.pupils[seat].strength.after_round(self.table.scores[-1], seat)

    def until_a_person_is_needed(self) -> Outcome[Table]:
        """A table that everyone has left waits as it is."""
        if self.settings.is_shared:  # a child who has been erased is no pupil
            self.stand_in([seat for seat in self.settings.children if seat not in self.pupils])
        while self.table.present and not self.table.waiting_for:
            table = self.table
            if table.phase is Phase.COUNTING:
                self.enter(self._counting_entry())
            elif table.phase is Phase.COUNT:
                self.enter(["count", *map(self._count_plan, self.settings.children)])
            elif table.phase is Phase.TURN:
                self.enter(self._bot_entry())
            elif table.phase is Phase.ROUND_OVER:
                self.enter(self._onward_entry())
            else:
                break
        return self.outcome

    def _onward_entry(self) -> Entry:
        if self.table.finished:
            return ["end"]
        return _round_entry(self.settings, self.pupils, self.table, self.rng)

    def _counting_entry(self) -> Entry:
        for seat in self.settings.children:
            done = [fact for other, fact in self.table.jumped if other == seat]
            if len(done) < self.table.to_jump[seat] and (fact := self._counting_fact(seat, done)):
                return ["counting", seat, fact.key]
        return ["play"]

    def _counting_fact(self, seat: int, done: list[Fact]) -> Fact | None:
        pupil, focus = self._pupil(seat), self.settings.focus
        if not self.settings.cards_first:
            return next_fact(pupil.learner, focus, pupil.day, self.rng, avoid=done)
        asked = {fact.plain for fact in done}
        return next(
            (one for one in facts_to_review(pupil.learner, focus, pupil.day) if one.plain not in asked), None
        )

    def _bot_entry(self) -> Entry:
        table, seat = self.table, self.table.round.turn
        children = [other for other in self._next_people() if other in self.settings.children]
        taught = (*self._askable(), *children)
        need = self._need(taught[0]) if self.settings.tutoring and taught else None
        seen, bot = table.round.view(seat), self.settings.seats[seat]
        move = choose_move(seen, table.level, self.rng, children=children, need=need, bot=bot)
        if type(move) is Sum and not move.lamb and self.settings.cards_first and self._askable():
            move = laid_for_balance(move, self.settings.focus, self.rng)
        return self._move_entry(move)

    def _move_entry(self, move: Move) -> Entry:
        asked = self._asked_of(move)
        return ["ask", str(move), *asked] if asked else ["move", str(move)]

    def _asked_of(self, move: Move | None) -> Entry:
        """The child who is asked this move's sum, and its form if that needs saying. Empty for nobody."""
        if isinstance(move, Sum) and not move.lamb and not (isinstance(move, Product) and move.stray):
            for child in self._askable():
                if not isinstance(move, Product):
                    if not self.settings.cards_first or child not in self.pupils:  # erased just now
                        return [child]
                    return [child, ask_sum(move, self._pupil(child), self.settings.focus, self.rng).key]
                if fact := ask_product(
                    fact_of(move), self.table.tables[child], self.settings.focus, self.rng
                ):
                    return [child, fact.key]
        return []

    def _askable(self) -> list[int]:
        """On one device only the next person is asked, so that it need not be handed to and fro."""
        people = (
            [] if self.settings.just_play else self._next_people()[: 1 if self.settings.one_device else None]
        )
        return [seat for seat in people if seat in self.settings.children and seat not in self.table.asked]

    def _next_people(self) -> list[int]:
        turn, seats = self.table.round.turn, len(self.settings.seats)
        return sorted(set(self.table.present) - {turn}, key=lambda seat: (seat - turn) % seats)

    def _count_plan(self, seat: int) -> list[int]:
        if self.settings.just_play or seat in self.table.away:
            return [seat]
        count = count_for(self.table, seat, self._pupil(seat), self._need(seat))
        return [count.owner, *count.steps]

    def _need(self, seat: int) -> Need:
        return partial(self._need_of, seat)

    def _need_of(self, seat: int, fact: Fact) -> float:
        if seat in self.settings.grown_ups:
            return 0
        return self._pupil(seat).need(fact, self.settings.focus) if self.table.knows(seat, fact) else -1

    def _pupil(self, seat: int) -> Pupil:
        """The child with this call's tries learned. That waits until now because most calls never ask."""
        pupil = self.taught.get(seat) or self.pupils[seat]
        if tries := self.unlearned.pop(seat, None):
            pupil = self.taught[seat] = replace(pupil, learner=pupil.learner.learn(tries, pupil.day))
        return pupil
