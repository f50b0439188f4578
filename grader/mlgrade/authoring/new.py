"""Starts a course, or a new exercise in one."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from mlgrade.cases.keys import seal
from mlgrade.cases.oracles import with_solution
from mlgrade.course.manifest import NAME, Exercise, checks_folder, load_course
from mlgrade.errors import Problem
from mlgrade.files import PACKAGE, write_atomically
from mlgrade.reports.templates import render
from mlgrade.settings import read_settings

FIRST_NUMBER = 101  # those below are kept for built-in exercises, today's and later ones


def add_exercise(folder: Path, slug: str) -> Exercise:
    name = _free_name(folder, slug)
    _, number, slug = name.split("_", 2)
    values = {"title": slug.replace("_", " ").capitalize(), "id": f"exercise_{number}"}
    checks = checks_folder(folder)
    homes = {"stub": folder / "exercises", "solution": folder / "solutions"}
    files = {
        home / f"{name}.py": render(f"new/{kind}.py.j2", **values).encode()
        for kind, home in (homes | {"checks": checks, "demo": checks.with_name("demos")}).items()
    }
    return _add(folder, name, files)


def copy_exercise(folder: Path, original: Exercise, slug: str | None) -> Exercise:
    """Copy a built-in exercise: under its own name, which it then replaces, or under a new one."""
    if not original.solution.exists():
        original = with_solution(original, folder)
    is_listed = not slug and original.name in _listed(folder)
    name = original.name if is_listed else _free_name(folder, slug or original.name)
    solutions, checks = folder / "solutions", checks_folder(folder)
    sources = {
        folder / "exercises": original.stub,
        checks: original.checks,
        checks.with_name("demos"): original.demo,
        solutions: original.solution,
        solutions / "sealed": original.sealed,
        solutions / "equivalent": original.equivalent,
    }
    renamed = {original.name: name, original.id: "_".join(name.split("_")[:2])}
    files = {
        home / f"{name}{path.suffix}": re.sub(
            "|".join(renamed), lambda old: renamed[old[0]], path.read_text("utf-8")
        ).encode()
        for home, path in sources.items()
        if path.exists()
    }
    for path in _helpers([original.checks, original.sealed]):
        if not (checks / path.name).exists():  # an earlier copy brought it, and it may have changed
            files[checks / path.name] = path.read_bytes()
    current = load_course(folder).find(name) if is_listed else original
    settings = {"allow": current.allow, "seconds": current.seconds}
    exercise = _add(folder, name, files, settings)
    seal(exercise)
    return exercise


def _helpers(readers: list[Path]) -> list[Path]:
    """Return the shared files of the built-in checks that these import, directly or not."""
    found = list(filter(Path.exists, readers))
    for reader in found:
        for name in re.findall(r"from \.(?: import )?(_\w+)", reader.read_text("utf-8")):
            if (path := PACKAGE / "checks" / f"{name}.py") not in found:
                found.append(path)
    return [path for path in found if path not in readers]


def _listed(folder: Path) -> list[str]:
    exists = (folder / "course.toml").exists()
    return [exercise.name for exercise in load_course(folder).exercises] if exists else []


def _free_name(folder: Path, slug: str) -> str:
    listed = _listed(folder)
    number = max([FIRST_NUMBER, *(_number(name) + 1 for name in listed)])
    slug = re.sub(r"[-\s]+", "_", slug.strip().lower())
    name = slug if NAME.fullmatch(slug) else f"exercise_{number}_{slug}"
    if not NAME.fullmatch(name) or not name.split("_")[2][:1].isalpha():
        raise Problem(f"{slug!r} cannot name a file: use a-z, digits and _, with a letter first.")
    for other in listed:
        if _number(other) == _number(name) or other.split("_", 2)[2] == name.split("_", 2)[2]:
            raise Problem(f"The course already has {other}. Choose another name.")
    return name


def _add(
    folder: Path, name: str, files: dict[Path, bytes], settings: Mapping[str, object] = {}
) -> Exercise:
    """Write an exercise's files, and its table in course.toml."""
    for path in filter(Path.exists, files):
        raise Problem(f"{path} exists. List it in course.toml, or choose another name.")
    manifest = folder / "course.toml"
    text = manifest.read_text("utf-8-sig") if manifest.exists() else render("new/course.toml.j2")
    heading = f"[exercises.{name}]"
    if name in _listed(folder):  # as the built-in one, under any spelling
        tables = read_settings(manifest).values["exercises"]
        key = list(tables)[_listed(folder).index(name)]
        settings = {setting: v for setting, v in settings.items() if setting not in tables[key]}
        pattern = rf"(?m)^ *\[ *exercises\.[\"']?{re.escape(key)}[\"']? *\].*"
        if not re.search(pattern, text):
            raise Problem(f"{manifest}: give {key} a table of its own, {heading}.")
        text = re.sub(pattern, heading, text)
    else:
        text += f"\n{heading}\n"
    lines = [heading, *(f"{setting} = {json.dumps(v)}" for setting, v in settings.items())]
    text = re.sub(rf"(?m)^{re.escape(heading)}", "\n".join(lines), text)
    for path, content in (files | {manifest: text.encode()}).items():
        write_atomically(path, content)
    return load_course(folder).find(name)


def _number(name: str) -> int:
    return int(name.split("_")[1])
