import pytest

from tests.notifications.push_service import PushService
from tests.notifications.subscribers import settle


@pytest.fixture
def push(settings, transactional_db):
    """The push service of the Django in this process."""
    settings.RATE_LIMITS = False
    with PushService() as service:
        settings.PUSH_STAND_IN_PORT = service.server_port
        yield service
    settle()
