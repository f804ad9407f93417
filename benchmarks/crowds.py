"""Many children at once, each in a thread with a browser's six connections. Every run stops by itself."""

import re
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from random import Random
from threading import Barrier
from typing import TypeVar
from urllib.parse import urljoin

from benchmarks.http_hunter import Hunter
from benchmarks.http_player import Device, NoReply, Player, Reply

CONNECTIONS = 6
_LINKED = re.compile(r'(?:href|src)="(/static/[^"#]+)')
_IMPORTED = re.compile(r'from "([^"]+\.js)"')
T = TypeVar("T")
R = TypeVar("R")


@dataclass(frozen=True)
class Ticket:
    """How one child signs in."""

    names: str
    keypad: str
    pictures: Sequence[str]


@dataclass
class Moves:
    seconds: list[float] = field(default_factory=list)  # of each move that was made
    sizes: list[int] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def together(work: Callable[[T], R], each: Sequence[T]) -> tuple[list[R], float]:
    """Starts them all at the same moment. Gives their results, and the seconds until the last had ended."""
    began: list[float] = []
    start = Barrier(len(each), action=lambda: began.append(time.perf_counter()))

    def one(item: T) -> R:
        start.wait()
        return work(item)

    with ThreadPoolExecutor(len(each)) as pool:
        return list(pool.map(one, each)), time.perf_counter() - began[0]


def wire_size(reply: Reply) -> int:
    return len(reply.body) + len(reply.headers.as_bytes())


class Browser:
    def __init__(self, port: int, ticket: Ticket, seed: int) -> None:
        self.ticket, self.rng = ticket, Random(seed)
        self.player = Player(Device(port), self.rng)
        self.hunter: Hunter | None = None
        self.spare = [Device(port) for _ in range(CONNECTIONS - 1)]

    def sign_in(self) -> None:
        """The names, the pictures page, the three pictures, and the child's home."""
        device = self.player.device
        device.get(self.ticket.names)
        device.get(self.ticket.keypad)
        body = "&".join(f"picture={picture}" for picture in self.ticket.pictures).encode()
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": device.cookies["csrftoken"],
        }
        home = device.request("POST", self.ticket.keypad, body, headers).headers["Location"]
        if not home or device.get(home).status != 200:
            raise RuntimeError("A child could not sign in")

    def sit_down(self, *, assignment: str = "", hunt_with_sums: bool | None = None) -> None:
        """At Sheepless Nights, unless it is a hunt."""
        device = self.player.device
        self.open_spares()
        if hunt_with_sums is not None:
            self.hunter = Hunter(device, self.rng, sums=hunt_with_sums)
            self.hunter.start()
        elif assignment:
            self.player.open(device.post(f"/practise/{assignment}/", {}).headers["Location"])
        else:
            self.player.start({"rounds": 4, "bots": 2})

    def open_spares(self) -> None:
        for device in self.spare:
            device.connect()

    def move(self, moves: Moves, due: float | None = None) -> None:
        """Timed from `due`, so that a move which had to wait for the last one shows it."""
        game = self.hunter or self.player
        try:
            version, sent = self._version, time.perf_counter() if due is None else due
            reply = game.move()
            if self._version > version:  # a refusal writes nothing, and would flatter the figures
                moves.seconds.append(time.perf_counter() - sent)
                moves.sizes.append(wire_size(reply))
            if game.finished:
                game.start()
        except (NoReply, RuntimeError) as error:
            moves.errors.append(repr(error))

    @property
    def _version(self) -> int:
        return self.hunter.version if self.hunter else self.player.board.version

    def play(self, seconds: float, every: float) -> Moves:
        """With `every` at 0, flat out."""
        moves, due = Moves(), time.perf_counter() + self.rng.random() * every
        end = time.perf_counter() + seconds
        while (due if every else time.perf_counter()) < end:
            time.sleep(max(0, due - time.perf_counter()))
            self.move(moves, due if every else None)
            due += every
        return moves

    def first_load(self) -> tuple[int, bool]:
        """The table's bytes with all that it links or imports, and whether all those may be kept for ever."""
        page = self.player.device.get(self.player.path)
        size, cached = wire_size(page), True
        paths = list(dict.fromkeys(_LINKED.findall(page.text)))
        for path in paths:
            reply = self.player.device.get(path)
            size += wire_size(reply)
            cached &= reply.status == 200 and "immutable" in reply.headers.get("Cache-Control", "")
            if path.endswith(".js"):
                imported = {urljoin(path, name) for name in _IMPORTED.findall(reply.text)}
                paths.extend(imported - set(paths))
        return size, cached

    def close(self) -> None:
        for device in (self.player.device, *self.spare):
            device.close()
