"""The GM's campaigns: where they are kept, and which one is in play."""

import os
import re
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from .database import Database, explained
from .errors import CampaignError
from .store import Campaign

SUFFIX = ".sqlite"


class Shelf:
    """A folder of campaigns. A small pointer file names the one in play, so that every tab follows a switch."""

    def __init__(self, pointer: Path | None = None) -> None:
        self.home = Path(
            os.environ.get("RPGTOOLS_HOME") or user_data_path("rpgtools", appauthor=False)
        ).absolute()
        self.pointer = pointer or Path(
            os.environ.get("RPGTOOLS_POINTER") or self.home / "in-play.txt"
        )

    @property
    def current(self) -> Path:
        """The campaign in play."""
        with suppress(OSError, UnicodeError):
            if named := self.pointer.read_text(encoding="utf-8").strip():
                return self.home / named
        return self.home / f"campaign{SUFFIX}"

    def choose(self, path: Path) -> None:
        """Put a campaign in play."""
        with explained(self.pointer):
            self.pointer.parent.mkdir(parents=True, exist_ok=True)
            draft = self.pointer.with_suffix(f".{os.getpid()}")
            draft.write_text(path.name if path.parent == self.home else str(path), encoding="utf-8")
            draft.replace(self.pointer)

    def campaigns(self) -> dict[Path, str]:
        """The campaigns in the same folder as the one in play, with their names. Other files are passed over."""
        current = self.current
        found = {}
        for path in sorted(current.parent.iterdir()):
            if path.suffix in (SUFFIX, current.suffix) and path.is_file():
                with suppress(CampaignError), closing(Database(path)) as database:
                    if not database.blank:
                        with Campaign(path) as campaign:
                            found[path] = campaign.name
        return found

    def free_path(self, name: str) -> Path:
        """An unused file for a campaign of this name."""
        stem = "campaign-" + (re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:40] or "new")
        paths = (
            self.current.with_name(f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}") for n in count(1)
        )
        return next(path for path in paths if not path.exists())
