from typing import Any

from practice.playing import outcome


class _AnyOutcome(type):
    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, outcome.Outcome)


class TableOutcome(metaclass=_AnyOutcome):
    """Makes an Outcome, whose first argument was called `table`."""

    def __new__(cls, table: Any, *args: Any, **kwargs: Any) -> Any:
        return outcome.Outcome(table, *args, **kwargs)
