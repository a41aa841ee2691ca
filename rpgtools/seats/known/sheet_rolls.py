"""What players see of the rolls that are made from a sheet, outside any fight."""

import json
import re

from ...campaign import Entry
from ...campaign.refs import Ref
from ...commands import d6, galaxy
from ...games.galaxy import Character
from .happening import NUMBER, Happening, plain
from .view import KnownRoll


def players_own(happening: Happening) -> KnownRoll | None:
    """The whole entry, if it concerns only players' characters.

    This is for a command whose words hold no reason, and tell of no one but those it concerns.
    """
    return happening.whole() if happening.is_only_players else None


def by_a_player(happening: Happening) -> KnownRoll | None:
    """The whole entry if it came from a seat. The same from the GM is private."""
    return happening.whole() if happening.entry.actor else None


def is_shared_note(entry: Entry) -> bool:
    """Whether an entry is a note that the GM wrote for the players too."""
    if entry.command != "AddNote" or entry.type != "action":
        return False
    return json.loads(entry.arguments or "{}").get("shared") is True


def shared_note(happening: Happening) -> KnownRoll | None:
    """A note, if the GM shared it."""
    return happening.whole() if is_shared_note(happening.entry) else None


def expression(happening: Happening) -> KnownRoll | None:
    """A roll of a typed expression. Any words after it are a reason, so the GM's are left out."""
    if not happening.is_only_players:
        return None
    entry = happening.entry
    return happening.whole("" if entry.actor else entry.summary.partition(" · ")[0])


def upgrade(happening: Happening) -> KnownRoll | None:
    """A D6 upgrade with both sides' dice, and without the GM's reason for any price."""
    if not happening.is_only_players:
        return None
    sheet = happening.left(happening.command(d6.RollUpgrade).sheet)
    if not sheet.session or not sheet.session.log:
        return None
    return happening.whole(f"{sheet.name}: {sheet.session.log[-1]}".removesuffix("."))


def lone_attack(happening: Happening) -> KnownRoll | None:
    """An attack outside a fight, unless an NPC is on either side, with a sheet or without."""
    command = happening.command(galaxy.RollAttack)
    made_up = isinstance(command.attacker, Character) or isinstance(command.target, Character)
    return None if made_up else players_own(happening)


def contest(happening: Happening) -> KnownRoll | None:
    """A player's social contest. Against an NPC, players see their own side and the result."""
    command = happening.command(galaxy.RollContest)
    if not happening.is_players(command.actor.id):
        return None
    if isinstance(command.opponent, Ref) and happening.is_only_players:
        return happening.whole()
    name = happening.left(command.actor).name
    own = plain(f"{name}'s {command.skill}", name[:1].upper() + name[1:], f"{name}'s karma")
    headline = happening.headline_if("Success", "Failure", "Tie: the GM's call")
    return happening.worded(f"{name} tries {command.skill}", headline, own)


def sabacc(happening: Happening) -> KnownRoll | None:
    """A game of sabacc. With an NPC at the table, players see only who of them won."""
    command = happening.command(galaxy.PlaySabacc)
    if happening.is_only_players and not command.npcs:
        return happening.whole()
    players = [one for one in command.players if happening.is_players(one.id)]
    if not players:
        return None
    names = [happening.left(one).name for one in players]
    headline = happening.headline_if(*(f"{re.escape(name)} wins {NUMBER}" for name in names))
    return happening.worded(f"Sabacc: {', '.join(names)} and others", headline or "Lost")


def healing(happening: Happening) -> KnownRoll | None:
    """Healing between fights, among players' characters."""
    command = happening.command(galaxy.Heal)
    if not all(happening.is_players(one.id) for one in (command.healer, *command.patients)):
        return None
    healer = happening.left(command.healer).name
    patients = dict.fromkeys(happening.left(one).name for one in command.patients)
    labels = plain("the healing", "Healing", *(f"{name}: Health" for name in patients))
    return happening.worded(
        f"{healer} heals {', '.join(patients)}", happening.entry.headline, labels
    )
