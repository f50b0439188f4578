"""Decides whether a course that a workspace names may run.

Checks run with the user's rights, and a student can put any in their clone. So a course runs only
if something outside the workspace vouches for it: its user, or the handout's own wheel.
"""

import hashlib
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from mlgrade.course.manifest import checks_folder
from mlgrade.errors import Problem
from mlgrade.files import HOME, PACKAGE, installed_from

IN_WHEEL = PACKAGE / "trusted.txt"  # the fingerprints of a handout's files


def trust_folder(course: Path) -> None:
    """Note a course that the user has named. It may run from now on, however it changes."""
    _remember([_fingerprint("folder", bytes(course.resolve()))])


def trust_files(files: Mapping[str, bytes]) -> set[str]:
    """Note the files of a handout's course, wherever they turn up. Return their fingerprints."""
    fingerprints = {_fingerprint(name, content) for name, content in files.items()}
    _remember(fingerprints)
    return fingerprints


def require_trusted(named: Path, workspace: Path) -> None:
    """Stop unless the course that a workspace names, by this path, may run."""
    course = (workspace / named).resolve()
    known = _read(_record())
    if course == HOME or _fingerprint("folder", bytes(course)) in known:
        return
    # `init --course` writes a whole path, to a place that no student's files can reach.
    if named == course and not course.is_relative_to(workspace):
        return
    handed_out = _read(IN_WHEEL)
    _remember(handed_out)  # the next handout's wheel will replace this one
    known |= handed_out
    for path in _files(course, workspace):
        name = path.relative_to(course).as_posix()
        if path.is_symlink() or _fingerprint(name, path.read_bytes()) not in known:
            if course == installed_from():
                return
            raise Problem(
                f"{path} would run with all your rights, and is from no handout that this mlgrade "
                "knows. In your own copy of a handout, put that file back as it was and run "
                "`pip install -r requirements.txt`. For a student's work, use `mlgrade grade`. "
                f"If the course is yours, say so once: mlgrade trust {course}"
            )


def _files(course: Path, workspace: Path) -> Iterable[Path]:
    """Yield all that loading the course could run or read."""
    folders = [checks_folder(course).with_name(name) for name in ("checks", "demos")]
    folders += [course / name for name in ("private", "solutions", "data")]
    if course != workspace:  # or these are the answers, which run in a worker
        folders.append(course / "exercises")
    for folder in folders:
        for path in (folder, *folder.rglob("*")):
            is_ignored = path.name == ".DS_Store" or path.match("__pycache__/*.pyc")  # never loaded
            if path.is_symlink() or (path.is_file() and not is_ignored):
                yield path


def _fingerprint(name: str, content: bytes) -> str:
    return hashlib.sha256(os.fsencode(f"{name}\0") + content.replace(b"\r\n", b"\n")).hexdigest()


def _record() -> Path:
    import platformdirs

    folder = os.environ.get("MLGRADE_CACHE") or platformdirs.user_data_dir("mlgrade")
    return Path(folder, IN_WHEEL.name)


def _read(path: Path) -> set[str]:
    try:
        return set(path.read_text("ascii", "replace").split())
    except OSError:
        return set()


def _remember(fingerprints: Iterable[str]) -> None:
    if new := set(fingerprints) - _read(_record()):
        with suppress(OSError):  # the home folder may be read-only
            _record().parent.mkdir(parents=True, exist_ok=True)
            with _record().open("a", encoding="ascii") as record:
                record.write("\n".join([*new, ""]))
