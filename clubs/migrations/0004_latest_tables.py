import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0003_results"),
        ("tables", "0004_sealed_shuffle"),
    ]

    operations = [
        migrations.AddField(
            model_name="clubtable",
            name="used_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AlterField(
            model_name="clubtable",
            name="club",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="tables", to="clubs.club"
            ),
        ),
        migrations.AddIndex(
            model_name="clubtable",
            index=models.Index(fields=["club", "used_at"], name="tables_of_a_club"),
        ),
    ]
