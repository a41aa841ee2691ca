"""A pytest plugin that keeps every test, notebooks included, away from the user's own campaigns."""

import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    max_examples=60,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_configure(config):
    home = tempfile.TemporaryDirectory(prefix="rpgtools-tests-", ignore_cleanup_errors=True)
    config.add_cleanup(home.cleanup)
    os.environ["RPGTOOLS_HOME"] = home.name
    os.environ.pop("RPGTOOLS_POINTER", None)
    # Or every server and kernel compiles the package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # A test opens a page or two, so kernels kept warm would mostly be thrown away.
    os.environ["RPGTOOLS_WARM_KERNELS"] = "0"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder for this test alone."""
    monkeypatch.setenv("RPGTOOLS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
