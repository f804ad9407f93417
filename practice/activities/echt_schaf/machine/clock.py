"""The hunt's timer. Times are milliseconds since the play was opened, on the server's clock."""

from dataclasses import dataclass, replace

GRACE_MS = 1_500  # for a tap that was made in time and is still on its way
LAG_MS = 1_000  # a connection that costs more than this is down, and the time is given back
PAUSE_MS = 5_000
IDLE_MS = 60 * 60 * 1000  # the longest that a hunt waits for its player while no time runs


@dataclass(frozen=True, slots=True)
class Clock:
    deadline: int | None  # None without a timer
    touched: int  # the last action
    paused_until: int = 0
    suspended: bool = False

    @classmethod
    def started(cls, seconds: int | None, at: int) -> "Clock":
        return cls(None if seconds is None else at + seconds * 1000, at)

    @property
    def closes(self) -> int:
        """When the hunt is over if nothing more happens."""
        return self.touched + IDLE_MS if self.deadline is None else self.deadline + GRACE_MS

    def paused_for(self, at: int) -> int:
        return max(0, self.paused_until - at)

    def left(self, at: int) -> int | None:
        return None if self.deadline is None else max(0, self.deadline - at - self.paused_for(at))

    def pause(self, at: int) -> "Clock":
        """Stand still for PAUSE_MS from now. A tap in the grace period buys no time."""
        return self._stand(at, PAUSE_MS) if self.left(at) else self

    def resume(self, at: int) -> "Clock":
        return self._stand(at, 0)

    def suspend(self, at: int) -> "Clock":
        """Stand still until the next action, and for IDLE_MS at most."""
        return replace(self._stand(at, IDLE_MS), suspended=True) if self.left(at) else self

    def touch(self, at: int) -> "Clock":
        return replace(self.resume(at) if self.suspended else self, touched=at, suspended=False)

    def rewound(self, left: int, at: int) -> "Clock":
        """Give back what a lost connection cost: `left`, at most as it stood at the last action."""
        if self.deadline is None or at - self.touched >= IDLE_MS:
            return self
        deadline = at + self.paused_for(at) + min(left, self.left(self.touched) or 0)
        return replace(self, deadline=deadline, touched=at) if deadline > self.deadline + LAG_MS else self

    def _stand(self, at: int, ms: int) -> "Clock":
        if self.deadline is None:
            return self
        return replace(self, deadline=self.deadline - self.paused_for(at) + ms, paused_until=at + ms)
