from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0019_weekly_mails"),
    ]

    operations = [
        migrations.RenameModel(old_name="Sheep", new_name="OwnSheep"),
        migrations.AddField(
            model_name="child",
            name="always_picture",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="child",
            name="no_timers",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="child",
            name="number_cap",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="child",
            name="slow_bots",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="daytotal",
            name="supported",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="progress",
            name="capped_at",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="progress",
            name="supported",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="progress",
            name="supported_right",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="pictured",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="attempt",
            name="help",
            field=models.CharField(
                choices=[
                    ("none", "none"),
                    ("nudge", "nudge"),
                    ("card", "card"),
                    ("picture", "picture"),
                    ("support", "support"),
                ],
                max_length=8,
            ),
        ),
    ]
