import pytest
import time_machine

from tests.cast import NOW


@pytest.fixture(autouse=True)
def _today():
    with time_machine.travel(NOW):
        yield
