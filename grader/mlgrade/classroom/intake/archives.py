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

MAX_ENTRIES = 20_000  # in one student's folder or archive
MAX_DEPTH = 12

_LINK = "It is a link, and links are not followed."
_UTF8_NAME = 0x800


class Refused(Problem):
    """A student's file that will not be read. The message says why."""


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    size: int = 0
    opener: Callable[[], IO[bytes]] | None = None  # for a file
    children: Callable[[], list["Entry"]] | None = None  # for a folder
    refusal: str = ""  # for anything else
    upload: int = 0  # from an LMS that numbers them: the later, the higher

    @property
    def suffix(self) -> str:
        return "." + self.name.rpartition(".")[2].lower()

    def read(self, limit: int) -> bytes:
        if self.opener is None:
            raise Refused(self.refusal)
        if self.size > limit:
            raise Refused(f"It is larger than {limit:,} bytes, the limit.")
        try:
            with self.opener() as file:
                return file.read(self.size)
        except OSError:
            raise
        except Exception:  # zipfile has no one error for this
            raise Refused("It is damaged, or has a password.") from None


def open_entries(path: Path, ignore: Path) -> list[Entry]:
    """List the instructor's folder or archive, without the folder `ignore`."""
    if path.is_dir():
        return _folder(str(path.resolve()), str(ignore.resolve()))
    try:
        return _archive(zipfile.ZipFile(path))
    except zipfile.BadZipFile:
        raise Problem(f"{path} is neither a folder nor a whole zip archive.") from None


def unzip(content: bytes) -> list[Entry]:
    """List an archive that a student made."""
    if content.count(b"PK\x01\x02") > MAX_ENTRIES:
        raise Refused(f"It holds more than {MAX_ENTRIES:,} files, the limit.")
    try:
        return _archive(zipfile.ZipFile(io.BytesIO(content)))
    except Exception:
        raise Refused("It is not a whole zip archive.") from None


def _folder(path: str, ignore: str) -> list[Entry]:
    entries = []
    with os.scandir(path) as listing:
        for found in listing:
            if _is_litter(found.name) or found.path == ignore:
                continue
            name, status = _tidy(found.name), found.stat(follow_symlinks=False)
            if stat.S_ISREG(status.st_mode):
                entries.append(Entry(name, status.st_size, partial(_open, found.path)))
            elif found.is_symlink() or getattr(status, "st_reparse_tag", 0) == 0xA0000003:
                entries.append(Entry(name, refusal=_LINK))  # the tag is a Windows junction's
            elif stat.S_ISDIR(status.st_mode):
                entries.append(Entry(name, children=partial(_folder, found.path, ignore)))
    return sorted(entries, key=lambda entry: entry.name)


def _open(path: str) -> IO[bytes]:
    unfollowed = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_BINARY", 0)
    file = os.fdopen(os.open(path, os.O_RDONLY | unfollowed), "rb")
    if os.fstat(file.fileno()).st_nlink > 1:
        file.close()
        raise OSError("It is a hard link, so it may be someone else's file. If not, copy it.")
    return file


_Member = tuple[list[str], zipfile.ZipInfo]  # the rest of its path, and the file


def _archive(archive: zipfile.ZipFile) -> list[Entry]:
    def file(name: str, info: zipfile.ZipInfo) -> Entry:
        if stat.S_ISLNK(info.external_attr >> 16):
            return Entry(name, refusal=_LINK)
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # zipfile puts no bound on what the other methods unpack to.
            return Entry(name, refusal="It is packed in an unusual way. Make an ordinary zip.")
        return Entry(name, info.file_size, partial(archive.open, info))

    def level(members: list[_Member]) -> list[Entry]:
        entries: list[Entry] = []
        folders: dict[str, list[_Member]] = {}
        for (name, *rest), info in members:
            if name == "..":
                entries.append(Entry("/".join([name, *rest]), refusal="Its path leads outside."))
            elif _is_litter(name):
                continue
            elif rest:
                folders.setdefault(name, []).append((rest, info))
            elif info.filename.endswith(("/", "\\")):
                folders.setdefault(name, [])
            else:
                entries.append(file(name, info))
        entries += [Entry(name, children=partial(level, held)) for name, held in folders.items()]
        return sorted(entries, key=lambda entry: entry.name)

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
