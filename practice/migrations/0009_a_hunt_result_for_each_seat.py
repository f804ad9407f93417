"""A hunt's result had its play as its key. The rows move to a table in which each child has their own."""

from typing import Any

from django.db import migrations, models

COLUMNS = """play_id, child_id, tournament_id, day, photos, seconds, with_sums,
    kept, longest_run, same_sheep, same_colour, ends_at, closed"""
# In the order of their plays, because a personal best is judged against the results with lower keys.
COPY = f"""INSERT INTO practice_seatresult ({COLUMNS}, mode)
    SELECT {COLUMNS}, 'alone' FROM practice_huntresult ORDER BY play_id"""


def _link(to: str, **options: Any) -> "models.ForeignKey[Any, Any]":
    return models.ForeignKey(f"practice.{to}", models.CASCADE, related_name="hunts", **options)


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0008_groups_and_weekly_practice"),
    ]

    operations = [
        migrations.CreateModel(
            name="SeatResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("play", _link("play", related_query_name="hunt", db_index=False)),
                ("child", _link("child", db_index=False)),
                ("tournament", _link("tournament", null=True, blank=True)),
                ("day", models.DateField()),
                ("photos", models.PositiveSmallIntegerField()),
                ("seconds", models.PositiveIntegerField(blank=True, null=True)),
                ("with_sums", models.BooleanField()),
                (
                    "mode",
                    models.CharField(
                        choices=[("alone", "Alone"), ("turns", "Turns"), ("race", "Race")],
                        default="alone",
                        max_length=5,
                    ),
                ),
                ("kept", models.PositiveSmallIntegerField(default=0)),
                ("longest_run", models.PositiveSmallIntegerField(default=0)),
                ("same_sheep", models.PositiveSmallIntegerField(default=0)),
                ("same_colour", models.PositiveSmallIntegerField(default=0)),
                ("ends_at", models.DateTimeField(blank=True, null=True)),
                ("closed", models.BooleanField(default=False)),
            ],
        ),
        migrations.RunSQL(COPY),
        migrations.DeleteModel(name="HuntResult"),
        migrations.RenameModel(old_name="SeatResult", new_name="HuntResult"),
        migrations.AddIndex(
            model_name="huntresult",
            index=models.Index(fields=["child", "day"], name="practice_hu_child_i_9ff619_idx"),
        ),
        migrations.AddIndex(
            model_name="huntresult",
            index=models.Index(condition=models.Q(("closed", False)), fields=["ends_at"], name="open_hunts"),
        ),
        migrations.AddConstraint(
            model_name="huntresult",
            constraint=models.UniqueConstraint(fields=("play", "child"), name="one_result_to_a_seat"),
        ),
        migrations.AddField(
            model_name="tournament",
            name="shared",
            field=models.BooleanField(default=False),
        ),
    ]
