"""Reads one student's folders and archives, within limits, and notes what it leaves out."""

import re
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple

from mlgrade.errors import UnreadableFile
from mlgrade.source.folders import ARCHIVES, MAX_DEPTH, MAX_ITEMS, Item
from mlgrade.source.modules import DEFINITIONS, Module
from mlgrade.source.notebooks import notebook_of, read_cells, written_files
from mlgrade.source.submission import MAX_FILE_BYTES, SUFFIXES
from mlgrade.values.printable import printable

MAX_FILES = 2000
MAX_UPLOAD_BYTES = 30_000_000  # a notebook with its pictures, or an archive
MAX_READ_BYTES = 100_000_000  # all of one student's files
MAX_KEPT_BYTES = 10_000_000  # code and data, once notebooks and archives are opened

CODE = re.compile(r"(?i)\.(py|ipynb)(\.(txt|json))?$")  # a download may add a suffix
OTHER_ARCHIVES = (".7z", ".bz2", ".gz", ".rar", ".xz")
DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf")

_NOT_WORK = ("checks", "tests", "node_modules", "site-packages", "venv")
_ADDED_BY_DOWNLOAD = ("result.json", "results.json")
_COPY = re.compile(r"(?:\s?\((\d{1,6})\)|[- ](\d{1,6})|-[0-9a-f-]{36}|\.py|\.ipynb)+$")
_PLAIN_NAME = re.compile(r"(?i)(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))\w[\w .,()+-]{0,60}")

Folder = tuple[str, ...]


class Definitions(NamedTuple):
    defined: frozenset[str] = frozenset()  # functions and classes
    written: frozenset[str] = frozenset()  # every name but those that only hold a place
    refusal: str = ""


@dataclass(eq=False)
class File:
    folder: Folder
    item: Item
    content: bytes = b""  # of a notebook, without its outputs
    is_notebook: bool = False
    written_by: str = ""  # a notebook, with %%writefile

    @property
    def path(self) -> str:
        path = "/".join([*self.folder, self.item.name])
        return f"{path} (written by {self.written_by})" if self.written_by else path

    @cached_property
    def _renamed(self) -> tuple[str, re.Match[str] | None]:
        stem = self.item.name.rpartition(".")[0] or self.item.name
        return stem, _COPY.search(stem[:255])

    @property
    def stem(self) -> str:
        """Its name without suffixes, and before a download renamed it."""
        stem, found = self._renamed
        return stem[: found.start()] if found else stem

    @property
    def copy(self) -> int:
        found = self._renamed[1]
        return int(found[1] or found[2] or 0) if found else 0

    @cached_property
    def definitions(self) -> Definitions:
        return _definitions(self.content, self.is_notebook)


@lru_cache(maxsize=16)  # `watch` reads the same files again and again
def _definitions(content: bytes, is_notebook: bool) -> Definitions:
    try:
        statements = Module("it.ipynb" if is_notebook else "it.py", content).statements
    except UnreadableFile as reason:
        return Definitions(refusal=str(reason))
    found = (s for s in statements if s.error or isinstance(s.node, DEFINITIONS))
    return Definitions(
        frozenset(name for statement in found for name in statement.binds),
        frozenset(name for s in statements if not s.is_unwritten for name in s.binds),
    )


class Reader:
    def __init__(self, items: list[Item], exercises: Collection[str]) -> None:
        self.notes: list[str] = []
        self.failed = False  # for a reason that may not be the student's
        self._exercises = exercises
        self._to_read, self._to_keep, self._to_open = MAX_READ_BYTES, MAX_KEPT_BYTES, MAX_FILES
        self._loaded: dict[File, bool] = {}
        self._workspaces: set[Folder] = set()  # the folders that have exercises/ in them
        # Answers come first, so that nothing else uses up the limits.
        self._files = sorted(self._walk(items), key=lambda file: not self._is_answer(file))

    def code(self) -> Iterator[File]:
        """Yield the Python files and notebooks, and then the files that notebooks write."""
        for file in self._files:  # which grows meanwhile
            if (CODE.search(file.item.name) or self._is_answer(file)) and self._load(file):
                yield file

    def beside(self, folder: Folder) -> dict[str, bytes]:
        """Return the modules and data around an answer in `folder`, laid out as in a workspace."""
        root = folder[:-1] if folder[-1:] == ("exercises",) else folder
        base = () if root in self._workspaces else ("exercises",)
        found: dict[str, bytes] = {}
        for file in sorted(self._files, key=lambda f: (not f.written_by, f.item.upload, f.copy)):
            item, inner = file.item, file.folder[len(root) :]
            suffix = ".py" if CODE.search(item.name) else item.suffix
            names = {item.name} if suffix != ".py" else set()
            if item.upload or suffix == ".py":
                names.add(file.stem + suffix)
            if (
                file.folder[: len(root)] == root
                and suffix in SUFFIXES
                and not (file.is_notebook or self._is_answer(file))
                and all(part.isidentifier() for part in inner)
                and all(map(_PLAIN_NAME.fullmatch, [*inner, *names]))
                and self._load(file)
            ):
                found |= {"/".join([*base, *inner, name]): file.content for name in names}
        return found

    def notes_on_documents(self) -> list[str]:
        """Name the files that were not read, and look as if they might hold work."""
        return [
            f"{file.path} was not read. Only .py files and notebooks are graded."
            for file in self._files
            if file not in self._loaded
            if file.item.suffix in DOCUMENTS or file.item.name.lower().startswith("exercise_")
        ]

    def leave_out(self, file: File, reason: object) -> None:
        self.notes.append(f"{file.path} was left out. {reason}")

    def _is_answer(self, file: File) -> bool:
        name = file.item.name
        is_text = CODE.search(name) or file.item.suffix == ".txt" or "." not in name
        return bool(is_text) and file.stem.lower() in self._exercises

    def _walk(self, items: list[Item]) -> Iterator[File]:
        """Yield the files, from the top down. One level of archives is opened."""
        queue = deque((File((), item), False) for item in items)
        seen = 0
        while queue:
            file, packed = queue.popleft()
            item = file.item
            if (seen := seen + 1) > MAX_ITEMS:
                self.notes.append(f"Only the first {MAX_ITEMS:,} files were looked at.")
                return
            with self._noting(file):
                if item.refusal:
                    raise UnreadableFile(item.refusal)
                if item.children:
                    inner = [] if item.name in _NOT_WORK else item.children()
                elif ARCHIVES.search(item.name) and not packed:
                    from mlgrade.source.archives import unpack  # slow to import for a `check`

                    inner, packed = unpack(self._read(item, MAX_UPLOAD_BYTES)), True
                elif ARCHIVES.search(item.name) or item.suffix in OTHER_ARCHIVES:
                    raise UnreadableFile(
                        "Only zip and tar.gz archives are opened, and none inside another."
                    )
                else:
                    if item.name not in _ADDED_BY_DOWNLOAD:
                        yield file
                    continue
                if len(file.folder) >= MAX_DEPTH:
                    raise UnreadableFile(f"It is more than {MAX_DEPTH} folders deep.")
                if item.name == "exercises":
                    self._workspaces.add(file.folder)
                if seen + len(queue) <= MAX_ITEMS and all(i.name != "pyvenv.cfg" for i in inner):
                    folder = (*file.folder, item.name) if item.name else file.folder
                    inner = [replace(i, upload=item.upload) for i in inner] if packed else inner
                    queue.extend((File(folder, child), packed) for child in inner)

    def _load(self, file: File) -> bool:
        if file not in self._loaded:
            self._loaded[file] = False
            with self._noting(file):
                if self._to_open <= 0:
                    raise UnreadableFile(f"There are more than {MAX_FILES:,} files, the limit.")
                self._to_open -= 1
                content = self._content(file)
                if len(content) > self._to_keep:
                    raise UnreadableFile(f"Code and data may total {MAX_KEPT_BYTES:,} bytes.")
                self._to_keep -= len(content)
                file.content, self._loaded[file] = content, True
        return self._loaded[file]

    def _content(self, file: File) -> bytes:
        if file.written_by:
            return file.content
        name = file.item.name.lower()
        file.is_notebook = ".ipynb" in name
        content = self._read(file.item, MAX_UPLOAD_BYTES if file.is_notebook else MAX_FILE_BYTES)
        if not file.is_notebook and not (name.endswith(".py") and content.startswith(b"{")):
            return content
        file.is_notebook, cells = True, read_cells(content)
        if len(content := notebook_of(cells)) > MAX_FILE_BYTES:
            raise UnreadableFile(f"Its cells hold more than {MAX_FILE_BYTES:,} bytes, the limit.")
        for path, text in written_files(cells).items():
            written = PurePosixPath(printable(path))
            folders = () if written.is_absolute() else written.parts[:-1]
            item = Item(written.name, upload=file.item.upload)
            self._files.append(File((*file.folder, *folders), item, text, written_by=file.path))
        return content

    def _read(self, item: Item, limit: int) -> bytes:
        if self._to_read < item.size <= limit:
            raise UnreadableFile(f"All files together may have {MAX_READ_BYTES:,} bytes.")
        self._to_read -= item.size if item.size <= limit else 0
        return item.read(limit)

    @contextmanager
    def _noting(self, file: File) -> Iterator[None]:
        try:
            yield
        except UnreadableFile as reason:
            self.leave_out(file, reason)
        except OSError as error:
            self.failed = True
            self.notes.append(
                f"{file.path or 'The folder'} cannot be read. {error.strerror or error}"
            )
