"""The socket loop, under a real waitress server with a tiny application."""

import threading
from http.client import HTTPConnection

import pytest
from waitress.server import create_server

from practice.compat.waitress_loop import EventLoop


def application(environ, start_response):
    body = b"x" * int(environ["QUERY_STRING"])
    start_response("200 OK", [("Content-Length", str(len(body)))])
    return [body]


@pytest.fixture
def serve():
    running = []

    def started(**options):
        server = create_server(application, host="127.0.0.1", port=0, **options)
        server.asyncore = EventLoop()
        running.append((server, threading.Thread(target=server.run, daemon=True)))
        running[-1][1].start()
        return int(server.effective_port)

    yield started
    for server, thread in running:
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda server=server: [one.close() for one in list(server._map.values())])
        thread.join(10)


def fetch(connection, size):
    connection.request("GET", f"/?{size}")
    return len(connection.getresponse().read())


def test_idle_connections_wake_up_while_others_come_and_go(serve):
    # With the sweep a minute apart, a connection that the loop had lost would time out here.
    port = serve(asyncore_loop_timeout=60)
    kept = [HTTPConnection("127.0.0.1", port, timeout=20) for _ in range(20)]
    for size in (1, 8_000_000, 0):
        for connection in kept:
            passing = HTTPConnection("127.0.0.1", port, timeout=20)
            assert (fetch(passing, 3), fetch(connection, size)) == (3, size)
            passing.close()
    for connection in kept:
        connection.close()
