import django.db.models.deletion
import django.utils.timezone
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models

import practice.models.fields


def mark_who_brought_a_record(apps: Apps, _editor: object) -> None:
    """Release 0.1.0 kept no trace of a join, so any parent of a pupil may have brought a record."""
    links = apps.get_model("practice", "Guardianship").objects
    pupils = apps.get_model("practice", "Membership").objects.values("child")
    firsts = links.values("child").annotate(first=models.Min("pk")).values("first")
    links.filter(models.Q(child__in=pupils) | models.Q(pk__in=firsts)).update(brought=True)


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="adult",
            name="device_round",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="child",
            name="home_avatar",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddField(
            model_name="child",
            name="home_name",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name="guardianship",
            name="brought",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="membership",
            name="namesake_number",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="where",
            field=models.CharField(blank=True, choices=[("home", "Home"), ("class", "Class")], max_length=5),
        ),
        migrations.CreateModel(
            name="Notice",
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
                            ("parent_unlinked", "Parent Unlinked"),
                            ("child_kept", "Child Kept"),
                            ("class_unlinked", "Class Unlinked"),
                            ("taken_out", "Taken Out"),
                            ("pupil_erased", "Pupil Erased"),
                            ("teacher_removed", "Teacher Removed"),
                        ],
                        max_length=16,
                    ),
                ),
                ("by", models.CharField(blank=True, max_length=254)),
                ("child_name", models.CharField(blank=True, max_length=60)),
                ("class_name", models.CharField(blank=True, max_length=60)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "adult",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notices",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.RunPython(mark_who_brought_a_record, migrations.RunPython.noop),
    ]
