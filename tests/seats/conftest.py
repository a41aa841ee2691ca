import logging
import random
import secrets
from datetime import UTC, datetime

import pytest

from rpgtools.campaign import store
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


@pytest.fixture
def luck(monkeypatch):
    """Drawn dice, tickets, stamps and the clock all follow this generator."""
    luck = random.Random("before play")
    monkeypatch.setattr(random.SystemRandom, "getrandbits", lambda _, bits: luck.getrandbits(bits))
    monkeypatch.setattr(secrets, "randbits", luck.getrandbits)
    monkeypatch.setattr(secrets, "token_hex", lambda size: luck.randbytes(size).hex())
    monkeypatch.setattr(store, "now", lambda: datetime(2030, 1, 1, tzinfo=UTC))
    return luck
