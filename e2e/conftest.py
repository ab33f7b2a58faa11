"""Fixtures of the browser tests. harness.py describes their options."""

import pytest
from playwright.sync_api import expect

from e2e.harness import Visitor, chromium, make_head_start
from e2e.harness_server import Host, load_site

expect.set_options(timeout=30_000)  # as long as a tap waits: no test is timed


@pytest.fixture(scope="session")
def site():
    """The built site: contents by path."""
    return load_site()


@pytest.fixture(scope="session")
def browser():
    # A test's page is too short-lived to repay optimising Python's WebAssembly.
    # The shell has no windows to build, which saves a fifth of each start.
    with chromium("--js-flags=--liftoff-only", preferred=["chromium-headless-shell"]) as launched:
        yield launched


@pytest.fixture(scope="session")
def head_start(browser, site):
    """Tests share one snapshot. A module of plain starts overrides this with None."""
    return make_head_start(browser, site)


@pytest.fixture
def server(site, head_start):
    """This test's own host: `url`, `stop()`, `start()`, `deploy(site)` and `requests`."""
    with Host(site) as host:
        host.head_start = head_start
        yield host


@pytest.fixture
def visitor(browser, server):
    """Fails the test on a page error, console error, CSP violation or request elsewhere."""
    visitor = Visitor(browser, server)
    yield visitor
    problems = list(visitor.problems)
    visitor.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def open_page(visitor):
    return visitor.open_page


@pytest.fixture
def new_context(visitor):
    return visitor.new_context
