"""A pytest plugin that shares the tests out among processes, and builds the website once."""

import gc
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rpgtools.server  # noqa: F401  before nbval loads, to spare it the same slow import

ROOT = Path(__file__).parents[1]
USE_THE_SITE = {"test_docs.py", "test_site.py"}
SWEEPS = {"test_every_page.py", "test_every_workbook.py"}


def group_of(item):
    """What must run in one process: a file, as a notebook's cells do, unless it is a long one."""
    if item.path.name in USE_THE_SITE:
        return "site"
    if item.path.name in SWEEPS and "workbook" in item.fixturenames:
        return item.callspec.params["workbook"]  # so that they share its tour
    return item.nodeid.partition("::")[0]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The slow ones go first, so that no process is left with one at the end."""
    items.sort(key=lambda item: (item.path.parent.name != "browser", item.path.name in SWEEPS))
    for item in items:
        item.add_marker(pytest.mark.xdist_group(group_of(item)))


def pytest_collection_finish():
    """Spare the collector from looking through every module and test, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The website, freshly built. The checkout's own site/, which is served, gets it too."""
    folder = tmp_path_factory.mktemp("site")
    command = [sys.executable, "-X", "utf8", "-m", "mkdocs", "build", "--strict", "-d", folder]
    built = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert built.returncode == 0, built.stderr
    shutil.copytree(folder, ROOT / "site", dirs_exist_ok=True)
    return folder
