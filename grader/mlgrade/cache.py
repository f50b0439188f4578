"""The user's cache. Whatever is wrong with it, a reader gets a miss and a writer goes on.

It lies outside every workspace, so nothing in a submission can pose as an entry.
"""

import os
import zlib
from contextlib import suppress
from pathlib import Path

import platformdirs

from mlgrade.files import write_atomically

KEPT = 6  # entries per section


def read(section: str, digest: str) -> bytes | None:
    try:
        label, _, content = zlib.decompress((_folder(section) / digest).read_bytes()).partition(
            b"\n"
        )
    except (OSError, zlib.error):
        return None
    return content if label == digest.encode() else None


def write(section: str, digest: str, content: bytes) -> None:
    folder = _folder(section)
    with suppress(OSError):
        write_atomically(folder / digest, zlib.compress(digest.encode() + b"\n" + content, 1))
        for entry in sorted(folder.iterdir(), key=os.path.getmtime)[:-KEPT]:
            entry.unlink()


def _folder(section: str) -> Path:
    return Path(os.environ.get("MLGRADE_CACHE") or platformdirs.user_cache_dir("mlgrade"), section)
