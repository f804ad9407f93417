"""A real SMTP server on loopback that accepts, refuses or hangs."""

import asyncio
import socket
import threading
from contextlib import contextmanager
from email import message_from_bytes, policy
from queue import Queue

from aiosmtpd.smtp import SMTP

from sheepnights.mail_sender import send_next

PUBLIC_URL = "http://sheep.example.org"


class MailServer:
    """Set `at_recipient` or `at_data` to a refusal such as "451 Later", or `hangs` to True."""

    def __init__(self):
        self.at_recipient = self.at_data = self.at_quit = None
        self.hangs = False
        self.hung = threading.Event()
        self.inbox = Queue()
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]

    def received(self):
        """The mails that have come since the last call."""
        return [self.inbox.get() for _ in range(self.inbox.qsize())]

    async def handle_RCPT(self, server, session, envelope, address, options):
        while self.hangs:
            self.hung.set()
            await asyncio.sleep(0.02)
        envelope.rcpt_tos.append(address)
        return f"{self.at_recipient} <{address}>" if self.at_recipient else "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if not self.at_data:
            self.inbox.put(message_from_bytes(envelope.content, policy=policy.default))
        return self.at_data or "250 OK"

    async def handle_QUIT(self, server, session, envelope):
        return self.at_quit or "221 Bye"

    async def serve(self, stop):
        sessions = []

        def session():
            sessions.append(SMTP(self, hostname="localhost"))
            return sessions[-1]

        async with await asyncio.get_running_loop().create_server(session, sock=self.listener):
            await asyncio.to_thread(stop.wait)
            for one in sessions:
                if one.transport:
                    one.transport.abort()


@contextmanager
def running(settings):
    """Starts one, and points this process's settings at it."""
    server, stop = MailServer(), threading.Event()
    settings.MAIL_CONFIGURED, settings.PUBLIC_URL = True, PUBLIC_URL
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    thread = threading.Thread(target=asyncio.run, args=[server.serve(stop)])
    thread.start()
    try:
        yield server
    finally:
        stop.set()
        thread.join()


def send_due() -> int:
    """Gives each mail that is due one try. Returns how many were tried."""
    return sum(iter(send_next, False))
