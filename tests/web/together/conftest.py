import pytest
from django.urls import reverse

from tests.cast import client_for, make_child


@pytest.fixture
def brother(parent):
    return make_child("Leo", parent=parent, avatar="lion")


@pytest.fixture
def family_tablet(parent, child, brother):
    device = client_for(parent)
    device.post(reverse("family:hand_over"))
    return device
