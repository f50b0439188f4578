"""The web server. It listens on this machine only, and answers only to a marker's secret link."""

import hmac
import secrets
import socket
import sqlite3
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, Response, abort, g, request
from werkzeug.exceptions import HTTPException

from mlgrade.classroom.gradebook.store import Gradebook
from mlgrade.classroom.review.state import State
from mlgrade.classroom.review.views import Views
from mlgrade.errors import Problem

LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",  # each page adds its own
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Review:
    """One assignment, open to some markers."""

    def __init__(
        self,
        book: Gradebook,
        markers: Iterable[str],
        *,
        hide_names: bool = False,
        new_links: bool = False,
    ) -> None:
        # The secrets and the port are kept, so that open pages go on working after a restart.
        with book.transaction():
            if new_links or not book.get("link_secret"):
                book.set(link_secret=secrets.token_hex(32))
            if not book.get("name_secret"):
                book.set(name_secret=secrets.token_hex(32))
        secret = book.get("link_secret").encode()
        self.tokens = {n: hmac.digest(secret, n.encode(), "sha256").hex()[:32] for n in markers}
        self.state = State(book, book.get("name_secret"), hide_names)
        self.views = Views(self.state)
        self.lock = threading.Lock()  # one request at a time uses the gradebook

        self.app = app = Flask(__name__, static_folder=None)
        app.config["MAX_CONTENT_LENGTH"] = 100_000
        app.before_request(self._admit)
        app.after_request(_protect)
        app.register_error_handler(HTTPException, _refusal)
        for path, method, view in self.views.routes():
            app.add_url_rule(f"/<token>/{path}", path or "home", self._run(view), methods=[method])

    def listen(self, port: int | None) -> socket.socket:
        book = self.state.book
        for wanted in [port] if port is not None else [book.get("review_port") or 0, 0]:
            with suppress(OSError):
                listener = socket.create_server((LOOPBACK, wanted))
                book.set(review_port=listener.getsockname()[1])
                return listener
        raise Problem(f"Port {port} is in use, or closed to you. Choose another --port.")

    def links(self, listener: socket.socket) -> dict[str, str]:
        port = listener.getsockname()[1]
        return {name: f"http://{LOOPBACK}:{port}/{token}/" for name, token in self.tokens.items()}

    def server(self, listener: socket.socket) -> Any:
        from waitress import create_server

        return create_server(self.app, sockets=[listener], max_request_body_size=10**6, threads=8)

    def _admit(self) -> None:
        # Another host name means that a foreign page has pointed its own name at this machine.
        if urlsplit(request.host_url).hostname not in (LOOPBACK, "localhost", "::1"):
            abort(403, f"Open the link with {LOOPBACK} or localhost as its host.")
        own = request.host_url.rstrip("/")
        site = request.headers.get("Sec-Fetch-Site", "none")
        followed_link = (
            request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
        )
        is_foreign = site not in ("none", "same-origin") and not followed_link
        if is_foreign or request.headers.get("Origin", own) != own:
            abort(403, "Requests from other sites are refused.")
        given = request.path.split("/")[1].encode()
        for name, token in self.tokens.items():
            if hmac.compare_digest(token.encode(), given):
                g.marker = name
                return
        abort(403, "Open the link that `mlgrade review` printed for you.")

    def _run(self, view: Callable[[], Any]) -> Callable[..., Any]:
        def run(token: str) -> Any:
            with self.lock:
                try:
                    self.state.refresh()
                    return view()
                except Problem as problem:
                    abort(422, str(problem))
                except sqlite3.OperationalError as error:  # the page sends its form again
                    abort(503, f"The gradebook cannot be used just now: {error}.")
                except LookupError:
                    abort(
                        404, "That is not in this assignment, or no longer. Go to the first page."
                    )

        return run


def _protect(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _refusal(error: HTTPException) -> Response:
    return Response(error.description, error.code, mimetype="text/plain")
