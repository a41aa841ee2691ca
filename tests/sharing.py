"""A pytest plugin that shares the tests out among processes, and what is slow to make."""

import gc
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import rpgtools.server  # noqa: F401  before nbval loads, to spare it the same slow import
from tests import once
from tests.forking import fork_kernels, start_original

ROOT = Path(__file__).parents[1]
USE_THE_SITE = {"test_docs.py", "test_site.py"}
PLAY_AT_LENGTH = {"test_every_workbook.py", "test_generated.py", "test_state_machine.py"}


def pytest_configure(config):
    gc.set_threshold(50_000)  # collecting the tests makes many objects, and little rubbish
    fork_kernels()  # the notebooks'
    if config.getoption("numprocesses"):  # so this process is about to start the workers
        start_original()
        folder = tempfile.TemporaryDirectory(prefix="rpgtools-tests-", ignore_cleanup_errors=True)
        config.add_cleanup(folder.cleanup)
        os.environ[once.FOLDER] = folder.name


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores: a browser test spends much of its time waiting."""
    return (yield) + 1


def group_of(item):
    """What runs in one process: all that share something slow to start, or else a file."""
    if item.path.name in USE_THE_SITE:
        return "site"
    if item.path.suffix == ".ipynb":
        return "notebooks"
    if "serve" in getattr(item, "fixturenames", ()):
        return "served"
    return item.nodeid.partition("::")[0]


def turn_of(item):
    """The slow ones go first, so that no process is left with one at the end.

    A process closes its browser and server as it leaves their folder, so it should leave only once.
    """
    group = group_of(item)
    if group == "served" or item.path.name == "test_every_page.py":
        return 0
    if group == "site":
        return 2
    if item.path.parent.name == "browser":
        return 1
    if group == "notebooks" or item.path.name in PLAY_AT_LENGTH:
        return 3
    return 4


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    items.sort(key=turn_of)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(group_of(item)))


def pytest_collection_finish():
    """Spare the collector from looking through every module and test, again and again."""
    gc.freeze()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The website, freshly built. The checkout's own site/, which is served, gets it too."""
    folder = tmp_path_factory.mktemp("site")
    mkdocs = "import gc; gc.disable(); from mkdocs.__main__ import cli; cli()"  # a quarter sooner
    command = [sys.executable, "-X", "utf8", "-c", mkdocs, "build", "--strict", "-d", folder]
    built = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert built.returncode == 0, built.stderr
    shutil.copytree(folder, ROOT / "site", dirs_exist_ok=True)
    return folder
