import logging

import pytest

from rpgtools.server.app import TEMPLATES

from .served import Served, two_seats


@pytest.fixture
def in_play():
    """The campaign in play, with seats for Robin and Sam."""
    with two_seats() as campaign:
        yield campaign


@pytest.fixture
def start(tmp_path, monkeypatch, caplog):
    """`start()` serves the campaign in play. The test fails if the server logs an error."""
    monkeypatch.setenv("JUPYTER_PATH", str(TEMPLATES))
    servers = []

    def start_server(port=0):
        servers.append(Served(tmp_path, port))
        return servers[-1]

    yield start_server
    for server in servers:
        server.stop()
    assert [
        one.getMessage() for one in caplog.get_records("call") if one.levelno >= logging.ERROR
    ] == []


@pytest.fixture
def server(in_play, start):
    return start()
