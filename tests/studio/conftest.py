import pytest

from tests.browsing import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser):
    """A tab that fails the test if a script on it throws."""
    context, faults = browser.new_context(viewport={"width": 1360, "height": 900}), []
    (tab := context.new_page()).on("pageerror", faults.append)
    yield tab
    context.close()
    assert not faults
