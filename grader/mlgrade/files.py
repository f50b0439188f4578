"""Where mlgrade's own files are, and how it writes files."""

import json
import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent

# An installed package holds course.toml, exercises/ and templates/; a checkout has them at its top.
HOME = PACKAGE if (PACKAGE / "course.toml").exists() else PACKAGE.parents[1]


def installed_from() -> Path | None:
    """Return the folder that `pip install FOLDER` was given, as the installer recorded it."""
    for record in PACKAGE.parent.glob("mlgrade-*.dist-info/direct_url.json"):
        origin = json.loads(record.read_bytes())
        if "dir_info" in origin:
            from urllib.parse import urlsplit
            from urllib.request import url2pathname

            return Path(url2pathname(urlsplit(origin["url"]).path)).resolve()
    return None


def write_atomically(path: Path, content: bytes) -> None:
    """Write a file so that a reader sees the old content or the new, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
