"""Real browsers behind one small interface.

Playwright drives Chromium. It cannot drive a stock Firefox, which speaks WebDriver BiDi itself.
"""

import base64
import json
import os
import re
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

SECONDS = 60  # a limit against waiting for ever, not a measure of speed
_NO_NETWORK = """
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
"""
KEYS = {"Enter": "\ue006", "Tab": "\ue004", "Escape": "\ue00c"}  # with their WebDriver codes


class Browser:
    def wait(self, condition):
        """Wait until a JavaScript expression is true of a loaded page."""
        deadline = time.monotonic() + SECONDS
        while time.monotonic() < deadline:
            with suppress(self.Error):  # the page is being replaced
                if self.js(f"document.readyState === 'complete' && Boolean({condition})"):
                    return
            time.sleep(0.05)
        pytest.fail(f"Never true: {condition}\n{self.text('body')}")

    def leave_by(self, *keys):
        """Press keys that load a page, and wait for that page."""
        self.js("window.left = true")
        self.press(*keys)
        self.wait("!window.left")

    def follow(self, selector):
        self.js(f"(window.left = true, document.querySelector({selector!r}).click())")
        self.wait("!window.left")

    def texts(self, selector):
        return self.js(f"[...document.querySelectorAll({selector!r})].map((e) => e.innerText)")

    def text(self, selector):
        return "\n".join(self.texts(selector))

    def press(self, *keys):
        """Each is the name of a key, or text to type."""
        for key in keys:
            for single in [key] if key in KEYS else key:
                self._press(single)


class Chromium(Browser):
    def __init__(self, page, error):
        self._page, self.Error, self.errors = page, error, []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.goto, self.js, self._press = page.goto, page.evaluate, page.keyboard.press

    def resize(self, width, height=900):
        self._page.set_viewport_size({"width": width, "height": height})

    def screenshot(self):
        return self._page.screenshot(full_page=True)

    def pdf(self):
        return self._page.pdf(format="A4", margin=dict.fromkeys(["left", "right"], "1cm"))


class Firefox(Browser):
    Error = RuntimeError

    def __init__(self, socket):
        self._socket, self.errors = socket, []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._tab = {"context": self._send("browsingContext.create", type="tab")["context"]}

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv()))["type"] == "event":
            if reply["params"]["type"] == "javascript" and reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        if reply["type"] == "error" or "exceptionDetails" in reply["result"]:
            raise RuntimeError(reply)
        return reply["result"]

    def goto(self, url):
        self._send("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def js(self, expression):
        code = f"JSON.stringify(({expression}) ?? null)"
        reply = self._send("script.evaluate", expression=code, target=self._tab, awaitPromise=False)
        return json.loads(reply["result"]["value"])

    def _press(self, key):
        steps = [{"type": step, "value": KEYS.get(key, key)} for step in ("keyDown", "keyUp")]
        actions = [{"type": "key", "id": "keyboard", "actions": steps}]
        self._send("input.performActions", actions=actions, **self._tab)

    def resize(self, width, height=900):
        viewport = {"width": width, "height": height}
        self._send("browsingContext.setViewport", viewport=viewport, **self._tab)

    def screenshot(self):
        reply = self._send("browsingContext.captureScreenshot", origin="document", **self._tab)
        return base64.b64decode(reply["data"])

    def pdf(self):
        reply = self._send("browsingContext.print", page={"width": 21, "height": 29.7}, **self._tab)
        return base64.b64decode(reply["data"])


def installed(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"needs {names[0]}")


@contextmanager
def chromium():
    path, api = installed("chromium", "google-chrome"), pytest.importorskip("playwright.sync_api")
    with api.sync_playwright() as playwright:
        as_root = hasattr(os, "geteuid") and os.geteuid() == 0
        options = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        options += ["--no-sandbox"] * as_root
        browser = playwright.chromium.launch(executable_path=path, args=options)
        yield Chromium(browser.new_page(), api.Error)


@contextmanager
def firefox():
    path, websocket = installed("firefox-esr", "firefox"), pytest.importorskip("websocket")
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(_NO_NETWORK, "utf-8")
        log = Path(profile, "log")
        command = [path, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
        with log.open("w") as output, subprocess.Popen(command, stderr=output) as process:
            try:
                deadline, found = time.monotonic() + SECONDS, None
                while not found and time.monotonic() < deadline:
                    time.sleep(0.1)
                    found = re.search(r"ws://127.0.0.1:\d+(?=\s)", log.read_text("utf-8"))
                assert found, "Firefox did not start"
                address = f"{found[0]}/session"
                yield Firefox(websocket.create_connection(address, SECONDS, suppress_origin=True))
            finally:
                process.terminate()
