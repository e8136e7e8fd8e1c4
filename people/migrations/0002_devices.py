from django.db import migrations, models

from web.migrating import all_or_nothing


class Migration(migrations.Migration):
    dependencies = [("people", "0001_initial")]

    operations = all_or_nothing(
        migrations.AddField("person", "offered_recovery", models.BooleanField(db_default=False)),
        migrations.AddField("browser", "agent", models.TextField(blank=True, db_default="")),
        migrations.AddField("browser", "used_at", models.DateTimeField(null=True)),
        migrations.AlterField(
            "browser",
            "person",
            models.ForeignKey("people.person", models.DO_NOTHING, related_name="browsers", db_constraint=False),
        ),
        migrations.CreateModel(
            name="LinkCode",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("person", models.ForeignKey("people.person", models.CASCADE, related_name="link_codes")),
                ("made_by", models.CharField(max_length=32)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                ("expires_at", models.DateTimeField(db_index=True, null=True)),
                ("used_by", models.CharField(blank=True, max_length=32)),
            ],
        ),
        migrations.CreateModel(
            name="Turnover",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("count", models.BigIntegerField(default=0)),
            ],
        ),
    )
