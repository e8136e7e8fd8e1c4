import os

import pytest
from hypothesis import settings

from tests.support.guest import send_everyone_home
from tests.support.server import Server, free_port

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so never kill it: make your own with `with Server(tmp_path) as server`."""
    with Server(tmp_path_factory.mktemp("server"), EUCHRE_PUSH_STAND_IN_PORT=str(free_port())) as running:
        yield running
    assert "Traceback" not in running.log.read_text(), running.log.read_text()[-5000:]


@pytest.fixture(autouse=True)
def _guests_leave():
    yield
    send_everyone_home()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome, report.longrepr = "failed", f"No test may be skipped in CI: {report.longrepr}"
    return report
