"""Takes over the rows that `tables` used to keep, and marks each try's table as a Daily Deal."""

from typing import Any

from django.db import migrations, models

from web.migrating import all_or_nothing

ID = ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"))

AS_TABLES_LEFT_THEM = [
    migrations.CreateModel(
        name="DailyDeal",
        fields=[
            ("day", models.DateField(primary_key=True, serialize=False)),
            ("first_dealer", models.SmallIntegerField()),
            ("packs", models.JSONField()),
            ("sharp_margin", models.SmallIntegerField(null=True)),
        ],
    ),
    migrations.CreateModel(
        name="DailyTry",
        fields=[
            ID,
            ("deal", models.ForeignKey("daily.dailydeal", models.CASCADE, related_name="tries", db_index=False)),
            ("guest", models.CharField(max_length=32)),
            ("number", models.IntegerField()),
            ("table", models.OneToOneField("tables.table", models.SET_NULL, null=True, related_name="daily_try")),
            ("finished", models.BooleanField(default=False)),
            ("margin", models.SmallIntegerField(null=True)),
        ],
        options={"constraints": [models.UniqueConstraint(fields=("guest", "deal", "number"), name="one_try_a_number")]},
    ),
    migrations.CreateModel(
        name="DailyMargin",
        fields=[
            ID,
            ("deal", models.ForeignKey("daily.dailydeal", models.CASCADE, db_index=False)),
            ("margin", models.SmallIntegerField()),
            ("players", models.IntegerField(default=0)),
        ],
        options={"constraints": [models.UniqueConstraint(fields=("deal", "margin"), name="one_row_a_margin")]},
    ),
]


def mark_tables(apps: Any, editor: Any) -> None:
    tables, tries = apps.get_model("tables", "Table").objects, apps.get_model("daily", "DailyTry").objects
    for deal in apps.get_model("daily", "DailyDeal").objects.all():
        terms = {"day": deal.day.isoformat(), "first_dealer": deal.first_dealer, "packs": deal.packs}
        for first_try, those in ((True, tries.filter(number=1)), (False, tries.exclude(number=1))):
            marked = tables.filter(pk__in=those.filter(deal=deal).values("table"))
            marked.update(kind="daily", terms=terms | {"first_try": first_try})


class Migration(migrations.Migration):
    initial = True
    dependencies = [("tables", "0003_people_and_kinds")]

    operations = all_or_nothing(
        migrations.SeparateDatabaseAndState(state_operations=AS_TABLES_LEFT_THEM),
        migrations.RemoveConstraint("dailytry", "one_try_a_number"),
        migrations.RenameField("dailytry", "guest", "person"),
        migrations.AlterField(
            "dailytry",
            "person",
            models.ForeignKey("people.person", models.CASCADE, related_name="daily_tries", db_index=False),
        ),
        migrations.AddConstraint(
            "dailytry", models.UniqueConstraint(fields=("person", "deal", "number"), name="one_try_a_number")
        ),
        migrations.RunPython(mark_tables),
    )
