"""Release 0.1.0 had a flock only in the rating, which loses sheep when it is rebuilt from fewer games."""

from typing import Any

from django.db import migrations

LOOKS, GROWN = 462, 2
STRIDE = 97  # so that classmates' flocks start with different looks


def store_sheep(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    sheep = apps.get_model("practice", "OwnSheep")
    ratings = apps.get_model("practice", "Rating").objects.using(database).filter(child__sheep=None)
    for child, flock in list(ratings.values_list("child", "state__flock")):
        sheep.objects.using(database).bulk_create(
            sheep(child_id=child, family_key=key, look=look % LOOKS, stage=GROWN)
            for look, key in enumerate((flock or "").split(), child * STRIDE)
        )


class Migration(migrations.Migration):
    dependencies = [("practice", "0020_support")]

    operations = [migrations.RunPython(store_sheep, migrations.RunPython.noop)]
