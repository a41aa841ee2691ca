"""The GM's campaigns: where they are kept, and which one is in play."""

import os
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from ..core.running import data_folder, in_browser
from ..games import GAMES
from .backups import FOLDER_SUFFIX, back_up, copies, folder_of
from .database import explained
from .documents import Settings
from .errors import CampaignError, Damaged
from .exported import note_of
from .importing import Export, import_campaign
from .overview import overview
from .store import Campaign

SUFFIX = ".sqlite"
POINTER_FILE = "in-play.txt"

_GLANCE = 0.5  # seconds that a list waits for a locked file


@dataclass(frozen=True)
class Listed:
    """A campaign in the folder. `trouble` is why it cannot be opened, if it cannot."""

    path: Path
    name: str
    trouble: CampaignError | None = None


class CampaignFolder:
    """A folder of campaigns. A small pointer file names the one in play, for every tab."""

    def __init__(self, pointer: Path | None = None) -> None:
        self.home = data_folder()
        self.pointer = pointer or Path(
            os.environ.get("RPGTOOLS_POINTER") or self.home / POINTER_FILE
        )
        self._chosen: Path | None = None

    @property
    def current(self) -> Path:
        """The campaign in play. While the pointer cannot be read, it is the one last read there.

        Raises:
            Damaged: The pointer cannot be read, and has not been.
        """
        try:
            named = self.pointer.read_text(encoding="utf-8-sig").strip()
        except (FileNotFoundError, NotADirectoryError):
            return self._chosen or self.home / f"campaign{SUFFIX}"
        except (OSError, UnicodeError):
            named = ""
        if named and "\0" not in named:
            self._chosen = self.home / named
        if not self._chosen:
            raise Damaged(
                f"{self.pointer}, which says which campaign is in play, cannot be read. "
                "Open a campaign under Journal › Campaigns, or name one with --campaign."
            )
        return self._chosen

    def open(self, *, live: bool = True) -> Campaign:
        """The campaign in play. Only the very first is created by opening it.

        Raises:
            CampaignError: It is missing, damaged or locked, or which it is cannot be read.
        """
        path = self.current
        return Campaign(path, live=live, create=not self._chosen)

    def choose(self, path: Path) -> None:
        """Put a campaign in play."""
        path = path.absolute()
        draft = self.pointer.with_suffix(f".{os.getpid()}")
        with explained(self.pointer):
            self.pointer.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="utf-8") as file:
                file.write(path.name if path.parent == self.home else str(path))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.pointer)
        self._chosen = path

    def switch(self, path: Path) -> None:
        """Check a campaign, back it up, and put it in play."""
        back_up(path)
        self.choose(path)

    def in_play(self) -> Path | None:
        """The campaign in play, or None if which that is cannot be read."""
        with suppress(CampaignError):
            return self.current
        return None

    @property
    def directory(self) -> Path:
        """Where the campaign in play is, unless that place has gone."""
        in_play = self.in_play()
        if in_play and in_play.parent.is_dir():
            return in_play.parent
        return self.home

    def listing(self) -> list[Listed]:
        """The campaigns beside the one in play, with those that are damaged or missing."""
        in_play = self.in_play()
        paths = {folder.with_suffix("") for folder in self.directory.glob(f"*{FOLDER_SUFFIX}")}
        known = {path for path in paths if copies(path)}
        suffixes = {SUFFIX}
        if in_play:
            suffixes.add(in_play.suffix)
            if self._chosen or in_play.exists():
                known.add(in_play)
        files = {
            path for path in self.directory.glob("*") if path.suffix in suffixes and path.is_file()
        }
        found = []
        for path in sorted(known | files):
            try:
                found.append(Listed(path, overview(path, wait=_GLANCE).name))
            except CampaignError as error:
                ours = path in known or (path.name.startswith("campaign") and path.suffix == SUFFIX)
                if ours or not isinstance(error, Damaged) or _marked_as_ours(path):
                    found.append(Listed(path, _last_known_name(path), error))
        return found

    def campaigns(self) -> dict[Path, str]:
        """The campaigns that can be opened, with their names."""
        return {one.path: one.name for one in self.listing() if not one.trouble}

    def free_path(self, name: str) -> Path:
        """A file for a campaign of this name that no other, even a missing one, has had."""
        words = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:40]
        stem = f"campaign-{words or 'new'}"
        path = self.directory / f"{stem}{SUFFIX}"
        numbers = count(2)
        while path.exists() or folder_of(path).exists() or path == self._chosen:
            path = self.directory / f"{stem}-{next(numbers)}{SUFFIX}"
        return path

    def start(self, name: str, game: str = "") -> Path:
        """Make a new campaign beside the others, perhaps for one of the games."""
        path = self.free_path(name)
        with Campaign(path, name=name) as campaign:
            if game:
                with campaign.action(f"Chose to play {GAMES[game]}", workbook="journal") as action:
                    action.save(replace(campaign.one(Settings), game=game))
        return path

    def remove(self, path: Path) -> None:
        """Delete a campaign for good, with its backups.

        Raises:
            CampaignError: It is the one in play.
        """
        if path == self.in_play():
            raise CampaignError("That campaign is in play. Open another one first.")
        with explained(path):
            path.unlink(missing_ok=True)
            note_of(path).unlink(missing_ok=True)
            if folder_of(path).exists():
                shutil.rmtree(folder_of(path))

    def bring_in(self, export: Export) -> Listed:
        """Import a campaign beside the others, under a name that none of them has."""
        path = self.free_path("imported")
        taken = {one.name for one in self.listing()}
        with import_campaign(export, path, taken=taken) as campaign:
            return Listed(path, campaign.name)


def open_campaign() -> Campaign:
    """Open the campaign in play: the one that the dashboards show. They follow what you do to it.

    Raises:
        CampaignError: Its file is missing, damaged or locked.

    Examples:
        >>> with open_campaign() as campaign:
        ...     campaign.name
        'My campaign'
    """
    return CampaignFolder().open()


def _last_known_name(path: Path) -> str:
    for file in copies(path):
        with suppress(CampaignError):
            return overview(file, wait=_GLANCE).name
    return "A campaign" if in_browser() else path.name


def _marked_as_ours(path: Path) -> bool:
    """Whether a damaged file's header still has the application id."""
    with suppress(OSError), path.open("rb") as file:
        return file.read(72).endswith(b"RPGT")
    return False
