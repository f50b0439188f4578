import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")

import pytest

from mlgrade.course.manifest import load_course
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.workspace import Workspace


def pytest_addoption(parser):
    parser.addoption(
        "--full", action="store_true", help="Verify every exercise, and grade every answer."
    )


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory):
    """Keep the tests out of the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MLGRADE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def course():
    return load_course()


@pytest.fixture(scope="session")
def workers():
    with Workers() as workers:
        yield workers


@pytest.fixture
def workspace(tmp_path):
    return Workspace.create(tmp_path / "workspace")
