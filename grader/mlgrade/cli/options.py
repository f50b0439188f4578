"""Options that several commands share."""

from pathlib import Path

import click

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
NEW_FOLDER = click.Path(file_okay=False, path_type=Path)

exercises = click.argument("names", metavar="[EXERCISE]...", nargs=-1)
workspace = click.option(
    "--workspace",
    "folder",
    type=FOLDER,
    metavar="DIR",
    help="The workspace, if you are not in it.",
)
course = click.option(
    "--course",
    "course_folder",
    type=FOLDER,
    metavar="DIR",
    help="A course's folder, in place of the built-in course.",
)
notebooks = click.option(
    "--notebooks", is_flag=True, help="Give each exercise as a Jupyter notebook, not a .py file."
)
jobs = click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="How many processes to use; by default, one per core.",
)
