"""Practice that an adult sets, and each child's progress with it."""

from datetime import date, datetime

from django.db import models
from django.urls import reverse

from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.models.classes import Classroom
from practice.models.fields import Addressable
from practice.models.groups import Group
from practice.models.people import Child

CHILDS_CHOICE = ""


class Goal(models.TextChoices):
    ANSWERS = "answers"  # right and in focus, retries included
    ROUNDS = "rounds"  # or hunts, or runs of Counting sheep
    DAYS = "days"  # each with enough right answers


MOST = {Goal.ANSWERS: 200, Goal.ROUNDS: 20, Goal.DAYS: 7}
USUAL_PER_DAY = 8


class Stage(models.TextChoices):
    """Only a week of practice that repeats can be other than set. Nobody has it until it is."""

    SET = "set"
    PLANNED = "planned"
    SKIPPED = "skipped"


class Criteria(models.Model):
    """What a child must do, and by when."""

    activity = models.CharField(max_length=12, blank=True)  # blank: the child's choice
    stored_focus = models.JSONField(default=dict, blank=True)
    goal = models.CharField(max_length=8, choices=Goal, default=Goal.ANSWERS)
    target = models.PositiveSmallIntegerField(default=10)
    per_day = models.PositiveSmallIntegerField(default=USUAL_PER_DAY)  # right answers that make a day count
    due_on = models.DateField(null=True, blank=True)  # to the end of that day

    class Meta:
        abstract = True

    @property
    def focus(self) -> Focus:
        return Focus.from_json(self.stored_focus)

    @property
    def criteria(self) -> dict[str, object]:
        return {field.name: getattr(self, field.name) for field in Criteria._meta.fields}


class Paper(models.Model):
    """What a check and its repeats ask. It never changes, so that everyone gets the same."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="papers")
    keys = models.JSONField()  # of its facts
    seconds = models.PositiveSmallIntegerField(null=True, blank=True)  # for each question. Null: untimed.
    is_times_tables = models.BooleanField(default=False)  # in the style of England's Year 4 check

    def __str__(self) -> str:
        return f"paper {self.pk}"

    @property
    def facts(self) -> list[Fact]:
        return list(map(Fact.parse, self.keys))


class Assignment(Addressable, Criteria):
    """A teacher's belongs to a class, and a parent's to their child."""

    classroom = models.ForeignKey(
        Classroom, models.CASCADE, null=True, blank=True, related_name="assignments"
    )
    child = models.ForeignKey(Child, models.CASCADE, null=True, blank=True, related_name="home_assignments")
    whole_class = models.BooleanField(default=False)
    chosen = models.ManyToManyField(Child, blank=True, related_name="+")
    group = models.ForeignKey(Group, models.RESTRICT, null=True, blank=True, related_name="assignments")
    closed_for = models.ManyToManyField(Child, blank=True, related_name="+")  # who had it when it was closed
    title = models.CharField(max_length=60, blank=True)  # blank: named after its focus
    together = models.BooleanField(default=False)  # it is played at a shared table
    opens_on = models.DateField()
    created_at = models.DateTimeField()
    closed_at = models.DateTimeField(null=True, blank=True)
    copy_of = models.BigIntegerField(null=True, blank=True)  # the first one's key, where a record was split
    series = models.CharField(max_length=20, blank=True)  # shared by the weeks of practice that repeats
    stage = models.CharField(max_length=8, choices=Stage, default=Stage.SET)
    paper = models.ForeignKey(Paper, models.RESTRICT, null=True, blank=True, related_name="checks")

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(classroom__isnull=False, child__isnull=True)
                | models.Q(classroom__isnull=True, child__isnull=False),
                name="an_assignment_has_one_owner",
            ),
            models.CheckConstraint(condition=models.Q(target__gte=1), name="a_goal_takes_some_work"),
            models.CheckConstraint(
                condition=models.Q(due_on=None) | models.Q(due_on__gte=models.F("opens_on")),
                name="due_after_opening",
            ),
        ]

    def __str__(self) -> str:
        return f"assignment {self.public_id}"

    def get_absolute_url(self) -> str:
        return reverse("assignments:detail", args=[self.public_id])

    @property
    def owner(self) -> Classroom | Child:
        owner = self.classroom or self.child
        assert owner is not None
        return owner

    @property
    def own_paper(self) -> Paper:
        """For an assignment that is known to be a check."""
        assert self.paper
        return self.paper

    @property
    def weeks(self) -> "models.QuerySet[Assignment]":
        """All of its series, in order. There are none if it does not repeat."""
        owned = Assignment.objects.filter(classroom=self.classroom_id, child=self.child_id)
        return owned.filter(series=self.series).exclude(series="").order_by("opens_on", "pk")

    def day_of(self, moment: datetime) -> date:
        """Deadlines compare local dates, so a day of 23 or 25 hours needs no special care."""
        return self.owner.day_of(moment)

    @property
    def stopped_at(self) -> datetime | None:
        """Nothing counts towards it once it is closed, or its class archived."""
        moments = (self.closed_at, self.classroom.archived_at if self.classroom else None)
        return min(filter(None, moments), default=None)

    def is_open(self, now: datetime) -> bool:
        """It stays open past its due date, until an adult closes it."""
        return self.stage == Stage.SET and self.closed_at is None and self.opens_on <= self.day_of(now)


class Progress(Criteria):
    """Made when a child starts, with a copy of the criteria, so that an edit cannot move the goal."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="progress", db_index=False)
    child = models.ForeignKey(Child, models.CASCADE, related_name="progress")
    started_at = models.DateTimeField()
    # The child's cap on numbers, if it left too little of the focus. All their sums then count.
    capped_at = models.PositiveSmallIntegerField(null=True, blank=True)
    # Derived from the child's counted plays for this assignment, up to the moment the goal was met.
    count = models.PositiveSmallIntegerField(default=0)
    first_tries = models.PositiveIntegerField(default=0)  # in focus
    right = models.PositiveIntegerField(default=0)
    supported = models.PositiveIntegerField(default=0)  # first tries with support, apart from those above
    supported_right = models.PositiveIntegerField(default=0)
    done_at = models.DateTimeField(null=True, blank=True)
    done_on = models.DateField(null=True, blank=True)  # stored, since the time zone can be changed later
    last_day = models.DateField(null=True, blank=True)  # of a right answer, where the goal is days
    last_day_count = models.PositiveSmallIntegerField(default=0)
    celebrated = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "child"], name="one_progress_each")]

    def __str__(self) -> str:
        return f"{self.count} of {self.target}"

    @property
    def counted_focus(self) -> Focus:
        return Focus() if self.capped_at else self.focus

    def way(self, now: datetime) -> tuple[int, int]:
        """How far the child has come, and of how much. Towards a goal of days it is today's answers."""
        if self.goal != Goal.DAYS:
            return self.count, self.target
        stands = self.done_at or self.last_day == self.assignment.day_of(now)
        return self.last_day_count if stands else 0, self.per_day

    def is_met(self, now: datetime) -> bool:
        """There is nothing more to do today."""
        come, whole = self.way(now)
        return self.done_at is not None or come >= whole

    def left(self, now: datetime) -> int:
        """What a new play should aim at. A child may play on past the goal."""
        come, whole = self.way(now)
        return max(1, whole - come)
