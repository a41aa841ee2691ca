"""A pytest plugin that shares the tests out among processes, and builds the website once."""

import gc
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rpgtools.server  # noqa: F401  before nbval loads, to spare it the same slow import
from tests.forking import fork_kernels

ROOT = Path(__file__).parents[1]
USE_THE_SITE = {"test_docs.py", "test_site.py"}


def pytest_configure():
    gc.set_threshold(50_000)  # collecting the tests makes many objects, and little rubbish
    fork_kernels()  # the notebooks'


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores: a browser test spends much of its time waiting."""
    return (yield) + 1


def group_of(item):
    """What runs in one process: a file, as a notebook's cells must, or all that needs the site."""
    return "site" if item.path.name in USE_THE_SITE else item.nodeid.partition("::")[0]


def turn_of(item):
    """The slow ones go first, so that no process is left with one at the end.

    A process closes its browser and server as it leaves their folder, so it should leave only once.
    """
    if item.path.name == "test_every_page.py":
        return 0
    if group_of(item) == "site":
        return 2
    return 1 if item.path.parent.name == "browser" else 3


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
