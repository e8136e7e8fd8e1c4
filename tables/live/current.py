"""This process's one hub. Call these from the event loop."""

from tables.live.hub import Hub

_hub: Hub | None = None


def start_hub(with_worker: bool) -> Hub:
    global _hub
    _hub = Hub()
    if with_worker:
        from tables.live.worker import Worker  # here, so that only a process which plays bots loads them

        worker = Worker(_hub)
        _hub.take_turn = worker.take
        _hub.spawn(worker.run())
    return _hub


def the_hub() -> Hub:
    """Under `manage.py runserver` nothing has started it, so the first caller does."""
    return _hub or start_hub(with_worker=True)
