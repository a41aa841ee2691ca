import os

import pytest


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    """The user's folder and the working one, on a machine that is set up for no registry."""
    for name in list(os.environ):
        if name.upper().startswith(("NPM_CONFIG_", "PIP_", "UV_")) or "PROXY" in name.upper():
            monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE", "APPDATA", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("NPM_CONFIG_GLOBALCONFIG", os.devnull)
    monkeypatch.setattr("rpgtools.publish.registries._settings_folders", lambda: [tmp_path])
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("RPGTOOLS_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    return tmp_path
