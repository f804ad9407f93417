"""A play's stream, on a real worker."""

from practice.models.plays import Play
from sheepnights.server import streams


def test_a_stream_tells_each_change_of_its_own_play_and_holds_no_thread(
    worker, seated, listen, child, classmate, settings
):
    settings.THREADS = 1
    server = worker()
    mia, ben = seated(server, child), seated(server, classmate)
    opened = [listen(player) for player in (mia, mia, mia, ben)]
    assert [next(versions) for _, versions in opened] == [0] * 4
    headers = opened[0][0].headers
    assert (headers["Content-Type"], headers["Content-Encoding"]) == ("text/event-stream", None)
    assert "X-Watch-Play" not in headers

    mia.move()
    *hers, his = (versions for _, versions in opened)
    assert [next(versions) for versions in hers] == [1] * 3
    Play.objects.filter(seats__child=classmate).delete()
    assert list(his) == []
    server.stop()
    assert [list(versions) for versions in hers] == [[]] * 3


def test_a_quiet_stream_repeats_itself_and_ends_so_that_the_seat_is_checked_again(
    worker, seated, listen, child, classmate, monkeypatch
):
    monkeypatch.setattr(streams, "BEAT_SECONDS", 0.05)
    monkeypatch.setattr(streams, "OPEN_SECONDS", 0.3)
    server = worker()
    mia = seated(server, child)
    heard = list(listen(mia)[1])
    assert len(heard) > 1
    assert set(heard) == {0}
    mia.device.cookies = seated(server, classmate).device.cookies
    assert listen(mia)[0].status == 404


def test_a_stream_outlasts_a_database_that_was_away(worker, seated, listen, child, monkeypatch):
    looks, real = [], streams._versions

    def versions_after_a_failure(plays):
        looks.append(plays)
        return real(plays) if len(looks) > 1 else None

    monkeypatch.setattr(streams, "_versions", versions_after_a_failure)
    mia = seated(worker(), child)
    _, versions = listen(mia)
    assert next(versions) == 0
    mia.move()
    assert next(versions) == 1
