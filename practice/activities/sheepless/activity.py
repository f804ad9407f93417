from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from itertools import pairwise

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from practice.activities.sheepless import KEY, games, lessons, machine, shared_games, simulated
from practice.activities.sheepless.machine import ROUNDS, Phase, Table, company
from practice.bots import Strength
from practice.games.sheepless import SEATS, Special
from practice.learning.focus import Focus
from practice.models.assignments import Assignment, Goal, Progress
from practice.models.people import Child
from practice.models.plays import Play
from practice.playing.activity import Activity
from practice.playing.outcome import Outcome
from practice.services.lessons import note_met
from practice.services.sample.playing import Sitting


class SheeplessNights(Activity[Table]):
    key = area = lesson = KEY
    name = _("Sheepless Nights")
    about = _("The card game, with sums before, during and after each round.")
    why_not = _("No deck has these sums.")
    art = "moon"
    tile = "sheepless/tile.html"
    popularity = 34
    players = range(1, SEATS.stop)
    offers = frozenset({"bots", "deck", "rounds", "open_hands"})

    act = staticmethod(machine.act)
    concerns = staticmethod(company.concerns)
    deck_for = staticmethod(shared_games.deck_for)
    start_together = staticmethod(shared_games.start)
    view = staticmethod(machine.view)
    lead_in = staticmethod(lessons.lead_in)

    def serves(self, focus: Focus, goal: str) -> bool:
        return bool(machine.decks_for(focus))

    def serves_under(self, cap: int, focus: Focus) -> bool:
        return super().serves_under(cap, focus) and any(one.keeps_to(cap) for one in machine.decks_for(focus))

    def objection(self, focus: Focus) -> tuple[str, str]:
        return "activity", gettext("No deck has these sums. Choose another activity.")

    def start_assigned(self, child: Child, progress: Progress, *, now: datetime) -> Play:
        # A goal of answers ends the game with the round that meets it, so a long game does no harm.
        left = progress.left(now)
        rounds = max(length for length in ROUNDS if length <= left or progress.goal != Goal.ROUNDS)
        return games.start_assigned(
            child, assignment=progress.assignment, focus=progress.focus, rounds=rounds, now=now
        )

    def load(self, play: Play) -> Table:
        return Table.from_json(play.state)

    def keep_results(self, play: Play, outcome: Outcome[Table], *, now: datetime) -> None:
        """The strength is worked out again under the child's lock, as another game may have just moved it."""
        for seat in play.seating:
            if seat.place in outcome.strengths and seat.counts and (child := seat.child):
                strength = Strength.from_json(child.strength).after_round(
                    outcome.state.scores[-1], seat.place
                )
                child.strength = strength.to_json()
                child.save(update_fields=["strength"])

    def round_ends(self, play: Play, place: int) -> Iterable[datetime]:
        if play.is_shared:
            return [
                one.at for one in play.moves.order_by("version") if company.counts_for(one.entries, place)
            ]
        # A scored round stays on the table until a move of its own deals the next or ends the game.
        moves = pairwise(play.moves.order_by("version"))
        ends = [one.at for one, then in moves if any(entry[0] in ("round", "end") for entry in then.entries)]
        return [*ends, play.moved_at][: len(play.state["scores"])]

    def simulate(self, sitting: Sitting, assignment: Assignment | None, stops_after: int | None) -> Play:
        rounds = assignment.target if assignment else sitting.rng.choices((1, 2), (6, 1))[0]
        return simulate_game(sitting, rounds, assignment)


def simulate_game(sitting: Sitting, rounds: int, assignment: Assignment | None) -> Play:
    settings = games.settings_for(sitting.child, games.Choices(rounds=rounds))
    settings = replace(settings, focus=assignment.focus if assignment else Focus())
    play = games.start(sitting.child, settings, assignment=assignment, rng=sitting.rng, now=sitting.now)
    for card in set(Special) - set(sitting.child.introduced):
        note_met(sitting.child, card)
    return sitting.play_on(
        play,
        lambda table: None if table.phase is Phase.GAME_OVER else simulated.at_table(sitting.player, table),
    )
