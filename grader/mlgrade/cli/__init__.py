"""The `mlgrade` command. A command's module imports little until the command runs."""

import os
import sys
from importlib import import_module
from typing import Any

import click

from mlgrade import __version__
from mlgrade.cli import console
from mlgrade.errors import Fault, Problem, suggestion

# Each command and its module, in the order of `--help`.
_COMMANDS = {
    "init": "student",
    "check": "checking",
    "watch": "checking",
    "list": "student",
    "hint": "student",
    "debug": "student",
    "demo": "demo",
    "reset": "student",
    "update": "student",
    "grade": "instructor",
    "review": "review",
    "report": "instructor",
    "export": "instructor",
    "withdraw": "instructor",
    "handout": "publishing",
    "ci": "publishing",
    "new": "author",
    "seal": "author",
    "verify": "author",
    "trust": "author",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        return getattr(import_module(f"mlgrade.cli.{_COMMANDS[cmd_name]}"), f"{cmd_name}_command")

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _COMMANDS and not ctx.resilient_parsing:
            ctx.fail(f"No such command {args[0]!r}.{suggestion(args[0], _COMMANDS)}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:  # click would exit with 1, which here means a wrong answer
            click.echo("Interrupted.", err=True)
            ctx.exit(130)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="mlgrade")
def commands() -> None:
    """An autograded course in classic machine learning.

    Start with `mlgrade init DIR`, then run `mlgrade check exercise_01` in that folder.
    """


def main() -> None:
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):  # on small inputs, threads only cost
        os.environ.setdefault(name, "1")
    console.prepare()
    try:
        commands(prog_name="mlgrade", color=console.wants_colour())
    except Problem as problem:
        click.echo(f"Error: {problem}", sys.stderr)
        sys.exit(problem.exit_status)
    except OSError as error:
        click.echo(f"Error: {error}", sys.stderr)
        sys.exit(Problem.exit_status)
    except Exception:
        import traceback

        traceback.print_exc()
        click.echo("Error: this is a fault in mlgrade, not in your work.", err=True)
        sys.exit(Fault.exit_status)
