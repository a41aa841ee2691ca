"""Checks that rpgtools installs on each platform without a compiler.

An installer takes the newest release that it may, with a wheel or without. So each platform is
resolved twice: as an installer would, and then with exactly those releases and wheels only.
"""

import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
NEWEST_PYTHON = "3.15"
OLDEST_PYTHONS = {
    "x86_64-unknown-linux-gnu": "3.11",
    "aarch64-unknown-linux-gnu": "3.11",
    "x86_64-apple-darwin": "3.11",
    "aarch64-apple-darwin": "3.11",
    "x86_64-pc-windows-msvc": "3.11",
    "aarch64-pc-windows-msvc": "3.12",  # PyYAML has no wheel for 3.11 there
}


def uv(*arguments: str, given: str = "") -> str:
    command = ["uv", "--quiet", "--no-python-downloads", *arguments]
    done = subprocess.run(command, cwd=ROOT, input=given, capture_output=True, encoding="utf-8")
    if done.returncode:
        sys.exit(f"{' '.join(command)}\n{done.stderr}")
    return done.stdout


def build_requirements() -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    hook = project["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]
    editable = "editables"  # which hatchling asks for when it installs a checkout
    return "\n".join([*project["build-system"]["requires"], *hook["dependencies"], editable])


def check(platform: str, python: str, locked: str) -> None:
    """`uv run` installs the `locked` releases. Builds and pip take the platform's newest."""
    resolve = ["pip", "compile", "-", "--python-platform", platform, "--python-version", python]
    newest = uv(*resolve, "pyproject.toml", given=build_requirements())
    for releases in (locked, newest):
        uv(*resolve, "--only-binary", ":all:", given=releases)
    print(f"{platform}, Python {python}: wheels for everything")


def main() -> None:
    locked = uv("export", "--no-hashes", "--no-emit-project")
    for platform, oldest in OLDEST_PYTHONS.items():
        for python in (oldest, NEWEST_PYTHON):
            check(platform, python, locked)


if __name__ == "__main__":
    main()
