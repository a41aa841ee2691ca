"""Changing the atlas's list of worlds."""

from dataclasses import dataclass, field, replace

from ....campaign import Action
from ....core.errors import BadInput
from ....core.numbers import counted
from ....games.galaxy.space import Atlas, read_worlds
from ....reading.text import folded
from ...command import Command
from ...naming import checked_name


def _without(atlas: Atlas, name: str) -> Atlas:
    if name not in atlas.worlds:
        raise BadInput(f"The atlas has no world called “{name}”.")
    return atlas.without(name)


@dataclass(frozen=True)
class SaveWorld(Command):
    """Add a world, or change the one named `replacing`: `SaveWorld("Brinewell", "F-12")`."""

    name: str
    square: str
    replacing: str = ""

    def run(self, action: Action) -> None:
        atlas, name = action.campaign.one(Atlas), checked_name(" ".join(self.name.split()))
        if self.replacing:
            atlas = _without(atlas, self.replacing)
        if folded(name) in map(folded, atlas.worlds):
            raise BadInput(f"There is already a world called “{name}”. Choose another name.")
        saved = action.save(atlas.with_worlds({name: self.square}))
        verb = "Changed" if self.replacing else "Added"
        action.report(f"{verb} the world {name}", saved.worlds[name])


@dataclass(frozen=True)
class DeleteWorld(Command):
    """Take a world off the atlas."""

    name: str

    def run(self, action: Action) -> None:
        action.save(_without(action.campaign.one(Atlas), self.name))
        action.report(f"Deleted the world {self.name}")


@dataclass(frozen=True)
class ResetAtlas(Command):
    """Go back to the worlds that a new atlas has."""

    def run(self, action: Action) -> None:
        action.save(replace(action.campaign.one(Atlas), worlds=Atlas().worlds))
        action.report("Went back to the starting list of worlds")


@dataclass(frozen=True)
class ImportWorlds(Command):
    """Add the worlds in a table or JSON to the atlas, or with `instead` keep only those.

    `answers` settle the questions of `read_worlds`, by their keys.
    """

    text: str = field(repr=False)
    answers: dict[str, str] = field(default_factory=dict)
    instead: bool = False

    def run(self, action: Action) -> None:
        found, atlas = read_worlds(self.text, answers=self.answers), action.campaign.one(Atlas)
        if not found.worlds:
            raise BadInput("No worlds were found. Each needs a name, and a square such as M-10.")
        summary = "Imported a list of worlds"
        if self.instead:
            atlas, summary = replace(atlas, worlds={}), "Replaced the atlas with a list of worlds"
        if found.left_out:
            summary += f", leaving out {counted(len(found.left_out), 'row')}"
        action.save(atlas.with_worlds(found.worlds))
        action.report(summary, counted(len(found.worlds), "world"))
