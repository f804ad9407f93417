"""Real server processes, killed, crowded and starved of disk."""

import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from django.db import connection

from benchmarks.http_player import Board, NoReply
from benchmarks.servers import Server
from practice.models.attempts import Attempt
from practice.models.plays import Move
from tests.cast import make_child
from tests.site.histories import assert_file_whole, assert_whole, stored_play

pytestmark = pytest.mark.long

KILLS = 10


@pytest.fixture
def pupils(shared, classroom):
    return lambda count: [make_child(f"Child {n}", classroom=classroom) for n in range(count)]


def in_parallel(work, items):
    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(work, items))


def answers_in(child):
    """The numbers that the child gave to questions, oldest first."""
    asked = child.attempts.exclude(source="played").order_by("number")
    return list(asked.values_list("given", flat=True))


def test_every_acknowledged_move_is_there_once_after_many_kills(serve, seated, pupils):
    server, children, rng = serve(workers=2), pupils(6), Random(1)
    players = [seated(server, child) for child in children]
    unanswered, acknowledged = {}, {player: [] for player in players}
    moves = threading.Semaphore(0)

    def move(player):
        """As the page does: a move that got no reply is sent again as it was."""
        fields = unanswered.setdefault(player, player.choose())
        player.see(player.send(fields))
        del unanswered[player]
        if player.board.version > fields["version"]:
            assert player.board.version == fields["version"] + 1
            acknowledged[player].append(fields)
        moves.release()

    def play_until_cut_off(player):
        try:
            for _ in range(500):
                if not player.finished:
                    move(player)
        except NoReply:
            return 1
        return 0

    cut_off = 0
    for _ in range(KILLS):
        connection.close()  # so that the next start has to recover the file by itself
        moves = threading.Semaphore(0)
        with ThreadPoolExecutor(len(players)) as pool:
            playing = pool.map(play_until_cut_off, players)
            for _ in range(rng.randrange(6, 18)):
                moves.acquire(timeout=60)
            time.sleep(rng.random() / 50)
            server.kill()
            cut_off += sum(playing)
        server.start()
        for player in players:
            # The one move in flight may or may not have been stored.
            assert stored_play(player).version - player.board.version in (0, 1)
    in_parallel(move, players)

    assert cut_off >= KILLS * 3
    for player, child in zip(players, children, strict=True):
        assert stored_play(player).version == player.board.version == len(acknowledged[player])
        assert answers_in(child) == [fields["n"] for fields in acknowledged[player] if "n" in fields]
        assert_whole(child)
    assert Attempt.objects.count() > 20
    assert_file_whole()
    assert "ERROR" not in server.output


def test_thirty_children_post_at_once_with_duplicates(serve, seated, device, pupils):
    server, children = serve(workers=2), pupils(30)
    players = [seated(server, child) for child in children]
    tabs = [(one, tab) for one in players for tab in (one.device, device(server, one.device.cookies))]
    together, sent = threading.Barrier(len(tabs)), {player: [] for player in players}

    def post(pair):
        player, tab = pair
        together.wait(60)
        return player.send(sent[player][-1], tab)

    for _ in range(4):
        for player in players:
            sent[player].append(player.choose())
        replies = in_parallel(post, tabs)
        assert {reply.status for reply in replies} == {200}
        for player, first, second in zip(players, replies[::2], replies[1::2], strict=True):
            assert Board.last_in(first).version == Board.last_in(second).version
            player.see(first)
            if player.board.version == sent[player][-1]["version"]:
                sent[player].pop()  # the same wrong answer twice is no move

    assert Move.objects.exclude(version=0).count() == sum(map(len, sent.values())) > 100
    for player, child in zip(players, children, strict=True):
        assert answers_in(child) == [fields["n"] for fields in sent[player] if "n" in fields]
        assert_whole(child)
    assert "ERROR" not in server.output


@pytest.mark.skipif(sys.platform != "linux", reason="changes another process's limits")
def test_a_full_disk_gives_a_kind_page_and_loses_nothing(sqlite_only, serve, seated, pupils):
    import resource

    server, [child] = serve(workers=2), pupils(1)
    player = seated(server, child)
    player.move()
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    # SQLite writes a long log over again from its start, so only an emptied one is sure to grow.
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone() == (0, 0, 0)
    for process in server.processes:
        resource.prlimit(process, resource.RLIMIT_FSIZE, (100_000, limits[1]))
    for _ in range(100):
        reply = player.send(fields := player.choose())
        if reply.status != 200:
            break
        player.see(reply)

    assert (reply.status, reply.headers["Retry-After"]) == (503, "5")
    assert "The sheep need a moment" in reply.text
    assert Board.last_in(player.device.get(player.path)).version == player.board.version
    assert stored_play(player).version == player.board.version
    assert "Nothing was saved" in server.output

    for process in server.processes:
        resource.prlimit(process, resource.RLIMIT_FSIZE, limits)
    player.see(player.send(fields))
    assert player.board.version == fields["version"] + 1
    server.kill()
    assert_whole(child)
    assert_file_whole()


@pytest.fixture
def two_servers(serve, stack, shared, tmp_path):
    """They share the database and the key, and no folder."""
    return serve(), stack.enter_context(Server(tmp_path, shared))


def test_two_servers_take_turns_at_one_game_and_lose_no_update_to_one_child(
    two_servers, seated, device, pupils
):
    (first, second), (mia, ben) = two_servers, pupils(2)
    player = seated(first, mia, rounds=1)
    devices = player.device, device(second, player.device.cookies)
    for turn in range(1000):
        if not player.finished:
            player.see(player.send(player.choose(), devices[turn % 2]))
    assert stored_play(player).finished_at is not None
    assert stored_play(player).version == player.board.version
    assert_whole(mia)

    players = [seated(server, ben) for server in (first, second, first, second)]
    together = threading.Barrier(len(players))

    def answers_given(player):
        count = 0
        for _ in range(35):
            fields = player.choose()
            together.wait(60)
            player.see(player.send(fields))
            count += "n" in fields and player.board.version > fields["version"]
        return count

    assert sum(in_parallel(answers_given, players)) == len(answers_in(ben)) > 15
    assert_whole(ben)
    assert "ERROR" not in first.output + second.output
