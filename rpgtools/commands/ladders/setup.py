"""The GM's own ladders, notes on properties, and who can be named in a trail."""

from dataclasses import dataclass, replace

from ...campaign import Action
from ...games.ladders import Character, Ladder, Meanings, check_ladder
from ...games.ladders.ladder import STANDARD
from ..command import Command
from ..editing import save_named, save_renamed
from ..naming import checked_name


@save_renamed.register
def _save_ladder(ladder: Ladder, action: Action) -> None:
    checked_name(ladder.name, STANDARD)
    check_ladder(ladder, [other for other in action.campaign.all(Ladder) if other.id != ladder.id])
    save_named(action, ladder)


@dataclass(frozen=True)
class SaveLadder(Command):
    """Add a ladder of the GM's own, or save a changed copy of one from the campaign."""

    ladder: Ladder

    def run(self, action: Action) -> None:
        _save_ladder(self.ladder, action)
        action.report(f"{'Changed' if self.ladder.id else 'Added'} the ladder {self.ladder.name}")


@dataclass(frozen=True)
class SaveCharacter(Command):
    """Add someone whom a trail can name, or save a changed copy of one from the campaign."""

    character: Character

    def run(self, action: Action) -> None:
        name = save_named(action, self.character).name
        action.report(f"{'Changed' if self.character.id else 'Added'} the character {name}")


@dataclass(frozen=True)
class NoteProperty(Command):
    """Say what a property does at this table. A blank note clears it."""

    name: str
    note: str

    def run(self, action: Action) -> None:
        meanings = action.campaign.one(Meanings)
        notes = {**meanings.notes, self.name: self.note}
        action.save(replace(meanings, notes={name: note for name, note in notes.items() if note}))
        if self.note:
            action.report(f"{self.name} means: {self.note}")
        else:
            action.report(f"Cleared the note on {self.name}")
