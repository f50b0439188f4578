"""Lists zip and tar archives as folders. Nothing is unpacked to disk."""

import gzip
import io
import stat
import tarfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path, PureWindowsPath

from mlgrade.errors import UnreadableFile
from mlgrade.source.folders import LINK, MAX_ITEMS, Item, is_ignored, tidy

MAX_TAR_BYTES = 100_000_000  # a tar.gz has to be unpacked to be listed
MAX_TAR_HEADER = 8192

_UTF8_NAME = 0x800
_TOO_MANY = f"It holds more than {MAX_ITEMS:,} files, the limit."

_Member = tuple[list[str], Item | None]  # the rest of its path, and the file unless it is a folder


def list_zip(source: Path | io.BytesIO) -> list[Item]:
    return _tree(_zip_members(zipfile.ZipFile(source)))


def unpack(content: bytes) -> list[Item]:
    """List an archive that a student made."""
    try:
        if not content.startswith(b"PK"):
            return _tree(_tar_members(content))
        if content.count(b"PK\x01\x02") > MAX_ITEMS:
            raise UnreadableFile(_TOO_MANY)
        return list_zip(io.BytesIO(content))
    except UnreadableFile:
        raise
    except Exception:  # neither library has one error for this
        raise UnreadableFile("It is not a whole zip or tar.gz archive.") from None


def _zip_members(archive: zipfile.ZipFile) -> Iterator[tuple[str, Item | None]]:
    for info in archive.infolist():
        name = info.filename
        if not info.flag_bits & _UTF8_NAME:
            with suppress(UnicodeError):  # macOS writes UTF-8 and does not say so
                name = name.encode("cp437").decode()
        if name.endswith(("/", "\\")):
            yield name, None
        elif stat.S_ISLNK(info.external_attr >> 16):
            yield name, Item("", refusal=LINK)
        elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # zipfile puts no bound on what the other methods unpack to.
            yield name, Item("", refusal="It is packed in an unusual way. Make an ordinary zip.")
        else:
            yield name, Item("", info.file_size, partial(archive.open, info))


class _Headers(io.BytesIO):
    """tarfile can take minutes over one long header."""

    def read(self, size: int | None = -1) -> bytes:
        if size is None or not 0 <= size <= MAX_TAR_HEADER:
            raise tarfile.ReadError
        return super().read(size)


def _tar_members(content: bytes) -> Iterator[tuple[str, Item | None]]:
    if content.startswith(b"\x1f\x8b"):
        content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_TAR_BYTES + 1)
    if len(content) > MAX_TAR_BYTES:
        raise UnreadableFile(f"It unpacks to more than {MAX_TAR_BYTES:,} bytes, the limit.")
    with tarfile.open(fileobj=_Headers(content), mode="r:", encoding="utf-8") as archive:
        members = list(islice(archive, MAX_ITEMS + 1))
    if len(members) > MAX_ITEMS:
        raise UnreadableFile(_TOO_MANY)

    def opened(info: tarfile.TarInfo) -> io.BytesIO:
        return io.BytesIO(content[info.offset_data : info.offset_data + info.size])

    for info in members:
        if info.isreg():
            yield info.name, Item("", info.size, partial(opened, info))
        else:
            yield info.name, None if info.isdir() else Item("", refusal=LINK)


def _tree(members: Iterable[tuple[str, Item | None]]) -> list[Item]:
    return _level([(parts, file) for name, file in members if (parts := _parts(name))])


def _level(members: list[_Member]) -> list[Item]:
    items: list[Item] = []
    folders: dict[str, list[_Member]] = {}
    for (name, *rest), file in members:
        if name == "..":
            items.append(Item("/".join([name, *rest]), refusal="Its path leads outside."))
        elif is_ignored(name):
            continue
        elif rest:
            folders.setdefault(name, []).append((rest, file))
        elif file:
            items.append(replace(file, name=name))
        else:
            folders.setdefault(name, [])
    items += [Item(name, children=partial(_level, held)) for name, held in folders.items()]
    return sorted(items, key=lambda item: item.name)


def _parts(name: str) -> list[str]:
    path = PureWindowsPath(tidy(name.replace("\\", "/")))
    return ["..", *path.parts[1:]] if path.anchor else list(path.parts)
