"""Finding the machine's registries, and fetching pinned files from a stand-in on loopback."""

import socket
from base64 import b64encode
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from pypi_simple import PYPI_SIMPLE_ENDPOINT

from rpgtools import BadInput
from rpgtools.cli import main
from rpgtools.publish.fetching import NotFetched, fetch
from rpgtools.publish.pins import Pin
from rpgtools.publish.registries import npm_registries, python_registries

DATA = b"the real file"
RUNTIME = Pin("npm", "runtime", "1.0", ".tgz", sha256(DATA).hexdigest())
WHEEL = Pin("python", "some-library", "2.0", "-py3-none-any.whl", sha256(DATA).hexdigest())
RUNTIME_PATH = "/npm/runtime/-/runtime-1.0.tgz"


class Registry(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers["Authorization"]))
        found = self.server.files.get(self.path, 404)
        self.send_response(found if isinstance(found, int) else 200)
        self.end_headers()
        self.wfile.write(b"" if isinstance(found, int) else found)

    def log_message(self, *_):
        pass


@pytest.fixture
def registry(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Registry) as server:
        server.url, server.asked = f"http://127.0.0.1:{server.server_port}", []
        server.files = {
            RUNTIME_PATH: DATA,
            "/simple/some-library/": (
                b'<a href="../../files/some_library-1.0-py3-none-any.whl">old</a>'
                b'<a href="../../files/some_library-2.0-py3-none-any.whl#sha256=0">new</a>'
            ),
            "/files/some_library-2.0-py3-none-any.whl": DATA,
        }
        monkeypatch.setenv("npm_config_registry", f"{server.url}/npm/")
        monkeypatch.setenv("PIP_INDEX_URL", f"{server.url}/simple")
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("pin", [RUNTIME, WHEEL])
def test_a_file_is_fetched_once_and_again_only_if_the_kept_one_is_damaged(registry, machine, pin):
    said = []
    assert fetch(pin, said.append) == DATA
    registry.asked.clear()
    assert fetch(pin, said.append) == DATA
    assert (said, registry.asked) == ([f"Fetching {pin.name} {pin.version}"], [])

    (machine / "cache" / pin.file).write_bytes(DATA[:5])
    assert fetch(pin, said.append) == DATA == (machine / "cache" / pin.file).read_bytes()


@pytest.mark.parametrize(
    ("answer", "reason"),
    [(b"another file", "wrong hash"), (404, "does not have it"), (403, "refused, with status 403")],
)
def test_anything_but_the_pinned_file_is_refused_and_not_kept(registry, machine, answer, reason):
    registry.files[RUNTIME_PATH] = answer
    with pytest.raises(NotFetched, match=rf"(?s)runtime-1\.0\.tgz.*{registry.url}/npm/ .*{reason}"):
        fetch(RUNTIME, print)
    assert not (machine / "cache").exists()


def test_other_indexes_are_asked_when_the_first_lacks_a_file(registry, machine, monkeypatch):
    registry.files.clear()
    (machine / "wheels/some-library").mkdir(parents=True)
    (machine / "wheels/some-library" / WHEEL.file).write_bytes(DATA)
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", (machine / "wheels").as_uri())
    assert fetch(WHEEL, print) == DATA


def test_a_password_in_the_address_is_used_and_never_shown(registry, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", registry.url.replace("//", "//gm:sabacc@") + "/simple")
    registry.files["/files/" + WHEEL.file] = b"another file"
    with pytest.raises(NotFetched, match="wrong hash") as refusal:
        fetch(WHEEL, print)
    assert [sent for _, sent in registry.asked] == [f"Basic {b64encode(b'gm:sabacc').decode()}"] * 2
    assert "sabacc" not in str(refusal.value)


def test_with_no_network_the_command_says_so_and_writes_nothing(machine, monkeypatch, capsys):
    monkeypatch.setattr("rpgtools.publish.site._rules", dict)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert main(["site", "published"]) == 1
    assert "cannot be reached. Is this machine online?" in capsys.readouterr().err
    assert not (machine / "published").exists()


def test_npms_settings_overrule_each_other_as_in_npm(machine, monkeypatch):
    monkeypatch.setenv("PATH", str(machine))  # which has no npm
    with pytest.raises(BadInput, match="set up for none"):
        npm_registries()
    monkeypatch.setenv("SHELF", "shelf")
    settings = '; registry=no\n@scope:registry=no\nregistry = "user/${SHELF}"\ncafile=/ours.pem\n'
    (machine / ".npmrc").write_text(settings)
    assert npm_registries().addresses == ("user/shelf",)
    assert npm_registries().certificates == "/ours.pem"
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", "environment")
    assert npm_registries().addresses == ("environment",)


def test_the_python_index_comes_from_pip_or_uv(machine, monkeypatch):
    assert python_registries().addresses == (PYPI_SIMPLE_ENDPOINT,)
    monkeypatch.setenv("PIP_CONFIG_FILE", str(machine / "pip.txt"))
    (machine / "pip.txt").write_text("[global]\nindex_url = pip\nextra-index-url =\n  a%20b\n  c\n")
    assert python_registries().addresses == ("pip", "a%20b", "c")
    (machine / "uv").mkdir()
    (machine / "uv/uv.toml").write_text('[[index]]\nurl = "uv"\ndefault = true\n')
    assert python_registries().addresses[0] == "uv"
    monkeypatch.setenv("UV_DEFAULT_INDEX", "environment")
    monkeypatch.setenv("UV_INDEX", "named=other")
    assert python_registries().addresses[:2] == ("environment", "other")

    (machine / "uv/uv.toml").write_text("[[index")
    with pytest.raises(BadInput, match=r"uv\.toml cannot be read"):
        python_registries()
