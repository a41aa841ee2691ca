"""The package registries that this machine is set up for.

It reads the settings of npm, uv and pip. Where none names a registry, npm and pypi-simple each know
their usual one.
"""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from configparser import Error as ConfigError
from configparser import RawConfigParser
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pypi_simple import PYPI_SIMPLE_ENDPOINT

from ..core.errors import BadInput


@dataclass(frozen=True)
class Registries:
    """Where to look for one kind of package.

    Attributes:
        addresses: The registries, in the order to ask them.
        certificates: A file of the authorities to trust, if the machine names one.
    """

    addresses: tuple[str, ...]
    certificates: str = ""


def _text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return ""


def _from_environment(prefix: str) -> dict[str, str]:
    """The variables that start with a prefix, named as in a settings file."""
    return {
        name[len(prefix) :].lower().replace("_", "-"): value
        for name, value in os.environ.items()
        if name.upper().startswith(prefix) and value
    }


def _settings_folders() -> list[Path]:
    """Where uv and pip keep their folders: the system's first, then the user's."""
    if sys.platform == "win32":
        return [Path(os.environ[name]) for name in ("PROGRAMDATA", "APPDATA") if name in os.environ]
    system = os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg"
    user = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
    return [Path("/etc"), *map(Path, system.split(":")), Path(user)]


def _npm_file(file: Path) -> dict[str, str]:
    settings = re.findall(r"^\s*([\w-]+)\s*=\s*[\"']?([^\"'\s;#]+)", _text(file), re.MULTILINE)
    return {name: os.path.expandvars(value) for name, value in settings}


def _npms_own_registry() -> str:
    if npm := shutil.which("npm"):
        asked = subprocess.run([npm, "config", "get", "registry"], capture_output=True, text=True)
        if asked.returncode == 0 and asked.stdout.strip():
            return asked.stdout.strip()
    raise BadInput(
        "Pyodide comes from an npm registry, and this machine is set up for none. "
        "Install Node.js with npm, or set NPM_CONFIG_REGISTRY to a registry's address."
    )


def npm_registries() -> Registries:
    """npm's registry: by the environment, this folder's `.npmrc`, the user's or the system's."""
    environment = _from_environment("NPM_CONFIG_")
    system = [Path(prefix, "etc/npmrc") for prefix in ("/", "/usr", "/usr/local", "/opt/homebrew")]
    if "globalconfig" in environment:
        system = [Path(environment["globalconfig"])]
    user = Path(environment.get("userconfig") or Path.home() / ".npmrc")
    settings: dict[str, str] = {}
    for file in (*system, user, Path(".npmrc")):
        settings |= _npm_file(file)
    settings |= environment
    registry = settings.get("registry") or _npms_own_registry()
    return Registries((registry,), settings.get("cafile", ""))


def _pip_files() -> Iterator[Path]:
    """pip's settings files, each of which overrules those before it."""
    named = os.environ.get("PIP_CONFIG_FILE")
    if named == os.devnull:
        return
    name = "pip.ini" if sys.platform == "win32" else "pip.conf"
    folders = [Path("/etc"), Path.home() / ".pip"]
    folders += [folder / "pip" for folder in _settings_folders()]
    folders += [Path.home() / "Library/Application Support/pip", Path(sys.prefix)]
    yield from (folder / name for folder in folders)
    if named:
        yield Path(named)


def _pip_settings() -> dict[str, str]:
    parser = RawConfigParser(strict=False)
    for file in _pip_files():
        try:
            parser.read_string(_text(file))
        except ConfigError as error:
            raise BadInput(f"pip's settings in {file} cannot be read.") from error
    settings = {
        name.replace("_", "-"): value
        for section in ("global", "install", "download")
        if section in parser
        for name, value in parser[section].items()
    }
    return settings | _from_environment("PIP_")


def _uv_files() -> Iterator[dict[str, Any]]:
    """uv's settings files, the one that counts most first."""
    files = [Path("uv.toml"), *(folder / "uv/uv.toml" for folder in _settings_folders()[::-1])]
    if named := os.environ.get("UV_CONFIG_FILE"):
        files = [Path(named)]
    for file in files:
        try:
            yield tomllib.loads(_text(file))
        except tomllib.TOMLDecodeError as error:
            raise BadInput(f"uv's settings in {file} cannot be read.") from error


def python_registries() -> Registries:
    """The main Python index and then any others. The environment overrules files, and uv pip."""
    uv, pip = _from_environment("UV_"), _pip_settings()
    main = [uv.get("default-index"), uv.get("index-url"), os.environ.get("PIP_INDEX_URL")]
    others = [re.sub(r"^[\w.-]+=", "", named) for named in uv.get("index", "").split()]
    others += uv.get("extra-index-url", "").split()
    for settings in _uv_files():
        for index in settings.get("index", []):
            (main if index.get("default") else others).append(index.get("url", ""))
        main += [settings.get("index-url"), settings.get("pip", {}).get("index-url")]
        others += settings.get("extra-index-url", [])
    main.append(pip.get("index-url"))
    others += pip.get("extra-index-url", "").split()
    first = next(filter(None, main), PYPI_SIMPLE_ENDPOINT)
    return Registries((first, *filter(None, others)), pip.get("cert", ""))
