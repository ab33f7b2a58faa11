import pytest

from tests.table.fake_host import FakeHost


@pytest.fixture
def host():
    """Fails the test if the app showed its crash screen."""
    host = FakeHost()
    yield host
    assert not host.errors, host.errors[0]
