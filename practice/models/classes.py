"""Classes, their teachers and their children."""

import secrets
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone

from practice.learning.ages import AgeBand
from practice.models.fields import Addressable, choices_of
from practice.models.people import Adult, Child

# Crockford's base 32 has no I, L, O or U, so a code survives being copied from a whiteboard.
CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 10  # 50 bits
PICTURES = (
    *("apple", "fish", "boat", "tractor", "flower", "umbrella"),
    *("key", "butterfly", "carrot", "rocket", "ice-cream", "rainbow"),
)
LONGEST_LOCK = timedelta(hours=12)  # after wrong pictures
PICTURES_EACH = 3
LONGEST_NOTE = 400  # characters: with the widest of them, the fullest page is still one page
YEAR_END = timedelta(days=120)  # a class may be archived only after the summer holiday


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_card_token() -> str:
    return secrets.token_urlsafe(16)


def new_pictures() -> str:
    return " ".join(secrets.SystemRandom().sample(PICTURES, PICTURES_EACH))


class Classroom(Addressable):
    name = models.CharField(max_length=60)
    age_band = models.CharField(max_length=2, choices=choices_of(AgeBand))
    time_zone = models.CharField(max_length=64, default="UTC")
    language = models.CharField(max_length=8, blank=True)
    sound = models.BooleanField(default=True)
    speech = models.BooleanField(default=True)
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    cards_only = models.BooleanField(default=False)  # the class's link then shows no names
    plays_together = models.BooleanField(default=True)
    quick_seconds = models.PositiveSmallIntegerField(default=6)  # an answer within them counts as quick
    is_sample = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    archived_at = models.DateTimeField(null=True, blank=True)

    read_only = False  # not stored: see `access.readable_classrooms`

    def __str__(self) -> str:
        return self.name

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:5]} {self.code[5:]}"

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(ZoneInfo(self.time_zone)).date()


class Teaching(Addressable):
    """A teacher's link to a class."""

    adult = models.ForeignKey(Adult, models.CASCADE, related_name="teachings")
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="teachings")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["adult", "classroom"], name="one_link_to_a_class")]

    def __str__(self) -> str:
        return f"teaching {self.public_id}"


class Readership(Addressable):
    """The link of a head teacher or an assistant, who reads a class's results and changes nothing.

    It is not a kind of `Teaching`, so that no query for a class's teachers can let a reader in.
    """

    adult = models.ForeignKey(Adult, models.CASCADE, related_name="readerships")
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="readerships")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["adult", "classroom"], name="reads_a_class_once")]

    def __str__(self) -> str:
        return f"readership {self.public_id}"


def still_in() -> models.Q:
    """Memberships that go on, and those of an archived class as it stood, before anyone moved up."""
    archived_at = models.F("classroom__archived_at")
    return models.Q(left_at=None) | models.Q(left_at__gte=archived_at)


def in_figures() -> models.Q:
    """Those of `still_in`, and in an archived class also whoever was transferred as its year ended."""
    year_end = models.F("classroom__archived_at") - YEAR_END
    return still_in() | models.Q(transferred=True, left_at__gte=year_end)


class Membership(Addressable):
    """A child's time in a class. Leaving ends it and keeps the row."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="memberships")
    child = models.ForeignKey(Child, models.CASCADE, related_name="memberships")
    school_id = models.CharField(max_length=64, blank=True)
    joined_at = models.DateTimeField(default=timezone.now)
    left_at = models.DateTimeField(null=True, blank=True)
    # It ended when a colleague took the child over. The class keeps their results up to then.
    transferred = models.BooleanField(default=False)
    # The name in the class list, so that importing it again still finds a child who was renamed.
    listed_as = models.CharField(max_length=121, blank=True)
    # The 2 of "Sam 2". It is stored before the class changes, because it is on a printed card.
    namesake_number = models.PositiveSmallIntegerField(null=True, blank=True)

    # Readable on purpose: a teacher looks the pictures up and prints the card again.
    pictures = models.CharField(max_length=40, default=new_pictures)
    card_token = models.CharField(max_length=22, unique=True, default=new_card_token)
    failures = models.PositiveIntegerField(default=0)  # wrong pictures since the last sign-in
    locked_until = models.DateTimeField(null=True, blank=True)
    signed_in_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["classroom", "child"], condition=models.Q(left_at=None), name="in_a_class_once"
            )
        ]

    def __str__(self) -> str:
        return f"membership {self.public_id}"

    @property
    def picture_list(self) -> list[str]:
        return self.pictures.split()

    @property
    def shown_until(self) -> datetime | None:
        """The moment after which the class's reports show nothing of this child."""
        return min(filter(None, (self.left_at, self.classroom.archived_at)), default=None)

    def is_locked(self, now: datetime) -> bool:
        """A lock that would far outlast the longest was set under a wrong clock."""
        return self.locked_until is not None and now < self.locked_until <= now + 2 * LONGEST_LOCK


class TeacherNote(models.Model):
    """For parents' evening. The class's teachers share it, and it stays with that class."""

    membership = models.OneToOneField(Membership, models.CASCADE, related_name="note")
    text = models.CharField(max_length=LONGEST_NOTE)
    written_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"note {self.pk}"
