"""Running a play: a child's action, then the bots and the next question, until a child is needed again."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from random import Random

from practice.activities.sheepless.machine.decks import choose_deck
from practice.activities.sheepless.machine.events import advance, first_table
from practice.activities.sheepless.machine.hand_count import plan_count
from practice.activities.sheepless.machine.hints import HintKind, as_hinted, hinted_lay, move_to_hint
from practice.activities.sheepless.machine.laying import WrongSum, read_lay
from practice.activities.sheepless.machine.settings import TableSettings
from practice.activities.sheepless.machine.state import Phase, Table
from practice.activities.sheepless.machine.times_tables import ask_product, tables_for
from practice.bots import Need, choose_move, fact_of
from practice.games.sheepless import Deck, Product, Sum
from practice.learning.ages import AgeBand
from practice.learning.choosing import next_fact
from practice.learning.facts import Fact
from practice.learning.readiness import number_range
from practice.learning.tries import Try
from practice.playing.actions import Action, Answer, DrawCard, Hint, Lay, Proceed, Refusal, ShowMe, TakeBack
from practice.playing.outcome import Entry, Outcome, Pupil
from practice.playing.question import is_answer

COUNTING_FACTS = {AgeBand.YOUNGEST: 3, AgeBand.SIX: 4}
MOST_COUNTING_FACTS = 5


def start(
    settings: TableSettings, seed: int | str, pupils: Mapping[int, Pupil], rng: Random
) -> Outcome[Table]:
    """A new play. `pupils` has each child's seat. The seed decides the cards, and `rng` everything else."""
    entry = _round_entry(settings, pupils, None, rng)
    run = _Run(first_table(settings, seed, entry), pupils, rng)
    run.outcome.log.append(entry)
    return run.until_a_child_is_needed()


def act(table: Table, seat: int, action: Action, pupils: Mapping[int, Pupil], rng: Random) -> Outcome[Table]:
    """Never raises on an action: what cannot be done is refused."""
    if table.phase is Phase.GAME_OVER:
        return Outcome(table, Refusal.WRONG_PHASE)
    if type(seat) is not int or seat not in table.waiting_for:
        return Outcome(table, Refusal.NOT_YOUR_TURN)
    run = _Run(table, pupils, rng)
    entry = run.read(seat, action)
    if isinstance(entry, Refusal):
        return Outcome(table, entry)
    run.enter(entry)
    return run.until_a_child_is_needed()


def _round_entry(
    settings: TableSettings, pupils: Mapping[int, Pupil], last: Deck | None, rng: Random
) -> Entry:
    children = [pupils[seat] for seat in settings.children]
    if settings.deck:
        deck = settings.deck
    elif settings.deal and last is None:
        deck = Deck.CLASSIC
    else:
        deck = choose_deck([pupil.learner for pupil in children], settings.focus, last, rng)
    level = settings.level.level if settings.level else min(pupil.strength.level for pupil in children)
    to_jump = [0] * len(settings.seats)
    if not settings.just_play:
        for seat in settings.children:
            to_jump[seat] = COUNTING_FACTS.get(pupils[seat].learner.age_band, MOST_COUNTING_FACTS)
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
        table, pending = self.table, self.table.pending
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
                return Refusal.ALREADY_TRIED if given in pending.question.wrong else ["answer", given]
            case ShowMe() if pending:
                return Refusal.ALREADY_SHOWN if pending.question.shown else ["show"]
            case TakeBack() if table.phase is Phase.LAMB:
                return ["back"]
            case Proceed() if table.finished:
                return ["end"]
            case Proceed() if table.phase is Phase.ROUND_OVER:
                return _round_entry(self.settings, self.pupils, table.round.deck, self.rng)
        return Refusal.WRONG_PHASE if isinstance(action, Action) else Refusal.MALFORMED

    def _read_lay(self, lay: Lay) -> Entry | Refusal:
        lay = as_hinted(lay, hinted_lay(self.table.turn.hinted, self.table.turn.hint_step))
        meant = read_lay(lay, self.table.round, self.table.totals)
        if isinstance(meant, Refusal):
            return meant
        if isinstance(meant, WrongSum):
            return ["wrong", meant.fact.key, meant.given]
        to_name = isinstance(meant, Product) or (isinstance(meant, Sum) and meant.lamb)
        return ["lamb" if to_name else "move", str(meant)]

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
            self._follow_result()

    def until_a_child_is_needed(self) -> Outcome[Table]:
        while not self.table.pending:
            table = self.table
            if table.phase is Phase.COUNTING:
                self.enter(self._counting_entry())
            elif table.phase is Phase.COUNT:
                self.enter(["count", *map(self._count_plan, self.settings.children)])
            elif table.phase is Phase.TURN and self.settings.seats[table.round.turn]:
                self.enter(self._bot_entry())
            else:
                break
        return self.outcome

    def _counting_entry(self) -> Entry:
        for seat in self.settings.children:
            done = [fact for other, fact in self.table.jumped if other == seat]
            if len(done) < self.table.to_jump[seat]:
                pupil = self._pupil(seat)
                fact = next_fact(pupil.learner, self.settings.focus, pupil.day, self.rng, avoid=done)
                return ["counting", seat, fact.key]
        return ["play"]

    def _bot_entry(self) -> Entry:
        table, settings, seat = self.table, self.settings, self.table.round.turn
        children = sorted(settings.children, key=lambda child: (child - seat) % len(settings.seats))
        askable = [] if settings.just_play else [child for child in children if child not in table.asked]
        need = self._need((askable or children)[0]) if settings.tutoring else None
        seen, bot = table.round.view(seat), settings.seats[seat]
        move = choose_move(seen, table.level, self.rng, children=children, need=need, bot=bot)
        if isinstance(move, Sum) and not move.lamb:
            for child in askable:
                if not isinstance(move, Product):
                    return ["ask", str(move), child]
                if fact := ask_product(fact_of(move), table.tables[child], settings.focus, self.rng):
                    return ["ask", str(move), child, fact.key]
        return ["move", str(move)]

    def _count_plan(self, seat: int) -> list[int]:
        if self.settings.just_play:
            return [seat]
        bots = [other for other, bot in enumerate(self.settings.seats) if bot]
        limit = number_range(self._pupil(seat).learner)
        count = plan_count(self.table.round, seat, bots, limit, self._need(seat))
        return [count.owner, *count.steps]

    def _follow_result(self) -> None:
        """A result says something only about the child whose level the bots played at."""
        if self.settings.level is None and any(self.settings.seats):
            seat = min(self.settings.children, key=lambda child: self.pupils[child].strength.level)
            self.outcome.strengths[seat] = self.pupils[seat].strength.after_round(self.table.scores[-1], seat)

    def _need(self, seat: int) -> Need:
        return partial(self._need_of, seat)

    def _need_of(self, seat: int, fact: Fact) -> float:
        return self._pupil(seat).need(fact, self.settings.focus) if self.table.knows(seat, fact) else -1

    def _pupil(self, seat: int) -> Pupil:
        """The child with this call's tries learned. That waits until now because most calls never ask."""
        pupil = self.taught.get(seat) or self.pupils[seat]
        if tries := self.unlearned.pop(seat, None):
            pupil = self.taught[seat] = replace(pupil, learner=pupil.learner.learn(tries, pupil.day))
        return pupil
