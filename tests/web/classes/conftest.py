import pytest

from tests.cast import client_for


@pytest.fixture
def desk(teacher):
    """The teacher's browser."""
    return client_for(teacher)
