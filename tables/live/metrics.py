"""This process's figures, for /metrics."""

from prometheus_client import Gauge, Histogram

BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)

OPEN_TABLES = Gauge("euchre_open_tables", "Tables that this process has open.")
SOCKETS = Gauge("euchre_sockets", "Open sockets.")
MOVE_SECONDS = Histogram("euchre_move_seconds", "From reading a move to its being stored.", buckets=BUCKETS)
BOT_DELAY_SECONDS = Histogram(
    "euchre_bot_delay_seconds", "From when a bot was due to its move being stored.", buckets=BUCKETS
)
