"""What the shell offers for exercises and tasks. click does the rest."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mlgrade.course.manifest import Course, load_course
from mlgrade.errors import Problem

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


def exercises(ctx: click.Context, _: click.Parameter, typed: str) -> list["CompletionItem"]:
    """Offer ids, or slugs once what is typed is not the start of an id."""
    from click.shell_completion import CompletionItem

    with suppress(Problem, OSError):
        offers = []
        for exercise in _course(ctx).exercises:
            for word in (exercise.id, exercise.name.split("_", 2)[2]):
                if word.startswith(typed):
                    offers.append(CompletionItem(word, help=exercise.title))
                    break
        return offers
    return []


def tasks(ctx: click.Context, _: click.Parameter, typed: str) -> list[str]:
    from mlgrade.course.outlines import public_tasks

    with suppress(Problem, OSError):
        exercise = _course(ctx).find(ctx.params["name"])
        return [name for name in public_tasks(exercise) if name.startswith(typed)]
    return []


def _course(ctx: click.Context) -> Course:
    from mlgrade.source.workspace import Workspace

    workspace = Workspace.around(ctx.params.get("folder") or Path())
    return workspace.course if workspace else load_course()
