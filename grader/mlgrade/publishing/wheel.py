"""A wheel of the mlgrade that is running, made with no source tree, build tool or network."""

import base64
import hashlib
import re
from collections.abc import Iterable
from importlib.metadata import distribution

from mlgrade import __version__
from mlgrade.classroom.export.archives import zipped
from mlgrade.course.manifest import load_course
from mlgrade.course.trust import IN_WHEEL
from mlgrade.files import HOME, PACKAGE

_WHEEL = b"Wheel-Version: 1.0\nGenerator: mlgrade\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def build_wheel(trusted: Iterable[str]) -> tuple[str, bytes]:
    """Return its name and content. It vouches for the files with the `trusted` fingerprints.

    The version holds a hash, so that pip tells two builds apart.
    """
    files = _package() | {f"mlgrade/{IN_WHEEL.name}": "\n".join(sorted(trusted)).encode()}
    version = f"{__version__}+g{hashlib.sha256(_record(files)).hexdigest()[:8]}"
    installed, info = distribution("mlgrade"), f"mlgrade-{version}.dist-info"
    headers = str(installed.read_text("METADATA")).partition("\n\n")[0].strip()  # no README
    headers = re.sub(r"(?m)^Version: .*", f"Version: {version}", headers)
    for name in ("entry_points.txt", *map("licenses/{}".format, _licences(headers))):
        files[f"{info}/{name}"] = str(installed.read_text(name)).encode()
    files |= {f"{info}/METADATA": f"{headers}\n".encode(), f"{info}/WHEEL": _WHEEL}
    files[f"{info}/RECORD"] = _record(files) + f"{info}/RECORD,,\n".encode()
    return f"mlgrade-{version}-py3-none-any.whl", zipped(files)


def _package() -> dict[str, bytes]:
    """Take files by their kind, so that an editor's backup or a stray answer stays behind."""
    paths = {
        path.relative_to(PACKAGE): path
        for pattern in ("*.py", "*.pack", "py.typed")
        for path in PACKAGE.rglob(pattern)
        if path.parent != PACKAGE / "exercises"
    }
    stubs = [exercise.stub for exercise in load_course().exercises]
    for path in (HOME / "course.toml", *stubs, *(HOME / "templates").rglob("*")):
        paths[path.relative_to(HOME)] = path
    return dict(
        sorted(
            (f"mlgrade/{name.as_posix()}", path.read_bytes())
            for name, path in paths.items()
            if path.is_file() and not any(part.startswith((".", "__pyc")) for part in name.parts)
        )
    )


def _licences(headers: str) -> list[str]:
    return re.findall(r"(?m)^License-File: (.*)", headers)


def _record(files: dict[str, bytes]) -> bytes:
    lines = []
    for name, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        lines.append(f"{name},sha256={digest},{len(content)}\n")
    return "".join(lines).encode()
