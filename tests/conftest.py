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
    """A new workspace on seed 7, whose keys are drawn once for all tests."""
    folder = tmp_path / "workspace"
    folder.mkdir()
    (folder / "mlgrade.toml").write_text("format = 1\nseed = 7\n", "utf-8")
    return Workspace.create(folder)
