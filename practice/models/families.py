"""Invitations, which link an adult to a child or a class."""

import secrets

from django.db import models

from practice.models.classes import Membership, Teaching
from practice.models.fields import Addressable
from practice.models.people import Guardianship

# No 0, 1, I, L, O or U, so that a code can be typed from paper. Twenty of them are 98 bits.
TOKEN_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
TOKEN_LENGTH = 20


def new_token() -> str:
    return "".join(secrets.choice(TOKEN_LETTERS) for _ in range(TOKEN_LENGTH))


class Invitation(Addressable):
    """It hangs on its sender's own links, so it never outlives their access. Using it deletes it."""

    class Kind(models.TextChoices):
        LETTER = "letter"  # a teaching and a membership
        CO_TEACHER = "co_teacher"  # a teaching
        CO_PARENT = "co_parent"  # guardianships
        READER = "reader"  # a teaching
        TRANSFER = "transfer"  # a teaching, and the memberships that are offered to a colleague

    kind = models.CharField(max_length=10, choices=Kind)
    token = models.CharField(max_length=TOKEN_LENGTH, unique=True, default=new_token)  # readable, to reprint
    teaching = models.ForeignKey(Teaching, models.CASCADE, null=True, blank=True, related_name="invitations")
    membership = models.ForeignKey(
        Membership, models.CASCADE, null=True, blank=True, related_name="invitations"
    )
    guardianships = models.ManyToManyField(Guardianship, blank=True, related_name="invitations")
    offered = models.ManyToManyField(Membership, blank=True, related_name="transfers")
    made_an_account = models.BooleanField(default=False)  # where sign-up is closed it makes only one
    created_at = models.DateTimeField()
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"invitation {self.public_id}"

    @property
    def code(self) -> str:
        """The token in groups of four, for reading."""
        return "-".join(self.token[start : start + 4] for start in range(0, TOKEN_LENGTH, 4))
