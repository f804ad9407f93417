"""A child who plays Echt Schaf over HTTP on loopback, by the protocol in docs/hunt-protocol.md."""

import json
from random import Random
from typing import Any

from benchmarks.http_player import Device, Reply

PLACES = 16  # every table has at least these


class Hunter:
    def __init__(self, device: Device, rng: Random, *, sums: bool) -> None:
        self.device, self.rng, self.sums = device, rng, sums

    def start(self) -> None:
        reply = self.device.post("/hunt/start/", {"sums": "adaptive" if self.sums else ""})
        if reply.status != 302 or self.device.get(reply.headers["Location"]).status != 200:
            raise RuntimeError(f"No hunt was started: {reply.status}")
        self.path = reply.headers["Location"]
        self.state: dict[str, Any] = {"applied": 0, "begun": False, "over": False}

    @property
    def finished(self) -> bool:
        return bool(self.state["over"])

    @property
    def version(self) -> int:
        return int(self.state["applied"])

    def move(self) -> Reply:
        body = json.dumps({"first": self.version + 1, "actions": self._actions()}).encode()
        headers = {"Content-Type": "application/json", "X-CSRFToken": self.device.cookies["csrftoken"]}
        reply = self.device.request("POST", f"{self.path}actions/", body, headers)
        if reply.status != 200:
            raise RuntimeError(f"An action was refused: {reply.status} {reply.text[:200]}")
        self.state = json.loads(reply.text)
        return reply

    def _actions(self) -> list[dict[str, Any]]:
        if not self.state["begun"]:
            return [{"do": "begin"}]
        hand = self.state["hand"]
        if hand is None:
            left = [place for place in range(PLACES) if place not in self.state["gone"]]
            return [{"do": "turn", "place": self.rng.choice(left)} if left else {"do": "stop"}]
        if "choices" in hand:
            given = self.rng.choice([one for one in hand["choices"] if one not in hand["wrong"]])
            return [{"do": "answer", "place": hand["place"], "given": given, "ms": 3000}]
        return [{"do": self.rng.choice(["keep", "back"]), "place": hand["place"]}]
