"""Open pages at shared tables. Each listens to its stream and asks what it missed, as a browser does."""

import json
import re
import socket
import time
from abc import ABC, abstractmethod
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from random import Random
from threading import Lock, Thread
from typing import Any

from benchmarks.http_player import Board, Device, NoReply, Player
from benchmarks.servers import PATIENCE

KEEPS = 0.15  # of the photos turned, so that a table of 60 lasts six players for two minutes
_ACTING = re.compile(r'class="[^"]*\b(building|pad)\b|data-do="proceed"')


class OpenPage(ABC):
    def __init__(self, device: Device, path: str, rng: Random) -> None:
        self.device, self.path, self.rng = device, path, rng
        self.asker = Device(device.port, device.cookies)
        self.had: list[tuple[int, float]] = []  # each version that reached the page, and when
        self.errors: list[str] = []
        self._closing = False

    @property
    def shown(self) -> int:
        return self.had[-1][0] if self.had else -1

    def note(self, version: int) -> None:
        if version > self.shown:
            self.had.append((version, time.perf_counter()))

    @abstractmethod
    def ask(self, heard: int) -> None:
        """For all that happened up to this version."""

    @abstractmethod
    def act(self) -> int | None:
        """Returns the version that the action made, or None if it changed nothing."""

    def listen(self) -> None:
        self._stream = HTTPConnection("127.0.0.1", self.device.port, timeout=PATIENCE)
        cookies = "; ".join(f"{name}={value}" for name, value in self.device.cookies.items())
        headers = {"Accept": "text/event-stream", "Cookie": cookies}
        self._stream.request("GET", f"/plays/{self.path.split('/')[2]}/changes/", None, headers)
        self._socket, self._events = self._stream.sock, self._stream.getresponse()
        self._listener = Thread(target=self._hear, daemon=True)
        self._listener.start()

    def _hear(self) -> None:
        try:
            for line in self._events:
                if line.startswith(b"data:") and int(line[5:]) > self.shown:
                    self.ask(int(line[5:]))
            raise RuntimeError("The stream ended")
        except (NoReply, RuntimeError, OSError, HTTPException) as error:
            if not self._closing:
                self.errors.append(repr(error))

    def close(self) -> None:
        self._closing = True
        with closing(self._stream), closing(self.asker):
            if self._listener.is_alive():
                self._socket.shutdown(socket.SHUT_RDWR)
            self._listener.join()


class RacePage(OpenPage):
    def __init__(self, device: Device, path: str, rng: Random) -> None:
        super().__init__(device, path, rng)
        self.state: dict[str, Any] = {"applied": 0}
        self._showing = Lock()
        device.get(path)
        self._post({"do": "begin"})

    def ask(self, heard: int) -> None:
        reply = self.asker.get(f"{self.path}race/")
        if reply.status != 200:
            raise RuntimeError(f"No table came: {reply.status}")
        self._show(json.loads(reply.text))

    def act(self) -> int | None:
        hand = self.state["hand"]
        if hand is None:
            taken = {place for racer in self.table["racers"] for place in (racer["up"], *racer["pile"])}
            return self._post({"do": "turn", "place": self.rng.choice(sorted(set(range(60)) - taken))})
        if "choices" in hand:
            given = self.rng.choice([one for one in hand["choices"] if one not in hand["wrong"]])
            return self._post({"do": "answer", "place": hand["place"], "given": given, "ms": 900})
        return self._post({"do": "keep" if self.rng.random() < KEEPS else "back", "place": hand["place"]})

    def _post(self, action: dict[str, Any]) -> int:
        body = json.dumps({"first": self.state["applied"] + 1, "actions": [action]}).encode()
        headers = {"Content-Type": "application/json", "X-CSRFToken": self.device.cookies["csrftoken"]}
        reply = self.device.request("POST", f"{self.path}actions/", body, headers)
        if reply.status != 200:
            raise RuntimeError(f"An action was refused: {reply.status} {reply.text[:200]}")
        self.state = json.loads(reply.text)
        self._show(self.state["race"])
        return int(self.state["race"]["version"])

    def _show(self, table: dict[str, Any]) -> None:
        with self._showing:
            if table["version"] >= self.shown:
                self.table = table
                self.note(table["version"])


class TablePage(OpenPage):
    """At Sheepless Nights. Like the real page, it does not ask while its own move is on its way."""

    def __init__(self, device: Device, path: str, rng: Random) -> None:
        super().__init__(device, path, rng)
        self.player, self._busy = Player(device, rng), Lock()
        self.player.open(path)
        self.place = re.findall(r'data-place="(\d+)"', self.player.board.html)[0]
        self.note(self.player.board.version)

    @property
    def is_acting(self) -> bool:
        return bool(_ACTING.search(self.player.board.html))

    def ask(self, heard: int) -> None:
        with self._busy:
            if heard <= self.shown:
                return
            query = f"version={self.player.board.version}&place={self.place}" + "&acting=1" * self.is_acting
            reply = self.asker.get(f"{self.path}follow/?{query}")
            if reply.status != 204:
                self.player.board = Board.last_in(reply)
            self.note(max(heard, self.player.board.version))

    def act(self) -> int | None:
        with self._busy:
            before, move = self.shown, {**self.player.choose(), "place": self.place}
            self.player.see(self.device.post(f"{self.path}follow/", move, {"HX-Request": "true"}))
            self.note(self.player.board.version)
            return self.shown if self.shown > before else None
