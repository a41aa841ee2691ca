"""Firefox and WebKit, as Debian packages them, behind the few WebDriver commands that a play needs.

Playwright drives only its own builds of these, and Debian has no geckodriver. Firefox answers the
same commands itself, over its Marionette socket.
"""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from http.client import HTTPConnection

import psutil

PATIENCE = 90  # seconds: a busy machine is slow to start a browser or a kernel


def wait_for(found, what):
    """The first true answer of `found`."""
    deadline = time.monotonic() + PATIENCE
    while not (answer := found()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.05)
    return answer


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Engine:
    """A browser with `folder` as its home, whose output goes to a file there."""

    programs: tuple[str, ...]

    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.log = folder / "output.log"
        environment = {
            name: value for name, value in os.environ.items() if not name.startswith("XDG_")
        }
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                self.command(), stdout=log, stderr=log, env={**environment, "HOME": str(folder)}
            )

    @classmethod
    def program(cls):
        return next(filter(None, map(shutil.which, cls.programs)), None)

    def wait_until_listening(self):
        def listening():
            assert self.process.poll() is None, self.log.read_text("utf-8")
            return answers(self.port)

        wait_for(listening, "the browser to start")

    def run(self, script, *arguments):
        return self.send("script", script=script, args=arguments)

    def stop(self):
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(self.process.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.terminate()
        self.process.terminate()
        self.process.wait(PATIENCE)


class Firefox(Engine):
    programs = ("firefox-esr", "firefox")
    package = "firefox-esr"

    def command(self):
        preferences = {
            "marionette.port": self.port,
            "network.dns.disabled": True,  # or it calls home
        }
        lines = [f'user_pref("{name}", {json.dumps(on)});' for name, on in preferences.items()]
        (self.folder / "user.js").write_text("\n".join(lines), encoding="utf-8")
        return [self.program(), "--headless", "--marionette", "--profile", self.folder]

    def connect(self):
        self.wait_until_listening()
        with socket.create_connection(("127.0.0.1", self.port), PATIENCE) as connection:
            self._stream = connection.makefile("rwb")  # which keeps the connection open
        self._receive()  # its greeting
        self.send("session")

    def send(self, command, **parameters):
        names = {
            "session": "NewSession",
            "go": "Navigate",
            "script": "ExecuteScript",
            "act": "PerformActions",
            "resize": "SetWindowRect",
            "screenshot": "TakeScreenshot",
        }
        message = json.dumps([0, 1, f"WebDriver:{names[command]}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _kind, _number, error, answer = self._receive()
        assert not error, error["message"]
        return answer.get("value", answer)

    def _receive(self):
        """A message is its length, a colon, and JSON."""
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        assert length, "Firefox has stopped"
        return json.loads(self._stream.read(int(length)))


class WebKit(Engine):
    programs = ("WebKitWebDriver",)
    package = "webkit2gtk-driver xvfb xauth"

    @classmethod
    def program(cls):
        return shutil.which("xvfb-run") and super().program()

    def command(self):
        screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24"]
        return [*screen, self.program(), "--host=127.0.0.1", f"--port={self.port}"]

    def connect(self):
        self.wait_until_listening()
        session = self._request("POST", "/session", {"capabilities": {}})
        self._session = session["sessionId"]

    def send(self, command, **parameters):
        routes = {
            "go": ("POST", "url"),
            "script": ("POST", "execute/sync"),
            "act": ("POST", "actions"),
            "resize": ("POST", "window/rect"),
            "screenshot": ("GET", "screenshot"),
        }
        method, route = routes[command]
        return self._request(method, f"/session/{self._session}/{route}", parameters)

    def _request(self, method, path, parameters):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, json.dumps(parameters))
            response = connection.getresponse()
            answer = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, answer
        return answer
