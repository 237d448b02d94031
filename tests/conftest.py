import gc
import os

import pytest
from hypothesis import HealthCheck, settings

import makebook
from makebook.worker import collect_garbage_seldom
from tests.books import CONFIG, ROOT, Book

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
collect_garbage_seldom()

# Or each process that a test starts would compile the project again.
if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    os.environ.setdefault("PYTHONPYCACHEPREFIX", str(ROOT / ".pytest_cache/bytecode"))


def pytest_collection_finish():
    gc.freeze()  # all that is loaded by now stays, and need not be scanned again


@pytest.fixture
def build(tmp_path):
    """Builds a spec, given as text, in the test's own folder."""

    def build(text, name="book", **options):
        spec = tmp_path / f"{name}.yaml"
        spec.write_text(text, encoding="utf-8")
        return Book(makebook.build(spec, tmp_path / "out", **options))

    return build


@pytest.fixture
def refused(build):
    """The problems of a spec that must not build."""

    def refused(text):
        with pytest.raises(makebook.InputError) as caught:
            build(text)
        return caught.value.problems

    return refused


@pytest.fixture(scope="session")
def kids(tmp_path_factory):
    return Book(makebook.build(CONFIG / "kids.yaml", tmp_path_factory.mktemp("kids")))
