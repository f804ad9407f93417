import socket
import threading
from contextlib import closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from sheepnights import proxies, server


@pytest.fixture
def worker(stack, monkeypatch):
    """Starts a real worker in this process, so that a test can shorten its waits or give it another site."""
    monkeypatch.setattr("sheepnights.server.workers._tune", lambda: None)

    def started(site=None):
        if site:
            monkeypatch.setattr(proxies, "site", lambda: site)
        listener = stack.enter_context(server.listen("127.0.0.1", 0))
        port, built = listener.getsockname()[1], server.build(listener)
        thread = threading.Thread(target=built.run)
        thread.start()
        stack.callback(thread.join)
        stack.callback(built.stop)
        return SimpleNamespace(port=port, stop=built.stop)

    return started


@pytest.fixture
def connect(stack):
    """A bare connection that has sent these bytes."""

    def connected(server, sent=b""):
        connection = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=30))
        connection.sendall(sent)
        return connection

    return connected


@pytest.fixture
def listen(stack):
    """Opens a player's stream as a browser does. Gives the reply, and its versions as they come."""

    def opened(player, connection=None, host="localhost"):
        connection = stack.enter_context(
            closing(connection or HTTPConnection("127.0.0.1", player.device.port, timeout=30))
        )
        cookies = "; ".join(map("=".join, player.device.cookies.items()))
        headers = {"Accept": "text/event-stream", "Accept-Encoding": "gzip", "Cookie": cookies, "Host": host}
        connection.request("GET", f"/plays/{player.path.split('/')[-2]}/changes/", headers=headers)
        reply = stack.enter_context(connection.getresponse())
        return reply, (int(line[6:]) for line in reply if line.startswith(b"data: "))

    return opened
