"""Adults, children and the family links between them."""

from datetime import date, datetime
from typing import TYPE_CHECKING, Any, ClassVar, Self
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

from practice.learning.ages import AgeBand
from practice.learning.years import Naming
from practice.models.fields import Addressable, choices_of

if TYPE_CHECKING:
    from practice.models.archives import ArchivedFigures

AVATARS = (
    *("fox", "bear", "rabbit", "frog", "pig", "mouse", "panda", "penguin", "lion", "tiger", "monkey"),
    *("koala", "dog", "elephant", "giraffe", "zebra", "bee", "ladybird", "turtle", "whale", "octopus"),
    *("unicorn", "dragon", "deer", "crocodile", "hippo", "raccoon", "squirrel", "seal", "crab", "snail"),
    "parrot",
)


class Where(models.TextChoices):
    """Where a child is playing. Blank stands for both, or for not known."""

    HOME = "home"
    CLASS = "class"


class AdultManager(BaseUserManager["Adult"]):
    def get_by_natural_key(self, username: str | None) -> "Adult":
        return self.get(email=(username or "").strip().lower())


class Adult(Addressable, AbstractBaseUser):
    """A parent, a teacher or both."""

    class EmailStatus(models.TextChoices):
        UNCONFIRMED = "unconfirmed"  # gets only the link that confirms it
        NEVER_ASKED = "never_asked"  # as in release 0.1.0: gets reset links too
        CONFIRMED = "confirmed"

    email = models.EmailField(unique=True)  # stored in lower case
    email_status = models.CharField(max_length=12, choices=EmailStatus, default=EmailStatus.NEVER_ASKED)
    new_email = models.EmailField(blank=True, default="")  # takes the place of `email` once it is confirmed
    rehashed = models.CharField(max_length=129, blank=True, default="")  # see `get_session_auth_hash`
    name = models.CharField(max_length=60, blank=True)
    language = models.CharField(max_length=8, blank=True)  # blank follows the browser
    # How reports name the school years. Blank follows the language.
    naming = models.CharField(max_length=8, choices=choices_of(Naming), blank=True, default="")
    is_sample = models.BooleanField(default=False)
    # A handed-over device remembers this number, so raising it signs them all out.
    device_round = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    objects: ClassVar[AdultManager] = AdultManager()

    USERNAME_FIELD = "email"
    EMAIL_FIELD = "email"

    class Meta:
        constraints = [models.UniqueConstraint(Lower("email"), name="one_adult_for_an_email")]

    def get_session_auth_hash(self) -> str:
        """Changes with the password, but not when the same password is hashed anew: that signs nobody out."""
        own = super().get_session_auth_hash()
        after, _space, before = self.rehashed.partition(" ")
        return before if own == after else own

    def rehash(self, password: str) -> None:
        """Like `set_password`, for the password that the adult already has."""
        before = self.get_session_auth_hash()
        self.set_password(password)
        self.rehashed = f"{super().get_session_auth_hash()} {before}"

    @property
    def email_to_confirm(self) -> str:
        return self.new_email or ("" if self.email_status == Adult.EmailStatus.CONFIRMED else self.email)


class Child(Addressable):
    class Kind(models.TextChoices):
        REAL = "real"
        GUEST = "guest"
        SAMPLE = "sample"

    class Timer(models.TextChoices):
        SHOWN = "shown"
        HIDDEN = "hidden"
        OFF = "off"

    name = models.CharField(max_length=60, blank=True)  # the given name; a guest has none
    family_name = models.CharField(max_length=60, blank=True)
    avatar = models.CharField(max_length=16)
    # Once a class knows the child by the three above, the family's own choice goes here.
    home_name = models.CharField(max_length=60, blank=True)
    home_avatar = models.CharField(max_length=16, blank=True)
    age_band = models.CharField(max_length=2, choices=choices_of(AgeBand))  # where they started
    time_zone = models.CharField(max_length=64, default="UTC")
    kind = models.CharField(max_length=8, choices=Kind, default=Kind.REAL)
    created_at = models.DateTimeField(default=timezone.now)

    # Settings. Blank or null leaves the choice to the site.
    language = models.CharField(max_length=8, blank=True)
    sound = models.BooleanField(default=True)
    speech = models.BooleanField(default=True)
    just_play = models.BooleanField(default=False)
    long_night = models.BooleanField(default=False)
    deck = models.CharField(max_length=8, blank=True)
    bot_level = models.PositiveSmallIntegerField(null=True, blank=True)
    hunt_photos = models.PositiveSmallIntegerField(null=True, blank=True)
    hunt_seconds = models.PositiveSmallIntegerField(null=True, blank=True)
    hunt_timer = models.CharField(max_length=8, choices=Timer, default=Timer.SHOWN)

    # Support.
    number_cap = models.PositiveSmallIntegerField(null=True, blank=True)  # no sum holds a larger number
    always_picture = models.BooleanField(default=False)
    slow_bots = models.BooleanField(default=False)
    no_timers = models.BooleanField(default=False)  # whatever `hunt_timer` and a check's paper say
    extra_time = models.PositiveSmallIntegerField(default=0)  # percent, in a timed check

    picked_photos = models.PositiveSmallIntegerField(null=True, blank=True)  # their own choice of table
    strength = models.JSONField(null=True, blank=True)  # how hard the bots play against this child
    introduced = models.JSONField(default=list, blank=True)  # the games and cards already explained
    # Every write to a child's history raises this first, which locks the row on PostgreSQL.
    revision = models.PositiveBigIntegerField(default=0)
    attempt_count = models.PositiveBigIntegerField(default=0)  # the last attempt's number

    as_of: "ArchivedFigures | None" = None  # not stored: reports then show nothing after that moment
    where = ""  # not stored: see `seen_from`

    class Meta:
        indexes = [models.Index(fields=["kind", "created_at"])]

    def __str__(self) -> str:
        return self.full_name

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        super().refresh_from_db(*args, **kwargs)
        self.seen_from(self.where)

    def seen_from(self, where: str) -> Self:
        """Say where this object is used. At home it bears the family's name and animal: do not save those."""
        self.where = where
        if where == Where.HOME:
            self.name, self.avatar = self.home_name or self.name, self.home_avatar or self.avatar
        return self

    @property
    def full_name(self) -> str:
        return f"{self.name} {self.family_name}".strip()

    @property
    def is_guest(self) -> bool:
        return self.kind == Child.Kind.GUEST

    @property
    def timer(self) -> str:
        """The one that their hunts have."""
        return Child.Timer.OFF if self.no_timers else self.hunt_timer

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(ZoneInfo(self.time_zone)).date()


class Guardianship(Addressable):
    """A parent's link to a child."""

    adult = models.ForeignKey(Adult, models.CASCADE, related_name="guardianships")
    child = models.ForeignKey(Child, models.CASCADE, related_name="guardianships")
    # The parent made this record, or one that was joined to it, and keeps a child if the link ends.
    brought = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["adult", "child"], name="one_link_to_a_child")]

    def __str__(self) -> str:
        return f"guardianship {self.public_id}"
