"""A student's files, held in memory. Nothing here runs or parses them."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile
from pathlib import PurePosixPath, PureWindowsPath

from mlgrade.course.manifest import Exercise

MAX_FILE_BYTES = 2_000_000
SUFFIXES = (".py", ".csv", ".tsv", ".json", ".txt")  # code, and data that it may read


@dataclass(frozen=True)
class Submission:
    """Files by relative POSIX path, laid out as in a workspace: see `Exercise.file`."""

    files: Mapping[str, bytes]

    def __post_init__(self) -> None:
        for name in self.files:
            path = PureWindowsPath(name)
            if path.anchor or ".." in path.parts:
                raise ValueError(f"{name!r} leads out of the submission")

    def part_for(self, exercise: Exercise) -> "Submission":
        """Return what an exercise can use: every file but the exercises that it never mentions."""
        if exercise.file not in self.files:
            return self
        others = {
            name: found[0].encode()
            for name in self.files
            if name != exercise.file and (found := re.search(r"exercise_\d+(?=[^/]*\.py$)", name))
        }
        kept = {name: content for name, content in self.files.items() if name not in others}
        unread = list(kept.values())
        while unread and others:
            content = unread.pop()
            for name in [name for name, word in others.items() if word in content]:
                del others[name]
                kept[name] = self.files[name]
                unread.append(kept[name])
        return Submission(kept)

    def digest(self) -> str:
        digest = hashlib.sha256()
        for name, content in sorted(self.files.items()):
            digest.update(f"{name!a} {len(content)} ".encode() + content)
        return digest.hexdigest()

    def line_of(self, exercise: Exercise, name: str) -> int | None:
        """Return the line on which the exercise's file last defines `name`."""
        pattern = re.compile(rb"(def|class)\s+%b\b" % name.encode())
        lines = self.files.get(exercise.file, b"").splitlines()
        return max((n for n, line in enumerate(lines, 1) if pattern.match(line)), default=None)

    def body_of(self, exercise: Exercise, name: str) -> bytes:
        """Return the indented lines below that definition, without the docstring and comments."""
        start = self.line_of(exercise, name)
        below = self.files[exercise.file].splitlines()[start:] if start else []
        lines = takewhile(lambda line: not line[:1].isalpha(), below)
        body = b"\n".join(lines)
        return re.sub(rb"#.*", b"", b"".join(body.split(b'"""')[::2]))

    def names(self) -> dict[str, str]:
        """Map each file's bare name to its path."""
        return {PurePosixPath(name).name: name for name in self.files}
