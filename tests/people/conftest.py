from tests.faults.conftest import postgres, redis

__all__ = ["postgres", "redis"]
