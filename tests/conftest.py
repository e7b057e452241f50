import pytest
from hypothesis import HealthCheck, settings

from tests.table import SWITCHED_ON, Table

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def switch_off():
    with SWITCHED_ON:
        yield


@pytest.fixture
def table():
    return Table()
