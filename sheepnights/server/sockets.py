"""The listening socket, and the connections that it accepts."""

import asyncio
import errno
import socket
import sys
import time
from collections.abc import Hashable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from sheepnights.problems import Problem

# A browser holds six connections. Several workers on Windows use select(), which watches 512 at most.
CONNECTIONS = 400 if sys.platform == "win32" else 2000
SPARE_FILES = 100
BACKLOG = 1024
SILENT_SECONDS = 120
# uvicorn stops reading a body long before this, but would keep headers that never end.
MOST_UNREAD = 512 * 1024


def listen(host: str, port: int, *, reuse_port: bool = False) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Problem(f"A port is a number up to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(
            (host, port), family=family, dualstack_ipv6=both, backlog=BACKLOG, reuse_port=reuse_port
        )
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise Problem(f"Port {port} is already in use. Choose another with --port.") from error
        if code == errno.EACCES:
            raise Problem(f"This user may not use port {port}. Choose one above 1023 with --port.") from error
        raise Problem(f"Cannot listen on {host!r}. --host takes one of this computer's addresses.") from error


@contextmanager
def listening(host: str, port: int, workers: int) -> Iterator[list[socket.socket]]:
    """A socket for each worker.

    On a shared socket, whichever worker wakes first takes a whole class's connections and keeps them. Linux
    can deal them out instead. The first, plain socket makes sure that no other server has the port.
    """
    with listen(host, port) as plain:
        if workers == 1 or sys.platform != "linux":
            yield [plain] * workers
            return
        port = plain.getsockname()[1]
    with ExitStack() as stack:
        yield [stack.enter_context(listen(host, port, reuse_port=True)) for _ in range(workers)]


class Connections:
    """One worker's connections, by the device's address and port.

    uvicorn waits for ever for the rest of a request, or for a download to be read. So this closes a
    connection that keeps us waiting too long, and makes room for a new one by closing the longest silent.
    """

    def __init__(self, most: int) -> None:
        self._most = most
        self._open: dict[Hashable, asyncio.Transport] = {}
        self._silent_since: dict[Hashable, float] = {}  # the longest silent first
        self._unread: dict[Hashable, int] = {}  # bytes since the gateway last asked for any

    def protocol(self) -> type[asyncio.Protocol]:
        """For uvicorn's `http` option. It adds to the callbacks that asyncio defines, and no others."""
        connections = self

        class Counted(HttpToolsProtocol):
            def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
                super().connection_made(transport)
                self.device = tuple((transport.get_extra_info("peername") or ())[:2])
                connections.opened(self.device, transport)

            def data_received(self, data: bytes) -> None:
                if connections.has_room(self.device, len(data)):
                    super().data_received(data)

            def connection_lost(self, exc: Exception | None) -> None:
                connections.closed(self.device)
                super().connection_lost(exc)

        return Counted

    def opened(self, device: Hashable, transport: asyncio.Transport) -> None:
        with suppress(OSError):  # or else a reply's body waits until its headers are acknowledged
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._open[device] = transport
        self.waiting_for(device)
        if len(self._open) > self._most:
            self._close(next(iter(self._silent_since)))

    def closed(self, device: Hashable) -> None:
        self._open.pop(device, None)
        self._silent_since.pop(device, None)
        self._unread.pop(device, None)

    def has_room(self, device: Hashable, size: int) -> bool:
        """For this many more bytes. If not, the connection is closed."""
        if device in self._open:
            self._unread[device] = self._unread.get(device, 0) + size
            if self._unread[device] > MOST_UNREAD:
                self._close(device)
        return device in self._open

    def waiting_for(self, device: Hashable) -> None:
        self._unread.pop(device, None)
        self._silent_since.pop(device, None)
        if device in self._open:
            self._silent_since[device] = time.monotonic()

    def working_for(self, device: Hashable) -> None:
        self._silent_since.pop(device, None)

    async def close_the_silent(self) -> None:
        while True:
            await asyncio.sleep(SILENT_SECONDS / 10)
            latest = time.monotonic() - SILENT_SECONDS
            for device in [device for device, since in self._silent_since.items() if since < latest]:
                self._close(device)

    def _close(self, device: Hashable) -> None:
        self._open[device].abort()
        self.closed(device)


def connections_allowed() -> int:
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    # A connection can also hold a static file or an upload open.
    wanted = 2 * CONNECTIONS + SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return CONNECTIONS
    with suppress(ValueError, OSError):
        raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        soft = raised
    return max(10, min(CONNECTIONS, soft - SPARE_FILES))
