import pytest
import time_machine

from tests.cast import NOW


@pytest.fixture(autouse=True)
def clock():
    """Tuesday 10 March 2026, at 15:00 UTC."""
    with time_machine.travel(NOW, tick=False) as clock:
        yield clock
