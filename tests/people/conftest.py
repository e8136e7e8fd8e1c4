from tests.faults.conftest import postgres, redis
