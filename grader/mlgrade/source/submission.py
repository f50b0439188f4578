"""A student's files, held in memory. Nothing here runs or parses them."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath, PureWindowsPath

from mlgrade.course.manifest import Exercise
from mlgrade.source.index import notebook_path

MAX_FILE_BYTES = 2_000_000
SUFFIXES = (".py", ".csv", ".tsv", ".json", ".txt")  # code, and data that it may read


@dataclass(frozen=True)
class Submission:
    """Files by relative POSIX path, laid out as in a workspace: see `Exercise.file`."""

    files: Mapping[str, bytes]
    # From a workspace, by exercise id: the file that was taken, and what to say about the choice.
    sources: Mapping[str, str] = field(default_factory=dict, compare=False)
    notes: Mapping[str, list[str]] = field(default_factory=dict, compare=False)

    def __post_init__(self) -> None:
        for name in self.files:
            path = PureWindowsPath(name)
            if path.anchor or ".." in path.parts:
                raise ValueError(f"{name!r} leads out of the submission")

    def file_for(self, exercise: Exercise) -> str | None:
        """Return the path of the exercise's .py file or notebook, if there is one."""
        paths = exercise.file, notebook_path(exercise.file)
        return next((path for path in paths if path in self.files), None)

    def answer(self, exercise: Exercise) -> bytes | None:
        return self.files.get(self.file_for(exercise) or "")

    def part_for(self, exercise: Exercise) -> "Submission":
        """Return what an exercise can use: every file but the exercises that it never mentions."""
        if not (own := self.file_for(exercise)):
            return self
        others = {
            name: found[0].encode()
            for name in self.files
            if name != own and (found := re.search(r"exercise_\d+(?=[^/]*\.(py|ipynb)$)", name))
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

    def names(self) -> dict[str, str]:
        """Map each file's bare name to its path."""
        return {PurePosixPath(name).name: name for name in self.files}
