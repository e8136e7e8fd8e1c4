import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0001_initial")]

    operations = [
        migrations.RemoveIndex(model_name="dailytry", name="daily_board"),
        migrations.CreateModel(
            name="DailyMargin",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "deal",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, to="tables.dailydeal"
                    ),
                ),
                ("margin", models.SmallIntegerField()),
                ("players", models.IntegerField(default=0)),
            ],
            options={"constraints": [models.UniqueConstraint(fields=("deal", "margin"), name="one_row_a_margin")]},
        ),
        migrations.RunSQL(
            "INSERT INTO tables_dailymargin (deal_id, margin, players)"
            " SELECT deal_id, margin, COUNT(*) FROM tables_dailytry WHERE margin IS NOT NULL GROUP BY deal_id, margin",
            migrations.RunSQL.noop,
        ),
    ]
