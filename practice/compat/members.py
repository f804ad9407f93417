"""Properties that their classes no longer have."""

from typing import Any

from practice.compat import warn


def _by_status(results: Any) -> dict[Any, int]:
    from practice.reports.assignments import ResultStatus  # that module is still loading when this one is

    warn("Results.by_status", "Results.by_mark")
    return {status: sum(one.status is status for one in results.children) for status in ResultStatus}


def _three_black_sheep(count: Any) -> bool:
    warn("CountView.three_black_sheep", __name__)
    return any(item.copies == 3 for item in count.items)


by_status, three_black_sheep = property(_by_status), property(_three_black_sheep)
