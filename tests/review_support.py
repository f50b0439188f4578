"""A small graded class to review, and a marker who fills in the forms of its pages."""

import json
import threading
from contextlib import contextmanager
from html.parser import HTMLParser

from class_support import RIGHT, TWICE, TWICE_COURSE, WRONG, lay, mlgrade
from mlgrade.classroom.gradebook.store import open_gradebook
from mlgrade.classroom.review.server import Review

MARKUP = "</script></textarea><img id=planted src=x>"
RUBRIC = """
[twice.why]
ask = "Why is x + x twice x?"
points = 3
items.sum = { points = 2, text = "Names the sum" }
items.example = { points = 1, text = "Gives an example" }
"""
ROSTER = """student,name
ana,Ana Núñez
ben,Ben Okoro
cyd,Cyd Søren
dee,דינה לוי
eve,Eve Missing
fay,Fay Notebook
gus,Gus Broken
"""
_CELLS = [("markdown", "### answer_why\nIt is **two** of them."), ("code", RIGHT)]
WORK = {
    f"ana/{TWICE}": f'{RIGHT}\nanswer_why = """Because it is a sum. {MARKUP}"""\n',
    f"ben/{TWICE}": f"# by Ben Okoro {MARKUP}\n{WRONG}",
    f"cyd/{TWICE}": WRONG.replace("return x", "y = x\n    return y"),
    f"dee/{TWICE}": WRONG.replace("return x", "return x % 7"),
    "fay/twice.ipynb": json.dumps(
        {"nbformat": 4, "cells": [{"cell_type": kind, "source": text} for kind, text in _CELLS]}
    ),
    f"gus/{TWICE}": "def twice(x)\n    return 2 * x\n",
}


def graded_class(folder, rubric=RUBRIC):
    course = lay(folder / "course", TWICE_COURSE | {"rubric.toml": rubric})
    roster = lay(folder, {"roster.csv": ROSTER}) / "roster.csv"
    options = "--course", course, "--roster", roster, "--seed", 1
    mlgrade("grade", lay(folder / "work", WORK), "--out", folder / "grades", *options)
    return folder / "grades"


@contextmanager
def reviewing(folder, **options):
    with open_gradebook(folder) as book:
        yield Review(book, ["Ida", "Jon"], **options)


@contextmanager
def serving(review):
    """Give the markers' links, on a server in a thread of this process."""
    listener = review.listen(None)
    server = review.server(listener)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield review.links(listener)
    finally:
        server.trigger.pull_trigger(lambda: [c.close() for c in list(server._map.values())])
        thread.join(60)
        server.task_dispatcher.shutdown()


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.forms, self.links, self.tags, self._text = html, [], [], [], []
        self.feed(html)
        self.text = " ".join("".join(self._text).split())

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.tags.append(tag)
        if tag == "form":
            self.forms.append({})
        elif tag == "input" and attributes.get("type") == "hidden":
            self.forms[-1][attributes["name"]] = attributes.get("value", "")
        elif tag == "a":
            self.links.append(attributes["href"])

    def handle_data(self, text):
        if self.tags[-1:] not in (["script"], ["style"]):
            self._text.append(text)

    def form(self, kind, **known):
        return next(f for f in self.forms if f.items() >= (known | {"kind": kind}).items())


class Marker:
    def __init__(self, review, name="Ida"):
        self.client, self.top = review.app.test_client(), f"/{review.tokens[name]}/"

    def open(self, address=""):
        reply = self.client.get(self.top + address.removeprefix("./"))
        assert reply.status_code == 200, reply.text
        return Page(reply.text)

    def largest_group(self):
        return self.open(next(link for link in self.open().links if link.startswith("group")))

    def send(self, form, status=200, **fields):
        reply = self.client.post(self.top + "mark", data=form | fields)
        assert reply.status_code == status, reply.text
        return reply.json or reply.text
