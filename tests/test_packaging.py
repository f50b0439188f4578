"""What a student installs works outside the checkout, and holds no solution."""

import subprocess
import sys
import tarfile
import zipfile

import pytest

from support import ROOT, run, solution


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(command, check=True, capture_output=True)
    return folder


def test_no_archive_holds_a_solution(built):
    with (
        zipfile.ZipFile(next(built.glob("*.whl"))) as wheel,
        tarfile.open(next(built.glob("*.gz"))) as sdist,
    ):
        names = wheel.namelist() + sdist.getnames()
        contents = {wheel.read(name) for name in wheel.namelist()}
        contents |= {sdist.extractfile(member).read() for member in sdist if member.isfile()}
    assert not {"solutions", "tests", "examples"} & {part for n in names for part in n.split("/")}
    assert not contents & {path.read_bytes() for path in (ROOT / "solutions").rglob("*.py")}


def test_the_wheel_works_on_its_own(built, tmp_path):
    with zipfile.ZipFile(next(built.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    options = {"env": {"PYTHONPATH": str(tmp_path / "site")}, "cwd": tmp_path / "work"}
    options["cwd"].mkdir()
    assert run("init", ".", **options).returncode == 0
    assert "holds none" in run("verify", "7", **options).stderr
    for number in (7, 39):  # one with live oracles, one with sealed ones
        (path,) = options["cwd"].glob(f"exercises/exercise_{number:02}_*.py")
        path.write_text(solution(number), "utf-8")
    assert run("check", "7", "39", **options).returncode == 0
    path.write_text(solution(39) + "\ndef bias_variance(p, truth): return 0, 0\n", "utf-8")
    assert run("check", "39", **options).returncode == 1
