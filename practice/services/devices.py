"""The devices that a parent has handed over to their children."""

from django.db.models import F

from practice.models.people import Adult
from practice.services.transactions import writing


def end_all(parent: Adult) -> None:
    with writing():
        Adult.objects.filter(pk=parent.pk).update(device_round=F("device_round") + 1)
