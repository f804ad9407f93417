from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0004_outbox_and_confirmed_addresses"),
    ]

    operations = [
        migrations.AddField(
            model_name="assignment",
            name="copy_of",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="copy_of",
            field=models.BigIntegerField(blank=True, null=True),
        ),
    ]
