"""This process's one hub. Call these from the event loop."""

from tables.live.hub import Hub
from tables.live.worker import Worker

_hub: Hub | None = None


def start_hub(with_worker: bool) -> Hub:
    global _hub
    _hub = Hub()
    if with_worker:
        _hub.spawn(Worker(_hub).run())
    return _hub


def the_hub() -> Hub:
    """Under `manage.py runserver` nothing has started it, so the first caller does."""
    return _hub or start_hub(with_worker=True)
