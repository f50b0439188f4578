"""A folder as a tree of items, which no link leads out of. An archive is listed the same way."""

import io
import os
import re
import stat
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from mlgrade.errors import UnreadableFile
from mlgrade.values.printable import printable

MAX_ITEMS = 20_000  # in one student's folder or archive
MAX_DEPTH = 12

ARCHIVES = re.compile(r"(?i)\.(zip|tar|tgz|tar\.gz)$")

LINK = "It is a link, and links are not followed."


@dataclass(frozen=True, slots=True)
class Item:
    name: str
    size: int = 0
    opener: Callable[[], IO[bytes]] | None = None  # for a file
    children: Callable[[], list["Item"]] | None = None  # for a folder
    refusal: str = ""  # for anything else
    upload: int = 0  # from an LMS that numbers them: the later, the higher

    @property
    def suffix(self) -> str:
        return "." + self.name.rpartition(".")[2].lower()

    def read(self, limit: int) -> bytes:
        if self.opener is None:
            raise UnreadableFile(self.refusal)
        if self.size > limit:
            raise UnreadableFile(f"It is larger than {limit:,} bytes, the limit.")
        try:
            with self.opener() as file:
                return file.read(self.size)
        except OSError:
            raise
        except Exception:  # zipfile has no one error for this
            raise UnreadableFile("It is damaged, or has a password.") from None


def list_folder(path: Path, ignore: Path) -> list[Item]:
    """List a folder of other people's files, without the folder `ignore`."""
    return _folder(str(path.resolve()), str(ignore.resolve()), own=False)


def list_own_folder(path: Path) -> list[Item]:
    """List a folder of the user's own, in which links to files are followed."""
    return _folder(str(path), "", own=True)


def _folder(path: str, ignore: str, own: bool) -> list[Item]:
    items = []
    with os.scandir(path) as listing:
        for found in listing:
            if is_ignored(found.name) or found.path == ignore:
                continue
            with suppress(FileNotFoundError):  # an editor is saving it by renaming
                name, status = tidy(found.name), found.stat(follow_symlinks=own and found.is_file())
                if stat.S_ISREG(status.st_mode):
                    opener = partial(io.FileIO if own else _open, found.path)
                    items.append(Item(name, status.st_size, opener))
                elif found.is_symlink() or getattr(status, "st_reparse_tag", 0) == 0xA0000003:
                    items.append(Item(name, refusal=LINK))  # the tag is a Windows junction's
                elif stat.S_ISDIR(status.st_mode):
                    items.append(Item(name, children=partial(_folder, found.path, ignore, own)))
    return sorted(items, key=lambda item: item.name)


def _open(path: str) -> IO[bytes]:
    unfollowed = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_BINARY", 0)
    file = os.fdopen(os.open(path, os.O_RDONLY | unfollowed), "rb")
    if os.fstat(file.fileno()).st_nlink > 1:
        file.close()
        raise OSError("It is a hard link, so it may be someone else's file. If not, copy it.")
    return file


def is_ignored(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "__pycache__")


def tidy(name: str) -> str:
    return printable(unicodedata.normalize("NFC", name)).replace("\n", "\\n")
