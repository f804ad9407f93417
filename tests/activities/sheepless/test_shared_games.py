"""Through the services, two children and a grown-up finish a game, and each child's part is their own."""

from random import Random

import pytest

from practice import registry
from practice.activities.sheepless.machine import Phase, Table, replay
from practice.games.sheepless import Deck
from practice.learning.focus import Focus
from practice.models.plays import Play
from practice.playing.actions import Answer, Refusal
from practice.services import goals, moves, plays, privacy, ratings, standings
from tests.activities.sheepless.machine.sitting import lay
from tests.activities.sheepless.machine.test_random_play import careless
from tests.activities.sheepless.sharing import deal_to
from tests.assigning import assign
from tests.cast import NOW
from tests.together import seats_for

GAME = registry.find("sheepless")


def fresh(play, place):
    return next(seat for seat in Play.objects.get(pk=play.pk).seating if seat.place == place)


def play_out(play, *, until=lambda table: table.phase is Phase.GAME_OVER):
    """Gives each place's tries, as the machine reported them."""
    rng, table, made = Random(2), GAME.load(fresh(play, 0).play), {0: [], 1: [], 2: []}
    while not until(table):
        seat = fresh(play, rng.choice(table.waiting_for))
        outcome = moves.act(
            seat, careless(table, seat.place, rng), version=seat.play.version, rng=rng, now=NOW
        )
        for place, one in outcome.tries:
            made[place].append(one)
        table = outcome.state
    return made


def record_of(child):
    child.refresh_from_db()
    progress = child.progress.values_list("count", "first_tries", "right", "done_at")
    return list(child.attempts.values_list()), ratings.learner_of(child).to_json(), list(progress)


@pytest.fixture
def game(child, classmate, classroom):
    seats = seats_for([child, classmate, None], classroom=classroom)
    seats[0].assignment = assign(classroom, children=[child], goal="rounds", target=1)
    seats[1].assignment = assign(classroom, children=[classmate], target=200)
    return deal_to(seats, bots=1, now=NOW)


def test_each_childs_attempts_rating_and_assignment_are_their_own(game, child, classmate):
    made = play_out(game)
    assert made[0] and made[1] and not made[2]
    for place, who in enumerate((child, classmate)):
        who.refresh_from_db()
        assert [one.as_try() for one in who.attempts.order_by("number")] == made[place]
        assert ratings.learner_of(who).to_json() == ratings.replay(who)[0].to_json()
        assert who.strength is None
    assert child.progress.get().done_at == NOW
    assert classmate.progress.get().count == sum(one.right for one in made[1])
    game.refresh_from_db()
    table = Table.from_json(game.state)
    assert replay(table.settings, game.seed, plays.log_of(game)) == table

    before = record_of(child)
    goals.recount(child, game.seating[0].assignment_id)
    standings.set_counted(game, counts=False, child=classmate)
    assert (record_of(child), classmate.progress.get().count) == (before, 0)
    privacy.erase_child(classmate)
    assert record_of(child) == before


def test_a_move_that_crosses_an_erasing_is_stored_for_whoever_is_left(child, classmate, classroom):
    game = deal_to(seats_for([child, classmate], classroom=classroom), "top=6 hands=1,5,9/10,10", now=NOW)
    seat = fresh(game, 0)
    privacy.erase_child(classmate)
    outcome = moves.act(seat, lay("1,5"), version=0, now=NOW)
    assert (outcome.state.away, outcome.state.waiting_for, child.attempts.count()) == ((1,), (0,), 1)


def test_children_who_count_at_once_do_not_outdate_each_other_and_a_resend_counts_once(
    child, classmate, classroom
):
    game = deal_to(
        seats_for([None, child, classmate], classroom=classroom), "top=7 hands=7/1,2,3/1,1,4", now=NOW
    )
    moves.act(fresh(game, 0), lay("7"), version=0, now=NOW)
    mine, theirs = fresh(game, 1), fresh(game, 2)
    assert moves.act(theirs, Answer(2), version=1, now=NOW).refusal is None
    assert moves.act(mine, Answer(3), version=1, now=NOW).refusal is None
    assert moves.act(fresh(game, 1), Answer(3), version=1, now=NOW).refusal is Refusal.STALE
    assert [list(who.attempts.values_list("question", "given")) for who in (child, classmate)] == [
        [(1, 3)],
        [(1, 2)],
    ]


def test_the_deck_starts_as_the_one_for_the_least_advanced_child(child, classmate, classroom):
    child.age_band, classmate.age_band = "5", "9"
    assert GAME.deck_for([classmate], Focus()) is not Deck.FIVE
    seats = seats_for([classmate, child], classroom=classroom)
    assert GAME.load(GAME.start_together(seats, bots=1, now=NOW)).round.deck is Deck.FIVE
