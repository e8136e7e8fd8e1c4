"""Every table gets a secret for its next game. Games that have begun keep no shuffle, and so have no proof."""

import secrets
from typing import Any

from django.db import migrations, models

from web.migrating import all_or_nothing, in_batches


def seal_next_games(apps: Any, editor: Any) -> None:
    with editor.connection.cursor() as cursor:
        for ids in in_batches(apps.get_model("tables", "Table").objects.all(), "shuffles"):
            sealed = [(secrets.token_hex(32), table) for table in ids]
            cursor.executemany("UPDATE tables_table SET next_secret = %s WHERE id = %s", sealed)


class Migration(migrations.Migration):
    dependencies = [("tables", "0003_people_and_kinds")]

    operations = all_or_nothing(
        migrations.AddField("game", "shuffle", models.JSONField(null=True)),
        migrations.AddField(
            "table", "next_secret", models.CharField(max_length=64, default=""), preserve_default=False
        ),
        migrations.RunPython(seal_next_games),
    )
