"""Files for the browser to save."""

from dataclasses import dataclass
from pathlib import PurePath

_TYPES = {".csv": "text/csv", ".json": "application/json", ".md": "text/markdown"}


@dataclass(frozen=True)
class Download:
    """A file for the browser to save. Return one from a `Page.button`."""

    name: str
    text: str

    @property
    def media_type(self) -> str:
        """Its MIME type, going by its name."""
        return _TYPES.get(PurePath(self.name).suffix, "text/plain") + ";charset=utf-8"

    @property
    def data(self) -> bytes:
        """Its bytes. A CSV file starts with the mark without which Excel misreads accents."""
        encoding = "utf-8-sig" if self.name.endswith(".csv") else "utf-8"
        return self.text.removeprefix("\ufeff").encode(encoding)
