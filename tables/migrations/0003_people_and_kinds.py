"""Each guest becomes a person, each hand gets its players, and the Daily Deal's tables go to their own app."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from django.db import migrations, models

from people.names import likeness
from web.migrating import all_or_nothing, in_batches

ID = ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"))
DAILY_MODELS = ("dailymargin", "dailytry", "dailydeal")

MAKE_PEOPLE = [
    "INSERT INTO people_person (id, name, face, settings) SELECT guest, '', '', '{}' FROM ("
    " SELECT guest FROM tables_seat UNION SELECT guest FROM tables_leftseat"
    " UNION SELECT guest FROM tables_player UNION SELECT guest FROM tables_dailytry) AS guests WHERE guest <> ''",
    'INSERT INTO people_browser ("key", person_id) SELECT id, id FROM people_person',
    "UPDATE tables_seat SET person_id = guest WHERE guest <> ''",
]
# A bot played a latecomer's earlier hands. Its name was not kept, so it stands in under theirs, as it was shown.
MAKE_HAND_PLAYERS = """
    INSERT INTO tables_handplayer (hand_id, seat, name, face, role, person_id, companion, level)
    SELECT hand_id, seat, name, '', CASE WHEN own THEN 'person' WHEN guest <> '' THEN 'stand_in' ELSE 'bot' END,
        CASE WHEN own THEN guest END, own AND companion IS NOT NULL, level
    FROM (
        SELECT hand.id AS hand_id, player.*, guest <> '' AND hand.number >= first_hand AS own
        FROM tables_hand hand JOIN tables_player player ON player.game_id = hand.game_id
        WHERE hand.game_id BETWEEN %s AND %s AND player.game_id BETWEEN %s AND %s
    ) AS seats ORDER BY hand_id, seat
"""


def find_players(apps: Any, editor: Any) -> None:
    Table, Game, Player = (apps.get_model("tables", name) for name in ("Table", "Game", "Player"))
    uses = Counter(Player.objects.exclude(guest="").values_list("guest", "name").iterator())
    names: dict[str, tuple[int, str]] = {}
    for ids in in_batches(Table.objects.all(), "tables"):
        _upgrade_tables(apps, editor, (ids[0], ids[-1]), uses, names)
    with editor.connection.cursor() as cursor:
        named = [(name, guest) for guest, (_, name) in names.items()]
        cursor.executemany("UPDATE people_person SET name = %s WHERE id = %s", named)
        for ids in in_batches(Game.objects.all(), "games"):
            cursor.execute(MAKE_HAND_PLAYERS, (ids[0], ids[-1]) * 2)


def _upgrade_tables(
    apps: Any, editor: Any, ids: tuple[int, int], uses: Counter[Any], names: dict[str, tuple[int, str]]
) -> None:
    Table, Seat, Player = (apps.get_model("tables", name) for name in ("Table", "Seat", "Player"))
    owners: dict[int, dict[str, str]] = defaultdict(dict)  # by table, then by the likeness of a name

    players = Player.objects.filter(game__table__id__range=ids).order_by("game_id", "seat")
    rows = list(players.values_list("pk", "game_id", "guest", "name", "game__table_id"))
    companions = _companions(uses, (row[:4] for row in rows))
    for pk, _, guest, name, table_id in rows:
        owners[table_id][likeness(name)] = _owner(guest, name, pk in companions)
    with editor.connection.cursor() as cursor:
        cursor.executemany("UPDATE tables_player SET companion = true WHERE id = %s", [(pk,) for pk in companions])

    seats = list(Seat.objects.filter(table__id__range=ids).order_by("table_id", "number"))
    companions = _companions(uses, ((seat.pk, seat.table_id, seat.guest, seat.occupant["label"]) for seat in seats))
    for seat in seats:
        name, label = seat.occupant["name"], seat.occupant["label"]
        owners[seat.table_id][likeness(label)] = _owner(seat.guest, label, seat.pk in companions)
        if seat.pk in companions:
            seat.occupant["companion"] = True
        elif seat.guest and uses[seat.guest, label] >= names.get(seat.guest, (0, ""))[0]:
            names[seat.guest] = uses[seat.guest, label], name
    shared = [seat for seat in seats if seat.pk in companions]
    _store_json(editor, "tables_seat", "occupant", [(seat.occupant, seat.pk) for seat in shared])
    Companion = apps.get_model("people", "Companion")
    typed = [(seat.guest, seat.occupant["name"]) for seat in shared]
    known = [Companion(person_id=guest, likeness=likeness(name), name=name) for guest, name in typed]
    Companion.objects.bulk_create(known, ignore_conflicts=True)

    tallied = []
    for pk, gathering in Table.objects.filter(pk__range=ids).values_list("pk", "gathering"):
        for line in gathering.get("tally", ()):
            # A name that no seat or game has any more keeps its line, which is nobody's to add to.
            line["owner"] = owners[pk].get(likeness(line["name"]), f"gone {likeness(line['name'])}")
            line["bot"] = line["owner"].startswith("bot ")
        if gathering.get("tally"):
            tallied.append((_with_one_line_each(gathering), pk))
    _store_json(editor, "tables_table", "gathering", tallied)


def _companions(uses: Counter[Any], seats: Iterable[tuple[int, int, str, str]]) -> set[int]:
    """Where a device held several seats, its own was the one under the name that it has used most."""
    taken, companions = set(), set()
    for pk, place, guest, _ in sorted(seats, key=lambda seat: -uses[seat[2], seat[3]]):
        if guest and (place, guest) in taken:
            companions.add(pk)
        taken.add((place, guest))
    return companions


def _owner(guest: str, label: str, companion: bool) -> str:
    return guest if guest and not companion else f"{guest or 'bot'} {likeness(label)}"


def _with_one_line_each(gathering: Any) -> Any:
    """Someone who played under two names keeps both lines, and the later one goes on."""
    latest = {line["owner"]: line for line in gathering["tally"]}
    for line in gathering["tally"]:
        if latest[line["owner"]] is not line:
            line["owner"] = f"gone {likeness(line['name'])}"
    return gathering


def _store_json(editor: Any, table: str, column: str, values: list[tuple[Any, int]]) -> None:
    rows = [(editor.connection.ops.adapt_json_value(value, None), pk) for value, pk in values]
    with editor.connection.cursor() as cursor:
        cursor.executemany(f"UPDATE {table} SET {column} = %s WHERE id = %s", rows)


class Migration(migrations.Migration):
    dependencies = [("tables", "0002_daily_margins"), ("people", "0001_initial")]

    operations = all_or_nothing(
        migrations.RenameField("table", "company", "gathering"),
        migrations.AddField("table", "kind", models.CharField(default="ordinary", max_length=16)),
        migrations.AddField("table", "terms", models.JSONField(default=dict)),
        migrations.AddField("table", "moved_at", models.FloatField(default=0)),
        migrations.RunSQL("UPDATE tables_table SET moved_at = changed_at WHERE turn IS NOT NULL"),
        migrations.AddField("game", "abandoned_at", models.DateTimeField(null=True)),
        migrations.CreateModel(
            name="HiddenTable",
            fields=[
                ID,
                ("table", models.ForeignKey("tables.table", models.CASCADE, related_name="hidings")),
                (
                    "person",
                    models.ForeignKey("people.person", models.CASCADE, related_name="hidden_tables", db_index=False),
                ),
                ("game_number", models.IntegerField()),
            ],
            options={"constraints": [models.UniqueConstraint(fields=("person", "table"), name="hidden_once")]},
        ),
        migrations.AddField(
            "seat", "person", models.ForeignKey("people.person", models.PROTECT, null=True, related_name="seats")
        ),
        migrations.AddField("player", "companion", models.BooleanField(null=True)),
        migrations.CreateModel(
            name="HandPlayer",
            fields=[
                ID,
                ("hand", models.ForeignKey("tables.hand", models.CASCADE, related_name="players", db_index=False)),
                ("seat", models.SmallIntegerField()),
                ("name", models.TextField()),
                ("face", models.CharField(blank=True, max_length=24)),
                ("role", models.CharField(max_length=8)),
                (
                    "person",
                    models.ForeignKey(
                        "people.person", models.SET_NULL, null=True, related_name="hands", db_index=False
                    ),
                ),
                ("companion", models.BooleanField(default=False)),
                ("level", models.CharField(blank=True, max_length=8)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("hand", "seat"), name="one_player_a_hands_seat")],
                "indexes": [
                    models.Index(
                        fields=["person", "hand"], condition=models.Q(person__isnull=False), name="hands_of_a_person"
                    )
                ],
            },
        ),
        *map(migrations.RunSQL, MAKE_PEOPLE),
        migrations.RunPython(find_players),
        migrations.DeleteModel("Player"),
        migrations.RemoveField("seat", "guest"),
        migrations.AlterField("leftseat", "guest", models.CharField(max_length=32)),
        migrations.RenameField("leftseat", "guest", "person"),
        migrations.AlterField(
            "leftseat", "person", models.ForeignKey("people.person", models.CASCADE, related_name="left_seats")
        ),
        *(migrations.AlterModelTable(name, f"daily_{name}") for name in DAILY_MODELS),
        migrations.SeparateDatabaseAndState(state_operations=[migrations.DeleteModel(name) for name in DAILY_MODELS]),
    )
