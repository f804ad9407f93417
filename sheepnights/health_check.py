"""What /healthz asks: whether a move could be stored."""

import os
import shutil

from django.db import Error as DatabaseError

from practice.models.upkeep import HealthProbe
from practice.services.transactions import writing
from sheepnights import locks

# SQLite writes its log over again, so the probe can still fit on a disk where nothing can grow.
LEAST_FREE_BYTES = 5 * 1024 * 1024
PROBE_BYTES = 48 * 1024  # about what a move writes


def trouble() -> str:
    """Blank when there is none."""
    try:
        path = locks.sqlite_file()
        if path and shutil.disk_usage(path.parent).free < LEAST_FREE_BYTES:
            return "The disk is full."
        probe = HealthProbe(pk=1, filling=os.urandom(PROBE_BYTES))
        with writing():
            HealthProbe.objects.bulk_create(
                [probe], update_conflicts=True, update_fields=["filling"], unique_fields=["pk"]
            )
    except (DatabaseError, OSError):
        return "The database does not answer, or cannot be written."
    return ""
