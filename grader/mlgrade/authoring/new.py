"""Starts a course, or a new exercise in one."""

import re
from pathlib import Path

from mlgrade.course.manifest import NAME, Exercise, checks_folder, load_course
from mlgrade.errors import Problem
from mlgrade.files import write_atomically
from mlgrade.reports.templates import render


def add_exercise(folder: Path, slug: str) -> Exercise:
    manifest = folder / "course.toml"
    listed = load_course(folder).exercises if manifest.exists() else ()
    # Numbers start after the built-in ones, so that the course can take any of those later.
    last = max(_number(exercise.name) for exercise in (*load_course().exercises, *listed))
    slug = re.sub(r"[-\s]+", "_", slug.strip().lower())
    name = slug if NAME.fullmatch(slug) else f"exercise_{last + 1}_{slug}"
    if not NAME.fullmatch(name) or not name.split("_")[2][:1].isalpha():
        raise Problem(f"{slug!r} cannot name a file: use a-z, digits and _, with a letter first.")
    slug = name.split("_", 2)[2]
    for exercise in listed:
        if _number(exercise.name) == _number(name) or exercise.name.split("_", 2)[2] == slug:
            raise Problem(f"The course already has {exercise.name}. Choose another name.")

    folders = {"stub": folder / "exercises", "solution": folder / "solutions"}
    folders["checks"] = checks_folder(folder)
    files = {kind: place / f"{name}.py" for kind, place in folders.items()}
    for path in files.values():
        if path.exists():
            raise Problem(f"{path} exists. List it in course.toml, or choose another name.")
    title = slug.replace("_", " ").capitalize()
    for kind, path in files.items():
        text = render(f"new/{kind}.py.j2", title=title, id=name.removesuffix(f"_{slug}"))
        write_atomically(path, text.encode())
    start = manifest.read_bytes() if listed else render("new/course.toml.j2").encode()
    write_atomically(manifest, start + f"\n[exercises.{name}]\n".encode())
    return load_course(folder).find(name)


def _number(name: str) -> int:
    return int(name.split("_")[1])
