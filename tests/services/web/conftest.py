import pytest

from pinocchio_services.http.binding import listen
from pinocchio_services.web import server
from tests.services.web.served import Served


@pytest.fixture(autouse=True)
def on_loopback(monkeypatch):
    """Even with `web.lan`, a test's server is not open to the network."""
    monkeypatch.setattr(server, "listen", lambda port, lan: listen(port, False))


@pytest.fixture
def served(tmp_path):
    with Served(tmp_path) as table:
        yield table
