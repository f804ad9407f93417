import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import practice.models.fields


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0017_path_and_notes"),
    ]

    operations = [
        migrations.AddField(
            model_name="invitation",
            name="offered",
            field=models.ManyToManyField(blank=True, related_name="transfers", to="practice.membership"),
        ),
        migrations.AddField(
            model_name="membership",
            name="transferred",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="invitation",
            name="kind",
            field=models.CharField(
                choices=[
                    ("letter", "Letter"),
                    ("co_teacher", "Co Teacher"),
                    ("co_parent", "Co Parent"),
                    ("reader", "Reader"),
                    ("transfer", "Transfer"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="kind",
            field=models.CharField(
                choices=[
                    ("parent_unlinked", "Parent Unlinked"),
                    ("child_kept", "Child Kept"),
                    ("class_unlinked", "Class Unlinked"),
                    ("taken_out", "Taken Out"),
                    ("pupil_erased", "Pupil Erased"),
                    ("teacher_removed", "Teacher Removed"),
                    ("reader_removed", "Reader Removed"),
                    ("transfer_done", "Transfer Done"),
                    ("new_teacher", "New Teacher"),
                ],
                max_length=16,
            ),
        ),
        migrations.CreateModel(
            name="Readership",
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
                    "adult",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="readerships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="readerships",
                        to="practice.classroom",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("adult", "classroom"), name="reads_a_class_once")
                ],
            },
        ),
    ]
