"""A play's standing and assignment move to its seats, and each seat numbers its own questions."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def hand_to_seats(apps: Any, schema_editor: Any) -> None:
    play = apps.get_model("practice", "Play").objects.filter(pk=models.OuterRef("play"))
    apps.get_model("practice", "Seat").objects.using(schema_editor.connection.alias).update(
        standing=models.Subquery(play.values("standing")),
        assignment=models.Subquery(play.values("assignment")),
    )
    schema_editor.connection.check_constraints()  # PostgreSQL alters no table that has checks waiting


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0006_submissions_and_lasting_results"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="attempt",
            name="one_attempt_to_a_try",
        ),
        migrations.AddField(
            model_name="seat",
            name="assignment",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seats",
                to="practice.assignment",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="standing",
            field=models.CharField(
                choices=[("counted", "Counted"), ("excluded", "Excluded"), ("guided", "Guided")],
                default="counted",
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="child",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seats",
                to="practice.child",
            ),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.UniqueConstraint(
                fields=("play", "child", "question", "try_number"), name="one_attempt_to_a_seats_try"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("play", "child"), name="one_seat_to_a_child"),
        ),
        migrations.RunPython(hand_to_seats),
        migrations.RemoveField(
            model_name="play",
            name="assignment",
        ),
        migrations.RemoveField(
            model_name="play",
            name="standing",
        ),
    ]
