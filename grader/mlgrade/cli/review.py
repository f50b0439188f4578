"""The command that opens an assignment in the browser."""

from pathlib import Path

import click

from mlgrade.cli import options


@click.command("review")
@click.argument("folder", metavar="DIR", type=options.FOLDER)
@click.option("--as", "name", metavar="NAME", help="Sign your marks so, not with your user name.")
@click.option(
    "--marker", "markers", metavar="NAME", multiple=True, help="A colleague, who gets a link too."
)
@click.option("--hide-names", is_flag=True, help="Show a code in place of each student's name.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="It is remembered.")
@click.option("--new-links", is_flag=True, help="Make all earlier links stop working.")
@click.option("--no-browser", is_flag=True, help="Only print the links.")
def review_command(
    folder: Path,
    name: str | None,
    markers: tuple[str, ...],
    hide_names: bool,
    port: int | None,
    new_links: bool,
    no_browser: bool,
) -> None:
    """Read and mark an assignment in the browser."""
    import logging
    import signal

    from mlgrade.classroom.gradebook.marks import current_user
    from mlgrade.classroom.gradebook.scores import ClassScores
    from mlgrade.classroom.gradebook.store import open_gradebook
    from mlgrade.classroom.pages.report import write_report
    from mlgrade.classroom.review.server import Review

    name = name or current_user()
    with open_gradebook(folder) as book:
        review = Review(book, [name, *markers], hide_names=hide_names, new_links=new_links)
        listener = review.listen(port)
        server, links = review.server(listener), review.links(listener)
        click.echo(f"Reviewing {folder}. Each link is secret, and signs marks with its name.\n")
        for marker, link in links.items():
            click.echo(f"  {marker:{max(map(len, links))}}  {link}")
        if markers:
            port = listener.getsockname()[1]
            tunnel = f"ssh -N -L {port}:127.0.0.1:{port} USER@THIS-MACHINE"
            click.echo(f"\nOn another machine, first run: {tunnel}")
        click.echo("\nMarks are saved at once. Ctrl+C stops, and writes the reports again.")
        if not no_browser:
            click.launch(links[name])
        logging.getLogger("waitress.queue").disabled = True  # that markers wait their turn
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        server.run()  # until Ctrl+C
        with review.lock:
            write_report(ClassScores(book))
        click.echo(f"\nWrote {folder / 'index.html'}, scores.csv and the students' pages.")
