from tests.faults.conftest import database, postgres, redis

__all__ = ["database", "postgres", "redis"]
