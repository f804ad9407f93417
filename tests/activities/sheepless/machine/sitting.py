"""A table to act on in tests, which checks its storage and its replay after every action."""

import json
from random import Random

from benchmarks.players import new_pupil
from practice.activities.sheepless.machine import Table, TableSettings, act, replay, start, view
from practice.bots import Pin
from practice.games.sheepless import Deck, parse_cards
from practice.learning.facts import Op
from practice.playing.actions import Answer, Lay


def through_json(value):
    return json.loads(json.dumps(value))


def lay(cards, sign=None, target=None):
    return Lay(parse_cards(cards), sign and Op(sign), target)


def told(outcome):
    """Each try as (try number, fact, answer given, source, help)."""
    return [(made.number, made.fact.key, made.given, made.source, made.help) for _, made in outcome.tries]


class Sitting:
    """By default two children and no questions, so that a test makes every move itself."""

    def __init__(self, deal="", *, pupil=None, seed=1, **settings):
        usual = {"seats": (None, None), "deck": Deck.CLASSIC, "level": Pin.WIDE_AWAKE, "just_play": True}
        self.settings = TableSettings(**usual | settings, deal=deal)
        self.pupils = {seat: pupil or new_pupil() for seat in self.settings.children}
        self.rng = Random(seed)
        self.opening = start(self.settings, seed, self.pupils, self.rng)
        self.table, self.log = self.opening.state, list(self.opening.log)

    def do(self, *actions, seat=None):
        for action in actions:
            outcome = act(
                self.table, self.table.waiting_for[0] if seat is None else seat, action, self.pupils, self.rng
            )
            if outcome.refusal:
                assert outcome.state == self.table
                assert not (outcome.log or outcome.tries or outcome.missed or outcome.steps)
            self.table = Table.from_json(through_json(outcome.state.to_json()))
            self.log += outcome.log
            assert (
                self.table == outcome.state == replay(self.settings, self.table.seed, through_json(self.log))
            )
        return outcome

    def answer(self):
        return self.do(Answer(self.table.pending.question.fact.answer))

    def answer_all(self):
        """Answers rightly until no question is left, and gives the facts."""
        facts = []
        while self.table.pending:
            facts.append(self.table.pending.question.fact)
            self.answer()
        return facts

    def view(self, seat=0):
        return view(self.table, seat)
