"""A child who plays Sheepless Nights over HTTP on loopback, seeing only what a browser is sent."""

import gzip
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException, HTTPMessage
from http.cookies import SimpleCookie
from itertools import permutations
from random import Random
from urllib.parse import urlencode

from benchmarks.servers import PATIENCE

Fields = Mapping[str, str | int]

_BOARD = re.compile(r'<div id="board"[^>]* data-phase="(\w+)"[^>]* data-version="(\d+)"')
_STACK = re.compile(r'<button class="stack[^>]* data-count="(\d+)"[^>]*>.*?data-card="(\w+)"', re.S)
_TOP = re.compile(r'class="given">.*?data-card="(\d+)"', re.S)
_RULE = re.compile(r'data-rule="(\w*)"')
_QUESTION = re.compile(r'class="strip[^"]* asking.*?</section>', re.S)
_TERM = re.compile(r"<b>(\d+|\?)</b>")
_SIGN = re.compile(r"#i-(plus|minus|times|divide)")


class NoReply(Exception):
    """The request may or may not have been carried out."""


@dataclass(frozen=True)
class Reply:
    status: int
    headers: HTTPMessage
    body: bytes  # as it came over the wire

    @property
    def text(self) -> str:
        zipped = self.headers.get("Content-Encoding") == "gzip"
        return (gzip.decompress(self.body) if zipped else self.body).decode()


class Device:
    """A browser's cookies, and one connection that is kept open."""

    def __init__(self, port: int, cookies: Mapping[str, str] | None = None) -> None:
        self.port, self.cookies = port, dict(cookies or {})
        self._connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)

    def connect(self) -> None:
        """Afresh. A request does this by itself when there is no connection."""
        self._connection.close()
        self._connection.connect()

    def close(self) -> None:
        self._connection.close()

    def get(self, path: str, headers: Mapping[str, str] | None = None) -> Reply:
        return self.request("GET", path, None, headers)

    def post(self, path: str, fields: Fields, headers: Mapping[str, str] | None = None) -> Reply:
        form = {
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": self.cookies.get("csrftoken", ""),
        }
        return self.request("POST", path, urlencode(fields).encode(), {**form, **(headers or {})})

    def request(self, method: str, path: str, body: bytes | None, headers: Mapping[str, str] | None) -> Reply:
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        try:
            sent = {"Accept-Encoding": "gzip", "Cookie": cookies, **(headers or {})}
            self._connection.request(method, path, body, sent)
            response = self._connection.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        except (OSError, HTTPException) as error:
            self.close()
            raise NoReply from error
        for line in reply.headers.get_all("Set-Cookie", ()):
            self.cookies |= {name: morsel.value for name, morsel in SimpleCookie(line).items()}
        return reply


@dataclass(frozen=True)
class Board:
    phase: str
    version: int
    html: str

    @classmethod
    def last_in(cls, reply: Reply) -> "Board":
        text = reply.text
        found = list(_BOARD.finditer(text))
        if reply.status != 200 or not found:
            raise RuntimeError(f"Expected a board, and got {reply.status}: {text[:2000]}")
        return cls(found[-1][1], int(found[-1][2]), text[found[-1].start() :])


def answer_to(board: Board) -> int | None:
    """The number that fills the question's blank, or None when nothing is asked."""
    question = _QUESTION.search(board.html)
    if question is None:
        return None
    terms, sign = _TERM.findall(question[0])[:3], _SIGN.findall(question[0])[0]
    for n in range(1001):
        a, b, result = (n if term == "?" else int(term) for term in terms)
        sides = {"plus": a + b - result, "minus": a - b - result, "times": a * b - result}
        if sides.get(sign, result * b - a) == 0:
            return n
    raise RuntimeError(f"No number answers {terms} with {sign}")


def cards_to_lay(board: Board, rng: Random) -> str | None:
    """A sum or a match if there is one, or else a picture card that can go. None means draw."""
    hand = Counter({card: int(count) for count, card in _STACK.findall(board.html)})
    top, rule = int(_TOP.findall(board.html)[0]), _RULE.findall(board.html)[0]
    if rule:
        return str(top) if rule == "guarded" and hand[str(top)] else None
    sheep = [int(card) for card, count in hand.items() if card.isdigit() for _ in range(min(count, 2))]
    sums = [f"{b},{c}" for b, c in permutations(sheep, 2) if c in (top + b, top - b)]
    if sums:
        return rng.choice(sums)
    return str(top) if top in sheep else None


class Player:
    """Plays one game after another. `board` is always what the server last acknowledged."""

    path: str
    board: Board

    def __init__(self, device: Device, rng: Random, *, slips: float = 0.15) -> None:
        self.device, self.rng, self.slips = device, rng, slips
        self._refused = False

    def start(self, choices: Fields | None = None) -> None:
        """Resume the last game or deal one, as a guest if nobody is signed in. `choices` always deals."""
        if "csrftoken" not in self.device.cookies:
            self.device.get("/sheepless/options/")
        reply = self.device.post("/sheepless/new/" if choices else "/sheepless/start/", choices or {})
        if reply.status != 302:
            raise RuntimeError(f"No game was started: {reply.status}")
        self.open(reply.headers["Location"])

    def open(self, path: str) -> None:
        self.path, self.board = path, Board.last_in(self.device.get(path))

    @property
    def finished(self) -> bool:
        return self.board.phase == "game_over"

    def choose(self) -> Fields:
        """The next move's form fields."""
        return {"version": self.board.version, "ms": self.rng.randrange(800, 6000), **self._action()}

    def _action(self) -> Fields:
        if (answer := answer_to(self.board)) is not None:
            slips = not self._refused and self.rng.random() < self.slips
            return {"action": "answer", "n": abs(answer - 1) if slips else answer}
        if self.board.phase != "turn":
            return {"action": "proceed"}
        cards = None if self._refused else cards_to_lay(self.board, self.rng)
        return {"action": "lay", "cards": cards} if cards else {"action": "draw"}

    def send(self, move: Fields, device: Device | None = None) -> Reply:
        """Posts a move and leaves `board` alone, so it can be sent again, or from another device."""
        return (device or self.device).post(f"{self.path}move/", move, {"HX-Request": "true"})

    def see(self, reply: Reply) -> None:
        board = Board.last_in(reply)
        self._refused, self.board = board.version == self.board.version, board

    def move(self) -> Reply:
        reply = self.send(self.choose())
        self.see(reply)
        return reply
