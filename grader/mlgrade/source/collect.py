"""From the files that a student handed in to a submission for each exercise."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property

from mlgrade.course.manifest import Course, Exercise
from mlgrade.errors import Problem
from mlgrade.source.folders import MAX_DEPTH, MAX_ITEMS, Item, UnreadableFile, unzip
from mlgrade.source.notebooks import Notebook, code_cells
from mlgrade.source.submission import MAX_FILE_BYTES, SUFFIXES, Submission
from mlgrade.source.workspace import MAX_FILES

MAX_UPLOAD_BYTES = 30_000_000  # a notebook with its pictures, or an archive
MAX_READ_BYTES = 100_000_000  # all of one student's files
MAX_KEPT_BYTES = 10_000_000  # code and data, once notebooks and archives are opened
MAX_NOTES = 12
CODE = (".py", ".ipynb")

_NOT_WORK = ("checks", "tests", "node_modules", "site-packages", "venv")
_ADDED_BY_DOWNLOAD = ("result.json", "results.json")
_UNSUPPORTED = (".7z", ".gz", ".rar", ".tar", ".tgz", ".zip")
_COPY = re.compile(r"(?:\s?\((\d{1,6})\)|[- ](\d{1,6})|-[0-9a-f-]{36}|\.py)+$")
_NUMBER = re.compile(r"ex(?:ercise)?[ _-]?0*(\d{1,6})")
_DEFINED = re.compile(rb"^(?:\xef\xbb\xbf)?(?:def|class) +(\w+)", re.M)
_PLAIN_NAME = re.compile(r"(?i)(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))\w[\w .,()+-]{0,60}")

Folder = tuple[str, ...]


@dataclass
class Work:
    """One student's work. An exercise that is in neither mapping was not handed in."""

    submissions: dict[str, Submission] = field(default_factory=dict)  # by exercise id
    sources: dict[str, str] = field(default_factory=dict)  # the file taken, also if it is a stub
    notes: list[str] = field(default_factory=list)  # for the instructor and the student
    unreadable: bool = False  # for a reason that may not be the student's


@dataclass(eq=False)
class _File:
    folder: Folder
    item: Item
    content: bytes = b""  # of a notebook, its code
    cells: list[str] | None = None

    @property
    def path(self) -> str:
        return "/".join([*self.folder, self.item.name])

    @cached_property
    def original(self) -> tuple[str, int]:
        """Its stem before a download renamed it, and which copy it is."""
        stem = self.item.name.rpartition(".")[0]
        if found := _COPY.search(stem[:255]):
            return stem[: found.start()], int(found[1] or found[2] or 1)
        return stem, 0

    @cached_property
    def defined(self) -> set[bytes]:
        return set(_DEFINED.findall(self.content))

    @cached_property
    def notebook(self) -> Notebook:
        return Notebook(self.cells or [])


class _Stub:
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.text = _bare(exercise.stub.read_bytes())
        self.defined = set(_DEFINED.findall(self.text))
        self.number, self.slug = exercise.name.removeprefix("exercise_").lstrip("0").split("_", 1)

    def is_untouched(self, file: _File) -> bool:
        return _bare(file.content) == self.text

    def is_hinted_at(self, file: _File) -> bool:
        name = file.item.name.lower()
        return self.slug in name or self.number in _NUMBER.findall(name)

    def rank(self, file: _File) -> tuple[int, ...]:
        """The rule that settles between two candidates; docs/grading.md states it."""
        stem, copy = file.original
        is_named = stem.lower() == self.exercise.name
        return (
            not self.is_untouched(file),
            f"/{file.path}".endswith(f"/{self.exercise.file}"),
            is_named or self.is_hinted_at(file),
            file.item.upload,
            is_named,
            0 if is_named else len(file.defined & self.defined),
            -len(file.folder),
            copy,
            file.cells is None,
        )

    def source(self, file: _File) -> bytes:
        if file.cells is None:
            return file.content
        return file.notebook.source(map(bytes.decode, self.defined)).encode(errors="replace")


class Collector:
    def __init__(self, course: Course, counted: Sequence[Exercise]) -> None:
        # All of the course, since a counted exercise may import an earlier one.
        self._stubs = {exercise.name: _Stub(exercise) for exercise in course.exercises}
        self._owners: dict[bytes, list[_Stub]] = {}
        for stub in self._stubs.values():
            for name in stub.defined:
                self._owners.setdefault(name, []).append(stub)
        self._counted = {exercise.name for exercise in counted}

    def collect(self, items: list[Item]) -> Work:
        work = Work()
        reader = _Reader(work)
        files = sorted(reader.walk(items), key=lambda file: not self._named_for(file))
        code = [file for file in files if file.item.suffix in CODE and reader.load(file)]
        chosen = {stub: self._choose(stub, found, work) for stub, found in self._offers(code)}
        answers = {stub.exercise.file: stub.source(file) for stub, file in chosen.items()}
        others = [file for file in files if not self._named_for(file)]
        wholes: dict[Folder, Submission] = {}
        for stub, file in chosen.items():
            exercise = stub.exercise
            if exercise.name not in self._counted:
                continue
            work.sources[exercise.id] = file.path
            if not stub.is_untouched(file):
                if file.folder not in wholes:
                    wholes[file.folder] = Submission(reader.beside(file.folder, others) | answers)
                work.submissions[exercise.id] = wholes[file.folder].part_for(exercise)
        if not work.sources and not work.unreadable:
            work.notes.append("No file that was read is an answer to an exercise that counts.")
        work.notes = list(dict.fromkeys(work.notes))
        if len(work.notes) > MAX_NOTES:
            work.notes[MAX_NOTES:] = [f"There are {len(work.notes) - MAX_NOTES} more such notes."]
        return work

    def _named_for(self, file: _File) -> _Stub | None:
        return self._stubs.get(file.original[0].lower()) if file.item.suffix in CODE else None

    def _offers(self, code: list[_File]) -> Iterator[tuple[_Stub, list[_File]]]:
        """A file is a candidate by its name, or else by the functions that it defines."""
        offers: dict[_Stub, list[_File]] = {}
        for file in code:
            named = self._named_for(file)
            stubs = {named} if named else set()
            if not named or file.cells is not None:
                stubs.update(stub for name in file.defined for stub in self._owners.get(name, ()))
            for stub in stubs:
                offers.setdefault(stub, []).append(file)
        return ((stub, offers[stub]) for stub in self._stubs.values() if stub in offers)

    def _choose(self, stub: _Stub, candidates: list[_File], work: Work) -> _File:
        if len(candidates) == 1:
            return candidates[0]
        best = max(candidates, key=stub.rank)
        rivals = [
            file.path
            for file in candidates
            if file.content != best.content
            and not stub.is_untouched(file)
            and (stub.is_hinted_at(file) or file.defined >= stub.defined & best.defined)
        ]
        if rivals and stub.exercise.name in self._counted:
            work.notes.insert(
                0,
                f"More than one file could be {stub.exercise.id}. {best.path} was graded, "
                f"not {', '.join(rivals[:3])}.",
            )
        return best


class _Reader:
    """Reads one student's files, within the limits, and notes what it leaves out."""

    def __init__(self, work: Work) -> None:
        self.work = work
        self.to_read, self.to_keep, self.files = MAX_READ_BYTES, MAX_KEPT_BYTES, MAX_FILES
        self.loaded: dict[_File, bool] = {}
        self.workspaces: set[Folder] = set()  # the folders that have exercises/ in them

    def walk(self, items: list[Item]) -> Iterator[_File]:
        """Yield the files of interest, from the top down. One level of archives is opened."""
        queue = deque((_File((), item), False) for item in items)
        seen = 0
        while queue:
            file, zipped = queue.popleft()
            item = file.item
            if (seen := seen + 1) > MAX_ITEMS:
                self.work.notes.append(f"Only the first {MAX_ITEMS:,} files were looked at.")
                return
            with self._noting(file):
                if item.refusal:
                    raise UnreadableFile(item.refusal)
                if item.children:
                    inner = [] if item.name in _NOT_WORK else item.children()
                elif item.suffix == ".zip" and not zipped:
                    inner, zipped = unzip(self._read(item, MAX_UPLOAD_BYTES)), True
                elif item.suffix in _UNSUPPORTED:
                    raise UnreadableFile("Only zip archives are opened, and none inside another.")
                else:
                    if item.suffix in (*SUFFIXES, *CODE) and item.name not in _ADDED_BY_DOWNLOAD:
                        yield file
                    continue
                if len(file.folder) >= MAX_DEPTH:
                    raise UnreadableFile(f"It is more than {MAX_DEPTH} folders deep.")
                if item.name == "exercises":
                    self.workspaces.add(file.folder)
                if seen + len(queue) <= MAX_ITEMS and all(e.name != "pyvenv.cfg" for e in inner):
                    folder = (*file.folder, item.name) if item.name else file.folder
                    inner = [replace(e, upload=item.upload) for e in inner] if zipped else inner
                    queue.extend((_File(folder, child), zipped) for child in inner)

    def load(self, file: _File) -> bool:
        if file not in self.loaded:
            self.loaded[file] = False
            with self._noting(file):
                if self.files <= 0:
                    raise UnreadableFile(f"There are more than {MAX_FILES:,} files, the limit.")
                self.files -= 1
                if file.item.suffix == ".ipynb":
                    cells = code_cells(self._read(file.item, MAX_UPLOAD_BYTES))
                    content = "\n".join(cells).encode(errors="replace")
                else:
                    cells, content = None, self._read(file.item, MAX_FILE_BYTES)
                if len(content) > self.to_keep:
                    raise UnreadableFile(f"Code and data may total {MAX_KEPT_BYTES:,} bytes.")
                self.to_keep -= len(content)
                file.content, file.cells, self.loaded[file] = content, cells, True
        return self.loaded[file]

    def beside(self, folder: Folder, files: list[_File]) -> dict[str, bytes]:
        """Return the modules and data around an answer in `folder`, laid out as in a workspace."""
        root = folder[:-1] if folder[-1:] == ("exercises",) else folder
        base = () if root in self.workspaces else ("exercises",)
        found: dict[str, bytes] = {}
        for file in sorted(files, key=lambda file: (file.item.upload, file.original[1])):
            item, inner = file.item, file.folder[len(root) :]
            names = {item.name} if item.suffix != ".py" else set()
            if item.upload or item.suffix == ".py":
                names.add(file.original[0] + item.suffix)
            if (
                file.folder[: len(root)] == root
                and item.suffix in SUFFIXES
                and all(part.isidentifier() for part in inner)
                and all(map(_PLAIN_NAME.fullmatch, [*inner, *names]))
                and self.load(file)
            ):
                found |= {"/".join([*base, *inner, name]): file.content for name in names}
        return found

    def _read(self, item: Item, limit: int) -> bytes:
        if self.to_read < item.size <= limit:
            raise UnreadableFile(f"All files together may have {MAX_READ_BYTES:,} bytes.")
        self.to_read -= item.size if item.size <= limit else 0
        return item.read(limit)

    @contextmanager
    def _noting(self, file: _File) -> Iterator[None]:
        try:
            yield
        except Problem as reason:
            self.work.notes.append(f"{file.path} was left out. {reason}")
        except OSError as error:
            self.work.unreadable = True
            self.work.notes.append(
                f"{file.path or 'The folder'} cannot be read. {error.strerror or error}"
            )


def _bare(content: bytes) -> bytes:
    return content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").strip()
