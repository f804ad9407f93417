"""Slow devices and slow requests, against a real worker with a small site of the test's own."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.urls import get_resolver

from benchmarks.http_player import NoReply
from sheepnights.server import lanes, sockets
from sheepnights.server.lanes import Lane, lane_of
from sheepnights.settings import TAKES_A_CLASS_LIST

HALF_A_POST = b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 10\r\n\r\nhalf"
DOWNLOAD = b"GET /large HTTP/1.1\r\nHost: x\r\n\r\n"


def echo(environ, start_response):
    start_response("200 OK", [])
    if environ["PATH_INFO"] in ("/large", "/broken"):
        yield from [b"x" * 100_000] * 300
    if environ["PATH_INFO"] == "/broken":
        raise RuntimeError
    yield environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"]))
    yield environ.get("HTTP_X_FORWARDED_FOR", "").encode()


def read_to_end(connection):
    size = 0
    with pytest.raises((EOFError, ConnectionResetError)):
        while chunk := connection.recv(1 << 20):
            size += len(chunk)
        raise EOFError
    return size


def test_half_a_request_and_a_slow_download_hold_up_nobody(worker, connect, device, settings):
    settings.THREADS = 1
    server = worker(echo)
    slow_post, slow_download = connect(server, HALF_A_POST), connect(server, DOWNLOAD)
    assert slow_download.recv(12) == b"HTTP/1.1 200"
    assert device(server).request("POST", "/", b"next", None).text == "next"
    slow_post.sendall(b" of it")
    assert slow_post.recv(12) == b"HTTP/1.1 200"


def test_a_device_that_keeps_the_server_waiting_is_dropped(worker, connect, monkeypatch):
    monkeypatch.setattr(sockets, "SILENT_SECONDS", 0.2)
    server = worker(echo)
    download = connect(server, DOWNLOAD)
    assert download.recv(12) == b"HTTP/1.1 200"
    for sent in (b"", b"GET / HT", HALF_A_POST):
        assert read_to_end(connect(server, sent)) == 0
    assert read_to_end(download) < 30_000_000


def test_at_the_limit_the_longest_silent_connection_makes_room(worker, connect, device, monkeypatch):
    monkeypatch.setattr(sockets, "connections_allowed", lambda: 3)
    server = worker(echo)
    oldest, *others = (connect(server) for _ in range(3))
    assert device(server).get("/").status == 200
    assert read_to_end(oldest) == 0
    for connection in others:
        connection.sendall(HALF_A_POST + b" of it")
        assert connection.recv(12) == b"HTTP/1.1 200"


def test_bodies_and_headers_arrive_whole_within_the_limits(worker, device):
    tablet = device(worker(echo))
    assert tablet.request("POST", "/", iter([b"a" * 4_000_000, b"b"]), None).text == "a" * 4_000_000 + "b"
    assert tablet.get("/", {"X_Forwarded_For": "198.51.100.1"}).text == ""
    assert tablet.get("/", {"X-Long": "a" * 60_000}).status == 200
    assert tablet.get("/", {"X-Long": "a" * 70_000}).status == 431
    assert tablet.request("POST", "/", None, {"Content-Length": str(9 * 1024 * 1024)}).status == 413


def test_a_wish_for_another_protocol_is_ignored_unless_it_would_lose_a_body(worker, device):
    tablet, wish = device(worker(echo)), {"Connection": "Upgrade", "Upgrade": "h2c"}
    assert tablet.get("/", wish).status == 200
    assert tablet.request("POST", "/", b"next", None).text == "next"
    assert tablet.request("POST", "/", b"lost", wish).status == 400


def test_headers_without_end_are_cut_off(worker, connect):
    connection = connect(worker(echo), b"GET / HTTP/1.1\r\nX-Long: ")
    with pytest.raises(ConnectionError):
        connection.sendall(b"a" * 30_000_000)


def test_a_download_that_fails_midway_does_not_look_whole(worker, device):
    tablet = device(worker(echo))
    assert len(tablet.get("/large").body) == 30_000_000
    with pytest.raises(NoReply):
        tablet.get("/broken")


@pytest.mark.parametrize("path", ["/sign-in/", "/reports/class/abc/"])
def test_a_queue_of_adults_leaves_the_children_their_threads(worker, device, path):
    arrived, finish = threading.Event(), threading.Event()

    def site(environ, start_response):
        if environ["PATH_INFO"] == path:
            arrived.set()
            assert finish.wait(30)
        return echo(environ, start_response)

    server = worker(site)
    with ThreadPoolExecutor(8) as pool:
        adults = pool.map(lambda one: one.post(path, {}).status, [device(server) for _ in range(8)])
        assert arrived.wait(30)
        assert device(server).post("/sheepless/abc/move/", {}).status == 200
        finish.set()
        assert set(adults) == {200}


def test_each_lane_names_real_routes_and_takes_its_requests():
    areas = get_resolver().namespace_dict
    for name in (*lanes.LANES, *TAKES_A_CLASS_LIST):
        area, _, route = name.partition(":")
        assert areas[area]
        assert not route or route in areas[area][1].reverse_dict
    assert lane_of("/home/", 0) is lane_of("/nowhere", 0) is Lane.PLAY
    assert lane_of("/reports/class/abc/print/", 0) is Lane.SLOW
    assert lane_of("/classes/abc/children/add/", 500) is Lane.REPORTS
    assert lane_of("/classes/abc/children/add/", 50_000) is Lane.SLOW
