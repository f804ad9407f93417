import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import practice.models.classes
import practice.models.families
import practice.models.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Assignment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=practice.models.fields.new_public_id,
                        editable=False,
                        max_length=20,
                        unique=True,
                    ),
                ),
                (
                    "activity",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("sheepless", "Sheepless"),
                            ("hunt", "Hunt"),
                            ("photos", "Photos"),
                            ("counting", "Counting"),
                        ],
                        max_length=12,
                    ),
                ),
                ("stored_focus", models.JSONField(blank=True, default=dict)),
                (
                    "goal",
                    models.CharField(
                        choices=[("answers", "Answers"), ("rounds", "Rounds")],
                        default="answers",
                        max_length=8,
                    ),
                ),
                ("target", models.PositiveSmallIntegerField(default=10)),
                ("due_on", models.DateField(blank=True, null=True)),
                ("whole_class", models.BooleanField(default=False)),
                ("title", models.CharField(blank=True, max_length=60)),
                ("opens_on", models.DateField()),
                ("created_at", models.DateTimeField()),
                ("closed_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveBigIntegerField()),
                ("question", models.PositiveIntegerField()),
                ("try_number", models.PositiveIntegerField()),
                (
                    "operator",
                    models.CharField(choices=[("+", "+"), ("-", "-"), ("x", "x"), ("/", "/")], max_length=1),
                ),
                ("a", models.PositiveSmallIntegerField()),
                ("b", models.PositiveSmallIntegerField()),
                (
                    "unknown",
                    models.CharField(
                        choices=[("first", "first"), ("second", "second"), ("result", "result")], max_length=6
                    ),
                ),
                ("given", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("right", models.BooleanField()),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("played", "played"),
                            ("lamb", "lamb"),
                            ("asked", "asked"),
                            ("count", "count"),
                            ("counting", "counting"),
                            ("photo", "photo"),
                        ],
                        max_length=8,
                    ),
                ),
                (
                    "help",
                    models.CharField(
                        choices=[
                            ("none", "none"),
                            ("nudge", "nudge"),
                            ("card", "card"),
                            ("picture", "picture"),
                        ],
                        max_length=8,
                    ),
                ),
                ("choices", models.PositiveSmallIntegerField()),
                ("thinking_ms", models.PositiveIntegerField(blank=True, null=True)),
                ("at", models.DateTimeField()),
                ("day", models.DateField()),
            ],
        ),
        migrations.CreateModel(
            name="Child",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=practice.models.fields.new_public_id,
                        editable=False,
                        max_length=20,
                        unique=True,
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=60)),
                ("family_name", models.CharField(blank=True, max_length=60)),
                ("avatar", models.CharField(max_length=16)),
                (
                    "age_band",
                    models.CharField(
                        choices=[("5", "5"), ("6", "6"), ("7", "7"), ("8", "8"), ("9", "9")], max_length=2
                    ),
                ),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                (
                    "kind",
                    models.CharField(
                        choices=[("real", "Real"), ("guest", "Guest"), ("sample", "Sample")],
                        default="real",
                        max_length=8,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("language", models.CharField(blank=True, max_length=8)),
                ("sound", models.BooleanField(default=True)),
                ("speech", models.BooleanField(default=True)),
                ("just_play", models.BooleanField(default=False)),
                ("long_night", models.BooleanField(default=False)),
                ("deck", models.CharField(blank=True, max_length=8)),
                ("bot_level", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("hunt_photos", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("hunt_seconds", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "hunt_timer",
                    models.CharField(
                        choices=[("shown", "Shown"), ("hidden", "Hidden"), ("off", "Off")],
                        default="shown",
                        max_length=8,
                    ),
                ),
                ("strength", models.JSONField(blank=True, null=True)),
                ("introduced", models.JSONField(blank=True, default=list)),
                ("revision", models.PositiveBigIntegerField(default=0)),
                ("attempt_count", models.PositiveBigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Classroom",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=practice.models.fields.new_public_id,
                        editable=False,
                        max_length=20,
                        unique=True,
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                (
                    "age_band",
                    models.CharField(
                        choices=[("5", "5"), ("6", "6"), ("7", "7"), ("8", "8"), ("9", "9")], max_length=2
                    ),
                ),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                ("language", models.CharField(blank=True, max_length=8)),
                ("sound", models.BooleanField(default=True)),
                ("speech", models.BooleanField(default=True)),
                (
                    "code",
                    models.CharField(default=practice.models.classes.new_code, max_length=10, unique=True),
                ),
                ("cards_only", models.BooleanField(default=False)),
                ("is_sample", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("archived_at", models.DateTimeField(blank=True, null=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="DayTotal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("first_tries", models.PositiveIntegerField(default=0)),
                ("right", models.PositiveIntegerField(default=0)),
                ("hinted", models.PositiveIntegerField(default=0)),
                ("secure", models.PositiveIntegerField(default=0)),
                ("counts", models.TextField(blank=True, default="")),
                ("asked", models.TextField(blank=True, default="")),
                ("missed", models.TextField(blank=True, default="")),
                ("times", models.TextField(blank=True, default="")),
            ],
        ),
        migrations.CreateModel(
            name="Guardianship",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=practice.models.fields.new_public_id,
                        editable=False,
                        max_length=20,
                        unique=True,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Play",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=practice.models.fields.new_public_id,
                        editable=False,
                        max_length=20,
                        unique=True,
                    ),
                ),
                (
                    "activity",
                    models.CharField(
                        choices=[
                            ("sheepless", "Sheepless"),
                            ("hunt", "Hunt"),
                            ("photos", "Photos"),
                            ("counting", "Counting"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "standing",
                    models.CharField(
                        choices=[("counted", "Counted"), ("excluded", "Excluded"), ("guided", "Guided")],
                        default="counted",
                        max_length=8,
                    ),
                ),
                ("settings", models.JSONField()),
                ("seed", models.BigIntegerField()),
                ("state", models.JSONField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("started_at", models.DateTimeField()),
                ("moved_at", models.DateTimeField()),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=practice.models.fields.new_public_id,
                        editable=False,
                        max_length=20,
                        unique=True,
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("letter", "Letter"),
                            ("co_teacher", "Co Teacher"),
                            ("co_parent", "Co Parent"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "token",
                    models.CharField(default=practice.models.families.new_token, max_length=20, unique=True),
                ),
                ("made_an_account", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField()),
                ("expires_at", models.DateTimeField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=practice.models.fields.new_public_id,
                        editable=False,
                        max_length=20,
                        unique=True,
                    ),
                ),
                ("school_id", models.CharField(blank=True, max_length=64)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("left_at", models.DateTimeField(blank=True, null=True)),
                ("listed_as", models.CharField(blank=True, max_length=121)),
                ("pictures", models.CharField(default=practice.models.classes.new_pictures, max_length=40)),
                (
                    "card_token",
                    models.CharField(
                        default=practice.models.classes.new_card_token, max_length=22, unique=True
                    ),
                ),
                ("failures", models.PositiveIntegerField(default=0)),
                ("locked_until", models.DateTimeField(blank=True, null=True)),
                ("signed_in_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="MissedSum",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("example", models.CharField(max_length=24)),
                ("at", models.DateTimeField()),
                ("day", models.DateField()),
            ],
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("entries", models.JSONField()),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Progress",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "activity",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("sheepless", "Sheepless"),
                            ("hunt", "Hunt"),
                            ("photos", "Photos"),
                            ("counting", "Counting"),
                        ],
                        max_length=12,
                    ),
                ),
                ("stored_focus", models.JSONField(blank=True, default=dict)),
                (
                    "goal",
                    models.CharField(
                        choices=[("answers", "Answers"), ("rounds", "Rounds")],
                        default="answers",
                        max_length=8,
                    ),
                ),
                ("target", models.PositiveSmallIntegerField(default=10)),
                ("due_on", models.DateField(blank=True, null=True)),
                ("started_at", models.DateTimeField()),
                ("count", models.PositiveSmallIntegerField(default=0)),
                ("first_tries", models.PositiveIntegerField(default=0)),
                ("right", models.PositiveIntegerField(default=0)),
                ("done_at", models.DateTimeField(blank=True, null=True)),
                ("celebrated", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("place", models.PositiveSmallIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Teaching",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=practice.models.fields.new_public_id,
                        editable=False,
                        max_length=20,
                        unique=True,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Throttle",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("count", models.PositiveIntegerField(default=0)),
                ("ends_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=practice.models.fields.new_public_id,
                        editable=False,
                        max_length=20,
                        unique=True,
                    ),
                ),
                ("length", models.PositiveSmallIntegerField()),
                ("settings", models.JSONField()),
                ("started_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Adult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=practice.models.fields.new_public_id,
                        editable=False,
                        max_length=20,
                        unique=True,
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                ("email", models.EmailField(max_length=254, unique=True)),
                ("name", models.CharField(blank=True, max_length=60)),
                ("language", models.CharField(blank=True, max_length=8)),
                ("is_sample", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        django.db.models.functions.text.Lower("email"), name="one_adult_for_an_email"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "child",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="rating",
                        serialize=False,
                        to="practice.child",
                    ),
                ),
                ("model_version", models.PositiveSmallIntegerField()),
                ("state", models.JSONField()),
            ],
        ),
        migrations.AddIndex(
            model_name="child",
            index=models.Index(fields=["kind", "created_at"], name="practice_ch_kind_9dc0b2_idx"),
        ),
        migrations.AddField(
            model_name="attempt",
            name="child",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="attempts",
                to="practice.child",
            ),
        ),
        migrations.AddField(
            model_name="assignment",
            name="child",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="home_assignments",
                to="practice.child",
            ),
        ),
        migrations.AddField(
            model_name="assignment",
            name="chosen",
            field=models.ManyToManyField(blank=True, related_name="+", to="practice.child"),
        ),
        migrations.AddField(
            model_name="assignment",
            name="classroom",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="assignments",
                to="practice.classroom",
            ),
        ),
        migrations.AddField(
            model_name="daytotal",
            name="child",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="day_totals",
                to="practice.child",
            ),
        ),
        migrations.AddField(
            model_name="guardianship",
            name="adult",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="guardianships",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="guardianship",
            name="child",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="guardianships", to="practice.child"
            ),
        ),
        migrations.CreateModel(
            name="HuntResult",
            fields=[
                (
                    "play",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="hunt",
                        serialize=False,
                        to="practice.play",
                    ),
                ),
                ("day", models.DateField()),
                ("photos", models.PositiveSmallIntegerField()),
                ("seconds", models.PositiveIntegerField(blank=True, null=True)),
                ("with_sums", models.BooleanField()),
                ("kept", models.PositiveSmallIntegerField(default=0)),
                ("longest_run", models.PositiveSmallIntegerField(default=0)),
                ("same_sheep", models.PositiveSmallIntegerField(default=0)),
                ("same_colour", models.PositiveSmallIntegerField(default=0)),
                ("ends_at", models.DateTimeField(blank=True, null=True)),
                ("closed", models.BooleanField(default=False)),
            ],
        ),
        migrations.AddField(
            model_name="play",
            name="assignment",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="plays",
                to="practice.assignment",
            ),
        ),
        migrations.AddField(
            model_name="attempt",
            name="play",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="attempts",
                to="practice.play",
            ),
        ),
        migrations.AddField(
            model_name="invitation",
            name="guardianships",
            field=models.ManyToManyField(blank=True, related_name="invitations", to="practice.guardianship"),
        ),
        migrations.AddField(
            model_name="membership",
            name="child",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="memberships", to="practice.child"
            ),
        ),
        migrations.AddField(
            model_name="membership",
            name="classroom",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="memberships",
                to="practice.classroom",
            ),
        ),
        migrations.AddField(
            model_name="invitation",
            name="membership",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="invitations",
                to="practice.membership",
            ),
        ),
        migrations.AddField(
            model_name="missedsum",
            name="child",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="missed_sums",
                to="practice.child",
            ),
        ),
        migrations.AddField(
            model_name="missedsum",
            name="play",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="missed_sums", to="practice.play"
            ),
        ),
        migrations.AddField(
            model_name="move",
            name="play",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="moves",
                to="practice.play",
            ),
        ),
        migrations.AddField(
            model_name="progress",
            name="assignment",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="progress",
                to="practice.assignment",
            ),
        ),
        migrations.AddField(
            model_name="progress",
            name="child",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="progress", to="practice.child"
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="child",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="practice.child"
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="play",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seats",
                to="practice.play",
            ),
        ),
        migrations.AddField(
            model_name="teaching",
            name="adult",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="teachings",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="teaching",
            name="classroom",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="teachings", to="practice.classroom"
            ),
        ),
        migrations.AddField(
            model_name="invitation",
            name="teaching",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="invitations",
                to="practice.teaching",
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="child",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="tournaments", to="practice.child"
            ),
        ),
        migrations.AddConstraint(
            model_name="assignment",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("child__isnull", True), ("classroom__isnull", False)),
                    models.Q(("child__isnull", False), ("classroom__isnull", True)),
                    _connector="OR",
                ),
                name="an_assignment_has_one_owner",
            ),
        ),
        migrations.AddConstraint(
            model_name="assignment",
            constraint=models.CheckConstraint(
                condition=models.Q(("target__gte", 1)), name="a_goal_takes_some_work"
            ),
        ),
        migrations.AddConstraint(
            model_name="assignment",
            constraint=models.CheckConstraint(
                condition=models.Q(("due_on", None), ("due_on__gte", models.F("opens_on")), _connector="OR"),
                name="due_after_opening",
            ),
        ),
        migrations.AddConstraint(
            model_name="daytotal",
            constraint=models.UniqueConstraint(fields=("child", "day"), name="one_total_to_a_day"),
        ),
        migrations.AddConstraint(
            model_name="guardianship",
            constraint=models.UniqueConstraint(fields=("adult", "child"), name="one_link_to_a_child"),
        ),
        migrations.AddField(
            model_name="huntresult",
            name="child",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="hunts",
                to="practice.child",
            ),
        ),
        migrations.AddField(
            model_name="huntresult",
            name="tournament",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="hunts",
                to="practice.tournament",
            ),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(fields=["child", "day"], name="practice_at_child_i_97b46d_idx"),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.UniqueConstraint(fields=("child", "number"), name="attempts_are_numbered"),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.UniqueConstraint(
                fields=("play", "question", "try_number"), name="one_attempt_to_a_try"
            ),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.CheckConstraint(
                condition=models.Q(("given__isnull", False), ("right", False), _connector="OR"),
                name="no_answer_is_not_right",
            ),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(
                condition=models.Q(("left_at", None)), fields=("classroom", "child"), name="in_a_class_once"
            ),
        ),
        migrations.AddIndex(
            model_name="missedsum",
            index=models.Index(fields=["child", "day"], name="practice_mi_child_i_817a81_idx"),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(fields=("play", "version"), name="one_move_to_a_version"),
        ),
        migrations.AddConstraint(
            model_name="progress",
            constraint=models.UniqueConstraint(fields=("assignment", "child"), name="one_progress_each"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("play", "place"), name="one_child_to_a_seat"),
        ),
        migrations.AddConstraint(
            model_name="teaching",
            constraint=models.UniqueConstraint(fields=("adult", "classroom"), name="one_link_to_a_class"),
        ),
        migrations.AddConstraint(
            model_name="tournament",
            constraint=models.CheckConstraint(
                condition=models.Q(("length__in", [2, 3, 4, 5])), name="tournaments_are_short"
            ),
        ),
        migrations.AddIndex(
            model_name="huntresult",
            index=models.Index(fields=["child", "day"], name="practice_hu_child_i_9ff619_idx"),
        ),
        migrations.AddIndex(
            model_name="huntresult",
            index=models.Index(condition=models.Q(("closed", False)), fields=["ends_at"], name="open_hunts"),
        ),
    ]
