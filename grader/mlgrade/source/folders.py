"""Folders and zip archives as one kind of tree, which no link and no path leads out of.

Nothing is unpacked to disk.
"""

import io
import os
import stat
import unicodedata
import zipfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import IO

from mlgrade.errors import Problem
from mlgrade.values.text import printable

MAX_ITEMS = 20_000  # in one student's folder or archive
MAX_DEPTH = 12

_LINK = "It is a link, and links are not followed."
_UTF8_NAME = 0x800


class UnreadableFile(Problem):
    """A student's file that will not be read. The message says why."""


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
    """List the instructor's folder or archive, without the folder `ignore`."""
    if path.is_dir():
        return _folder(str(path.resolve()), str(ignore.resolve()))
    try:
        return _archive(zipfile.ZipFile(path))
    except zipfile.BadZipFile:
        raise Problem(f"{path} is neither a folder nor a whole zip archive.") from None


def unzip(content: bytes) -> list[Item]:
    """List an archive that a student made."""
    if content.count(b"PK\x01\x02") > MAX_ITEMS:
        raise UnreadableFile(f"It holds more than {MAX_ITEMS:,} files, the limit.")
    try:
        return _archive(zipfile.ZipFile(io.BytesIO(content)))
    except Exception:
        raise UnreadableFile("It is not a whole zip archive.") from None


def _folder(path: str, ignore: str) -> list[Item]:
    items = []
    with os.scandir(path) as listing:
        for found in listing:
            if _is_litter(found.name) or found.path == ignore:
                continue
            name, status = _tidy(found.name), found.stat(follow_symlinks=False)
            if stat.S_ISREG(status.st_mode):
                items.append(Item(name, status.st_size, partial(_open, found.path)))
            elif found.is_symlink() or getattr(status, "st_reparse_tag", 0) == 0xA0000003:
                items.append(Item(name, refusal=_LINK))  # the tag is a Windows junction's
            elif stat.S_ISDIR(status.st_mode):
                items.append(Item(name, children=partial(_folder, found.path, ignore)))
    return sorted(items, key=lambda item: item.name)


def _open(path: str) -> IO[bytes]:
    unfollowed = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_BINARY", 0)
    file = os.fdopen(os.open(path, os.O_RDONLY | unfollowed), "rb")
    if os.fstat(file.fileno()).st_nlink > 1:
        file.close()
        raise OSError("It is a hard link, so it may be someone else's file. If not, copy it.")
    return file


_Member = tuple[list[str], zipfile.ZipInfo]  # the rest of its path, and the file


def _archive(archive: zipfile.ZipFile) -> list[Item]:
    def file(name: str, info: zipfile.ZipInfo) -> Item:
        if stat.S_ISLNK(info.external_attr >> 16):
            return Item(name, refusal=_LINK)
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # zipfile puts no bound on what the other methods unpack to.
            return Item(name, refusal="It is packed in an unusual way. Make an ordinary zip.")
        return Item(name, info.file_size, partial(archive.open, info))

    def level(members: list[_Member]) -> list[Item]:
        items: list[Item] = []
        folders: dict[str, list[_Member]] = {}
        for (name, *rest), info in members:
            if name == "..":
                items.append(Item("/".join([name, *rest]), refusal="Its path leads outside."))
            elif _is_litter(name):
                continue
            elif rest:
                folders.setdefault(name, []).append((rest, info))
            elif info.filename.endswith(("/", "\\")):
                folders.setdefault(name, [])
            else:
                items.append(file(name, info))
        items += [Item(name, children=partial(level, held)) for name, held in folders.items()]
        return sorted(items, key=lambda item: item.name)

    return level([(parts, info) for info in archive.infolist() if (parts := _parts(info))])


def _parts(info: zipfile.ZipInfo) -> list[str]:
    name = info.filename
    if not info.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # macOS writes UTF-8 and does not say so
            name = name.encode("cp437").decode()
    path = PureWindowsPath(_tidy(name.replace("\\", "/")))
    return ["..", *path.parts[1:]] if path.anchor else list(path.parts)


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "__pycache__")


def _tidy(name: str) -> str:
    return printable(unicodedata.normalize("NFC", name)).replace("\n", "\\n")
