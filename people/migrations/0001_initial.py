from django.db import migrations, models

from web.migrating import all_or_nothing


class Migration(migrations.Migration):
    initial = True

    operations = all_or_nothing(
        migrations.CreateModel(
            name="Person",
            fields=[
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("name", models.TextField(blank=True)),
                ("face", models.CharField(blank=True, max_length=24)),
                ("settings", models.JSONField(default=dict)),
            ],
            options={"verbose_name_plural": "people"},
        ),
        migrations.CreateModel(
            name="Browser",
            fields=[
                ("key", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("person", models.ForeignKey("people.person", models.CASCADE, related_name="browsers")),
            ],
        ),
        migrations.CreateModel(
            name="Companion",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "person",
                    models.ForeignKey("people.person", models.CASCADE, related_name="companions", db_index=False),
                ),
                ("likeness", models.TextField()),
                ("name", models.TextField()),
                ("face", models.CharField(blank=True, max_length=24)),
                ("last_seated", models.DateTimeField(auto_now=True)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("person", "likeness"), name="one_companion_a_name")]
            },
        ),
    )
