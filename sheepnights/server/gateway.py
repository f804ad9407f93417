"""What stands between uvicorn and Django. Only the event loop waits for a device, and never a thread."""

from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO
from wsgiref.types import WSGIApplication

from sheepnights.server.lanes import Lanes
from sheepnights.server.sockets import Connections
from sheepnights.server.streams import Reply, Streams
from sheepnights.server.threads import Message, Receive, Send

# Above Django's limit, so that a class list a little too large gets a page and not a dropped connection.
LARGEST_BODY = 8 * 1024 * 1024
LARGEST_HEADERS = 64 * 1024
IN_MEMORY = 256 * 1024


class Gateway:
    """An ASGI application."""

    def __init__(self, site: WSGIApplication, connections: Connections) -> None:
        self._lanes, self._connections, self.streams = Lanes(site), connections, Streams()

    def close(self) -> None:
        self._lanes.close()
        self.streams.close()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        device, connections = scope["client"], self._connections

        async def timed_receive() -> Message:
            connections.waiting_for(device)
            return await receive()

        async def timed_send(message: Message) -> None:
            connections.waiting_for(device)
            await send(message)
            connections.working_for(device)

        try:
            if refusal := _refusal(scope):
                return await _refuse(refusal, send)
            with SpooledTemporaryFile(IN_MEMORY) as body:
                if not await _read(timed_receive, body):
                    return await _refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, send)  # or nobody is listening
                connections.working_for(device)
                await self._answer(scope, body, receive, timed_send)
        finally:
            connections.waiting_for(device)

    async def _answer(self, scope: Message, body: IO[bytes], receive: Receive, send: Send) -> None:
        size = body.tell()
        body.seek(0)
        # WSGI cannot tell X_Forwarded_For from X-Forwarded-For, and Django reads no body without a length.
        dropped = (b"content-length", b"transfer-encoding")
        headers = [pair for pair in scope["headers"] if b"_" not in pair[0] and pair[0] not in dropped]
        scope = scope | {"headers": [*headers, (b"content-length", b"%d" % size)]}
        reply = Reply(self.streams, send)
        await self._lanes.choose(scope["path"], size).answer(scope, body, reply.send)
        await reply.keep_open(receive)


def _refusal(scope: Message) -> HTTPStatus | None:
    headers = scope["headers"]
    if sum(len(name) + len(value) for name, value in [*headers, (scope["path"], scope["query_string"])]) > (
        LARGEST_HEADERS
    ):
        return HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
    named = dict(headers)  # httptools has refused a second length
    if (declared := int(named.get(b"content-length", 0))) > LARGEST_BODY:
        return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    if b"upgrade" in named and (declared or b"transfer-encoding" in named):
        return HTTPStatus.BAD_REQUEST  # httptools drops such a body, and the form would seem to be empty
    return None


async def _read(receive: Receive, body: IO[bytes]) -> bool:
    """Whether all of it came, within the limit."""
    while (message := await receive())["type"] == "http.request":
        body.write(message["body"])
        if body.tell() > LARGEST_BODY:
            break
        if not message["more_body"]:
            return True
    return False


async def _refuse(status: HTTPStatus, send: Send) -> None:
    headers = [(b"content-type", b"text/plain"), (b"connection", b"close")]
    await send({"type": "http.response.start", "status": status.value, "headers": headers})
    await send({"type": "http.response.body", "body": f"{status.phrase}\n".encode()})
