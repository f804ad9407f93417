from zoneinfo import ZoneInfo

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models


def note_the_day_of_each_finish(apps: Apps, _editor: object) -> None:
    finished = apps.get_model("practice", "Progress").objects.exclude(done_at=None)
    zones = ("assignment__classroom__time_zone", "assignment__child__time_zone")
    for pk, done_at, in_class, at_home in list(finished.values_list("pk", "done_at", *zones)):
        finished.filter(pk=pk).update(done_on=done_at.astimezone(ZoneInfo(in_class or at_home)).date())


def note_who_had_each_closed_assignment(apps: Apps, _editor: object) -> None:
    closed = apps.get_model("practice", "Assignment").objects.exclude(closed_at=None).exclude(classroom=None)
    for one in list(closed.select_related("classroom")):
        zone = ZoneInfo(one.classroom.time_zone)
        then = min(one.closed_at, one.classroom.archived_at or one.closed_at)
        there = one.classroom.memberships.filter(joined_at__lte=then).exclude(left_at__lt=then)
        if not one.whole_class:
            there = there.filter(child__in=one.chosen.all())
        last_day = one.due_on if one.whole_class else None
        one.closed_for.set(
            {
                row.child_id
                for row in there
                if not last_day or row.joined_at.astimezone(zone).date() <= last_day
            }
        )


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0005_copies_name_their_origin"),
    ]

    operations = [
        migrations.CreateModel(
            name="Submission",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("page", models.CharField(max_length=64)),
                ("sent_at", models.DateTimeField(db_index=True)),
                ("reply", models.JSONField(blank=True, null=True)),
            ],
        ),
        migrations.AddField(
            model_name="assignment",
            name="closed_for",
            field=models.ManyToManyField(blank=True, related_name="+", to="practice.child"),
        ),
        migrations.AddField(
            model_name="progress",
            name="done_on",
            field=models.DateField(blank=True, null=True),
        ),
        migrations.CreateModel(
            name="ArchivedFigures",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
                ("model_version", models.PositiveSmallIntegerField()),
                ("rating", models.JSONField()),
                ("last_day", models.DateField(blank=True, null=True)),
                ("last_total", models.JSONField(blank=True, default=dict)),
                (
                    "child",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="archived_figures",
                        to="practice.child",
                    ),
                ),
            ],
        ),
        migrations.RunPython(note_the_day_of_each_finish, migrations.RunPython.noop),
        migrations.RunPython(note_who_had_each_closed_assignment, migrations.RunPython.noop),
    ]
