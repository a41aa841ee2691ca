"""What the browser runs on: each download at one version, with its SHA-256 hash.

They move together. pydantic needs its own pydantic-core, whose wheel must be for this Pyodide.
"""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Pin:
    """One file of one package."""

    registry: Literal["npm", "python"]
    name: str
    version: str
    ending: str
    sha256: str

    @property
    def file(self) -> str:
        """Its name at the registry."""
        return f"{self.name.replace('-', '_')}-{self.version}{self.ending}"


_PURE = "-py3-none-any.whl"

PYODIDE = Pin(
    "npm",
    "pyodide",
    "314.0.7",
    ".tgz",
    "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0",
)
LIBRARIES = (
    Pin(
        "python",
        "annotated-types",
        "0.8.0",
        _PURE,
        "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0",
    ),
    Pin(
        "python",
        "markupsafe",
        "3.0.4",
        ".tar.gz",  # its wheels all hold compiled code, which it can do without
        "2e9ad7dd851bf45fab9f75cbff4cb493fee9979e8d8c7c9c3ee119022518edd6",
    ),
    Pin(
        "python",
        "platformdirs",
        "4.16.0",
        _PURE,
        "b1e850499b77dd0c1d949a34c72f54efa964c59e66eb94bcc9ea05ceeb33dc18",
    ),
    Pin(
        "python",
        "pydantic",
        "2.14.4",
        _PURE,
        "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc",
    ),
    Pin(
        "python",
        "pydantic-core",
        "2.50.5",
        "-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
        "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1",
    ),
    Pin(
        "python",
        "typing-extensions",
        "4.16.0",
        _PURE,
        "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
    ),
    Pin(
        "python",
        "typing-inspection",
        "0.4.5",
        _PURE,
        "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39",
    ),
)
