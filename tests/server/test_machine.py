"""What other systems do differently, made to happen here."""

import mimetypes
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import rpgtools
from rpgtools import BadInput, roll
from rpgtools.campaign import Campaign
from rpgtools.core.running import records, server_address
from rpgtools.server import machine
from rpgtools.ui import dashboard
from tests.browser.harness import ForkedServer, watches_processes


def test_scripts_are_served_as_scripts_whatever_the_system_says():
    mimetypes.add_type("text/plain", ".js")
    machine.set_media_types()
    assert mimetypes.guess_type("voila.js")[0] == "text/javascript"


@pytest.mark.parametrize("address", [machine.EVERY_ADDRESS, "127.0.0.1"])
def test_a_port_that_answers_is_refused_even_where_it_could_be_bound(monkeypatch, address):
    monkeypatch.setattr(machine, "bind_sockets", lambda *_: [])  # as macOS would allow
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(BadInput, match=f"Port {port} is in use"):
            machine.listen(address, port)
    assert machine.listen(address, port) == []


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such limit")
def test_a_macs_limit_on_open_files_is_raised():
    program = """
from resource import RLIMIT_NOFILE, getrlimit, setrlimit
from rpgtools.server.machine import allow_open_files
setrlimit(RLIMIT_NOFILE, (256, 1000))
allow_open_files()
print(getrlimit(RLIMIT_NOFILE)[0])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "1000"


def links_of(widget, monkeypatch):
    frames = []
    monkeypatch.setattr(widget, "send", lambda frame, buffers: frames.append(frame))
    widget._receive(widget, {"view": "a", "number": 1, "values": {}, "embedded": True}, [])
    widget.close()
    return set(re.findall(r'<a [^>]*href="(http://[^/]*|/)', frames[0]["html"]))


@watches_processes
def test_links_lead_to_a_running_server_and_a_killed_one_is_cleared_up(tmp_path, monkeypatch):
    assert server_address() == "http://127.0.0.1:8866"
    first = ForkedServer(tmp_path / "first.sqlite")
    second = ForkedServer(tmp_path / "second.sqlite")
    try:
        assert f'href="{second.url}/docs/rules/dice/' in roll("1d6")._repr_html_()
        with Campaign(first.campaign) as campaign:
            assert links_of(dashboard("dice", campaign), monkeypatch) == {first.url}

        folders = {server.address: Path(server.scratch) for server in records().values()}
        kernels = psutil.Process(second.process.pid).children()
        for process in (second.process, *kernels):
            process.kill()
        second.process.wait()
        assert server_address() == first.url
        killed = folders[second.url]
        assert killed.exists()
        second.restart()
        assert (killed.exists(), folders[first.url].exists()) == (False, True)
    finally:
        first.stop()
        second.stop()
    assert not records()


def test_nothing_served_needs_more_than_the_oldest_browsers_have():
    too_new = re.compile(r"light-dark\(|AbortSignal\.timeout\(|\(\?<[=!]|\.toSorted\(|\.groupBy\(")
    package = Path(rpgtools.__file__).parent
    files = [*package.glob("*/static/*.css"), *package.glob("*/static/*.js")]
    assert files
    assert [file.name for file in files if too_new.search(file.read_text(encoding="utf-8"))] == []
