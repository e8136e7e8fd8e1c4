"""Fills a database quickly, from a few of its rows."""

from tests.faults.site import connect


def copy_rows(server, name, where, count, **changes):
    """`changes` gives columns their SQL, in which `n` counts the copies from 1."""
    with connect(server) as connection:
        if server.env.get("DATABASE_URL"):
            connection.execute("SET session_replication_role = replica")  # checking each key would take minutes
        columns = [column[0] for column in connection.execute(f"SELECT * FROM {name} LIMIT 0").description]
        values = {column: f'"{column}"' for column in columns if column != "id"} | changes
        connection.execute(
            f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {count}),"
            f" originals AS MATERIALIZED (SELECT * FROM {name} WHERE {where})"
            f" INSERT INTO {name} ({', '.join(values)})"
            f" SELECT {', '.join(values.values())} FROM copies CROSS JOIN originals"
        )
