"""Saying exactly what a seat's command asks for, before it has run."""

from ..campaign.contents import Contents
from ..commands import Command, bringing, d6, galaxy
from ..commands.command import rehearse
from ..core.numbers import counted, show
from ..core.table import QUIET
from ..games.d6.wishes import WishList
from ..games.galaxy.backgrounds import described
from ..games.galaxy.combat import Fight
from ..games.galaxy.combat.moves import VERBS
from ..games.galaxy.combat.secrecy import known_names
from ..games.galaxy.maps.doors import door_square
from ..games.galaxy.maps.grid import square_name
from ..games.galaxy.space import SpaceFight
from ..games.galaxy.space.crew import speaker
from ..games.galaxy.space.secrecy import vessel_names
from .aboard import Aboard, battle_for
from .on_foot import OnFoot, fight_for

_WISHES = (d6.AddWish, d6.RemoveWish, d6.MoveWish, d6.KeepCP, d6.SetWishes, d6.PasteWishes)


def turn_of(campaign: Contents, command: Command) -> str:
    """Names the turn or round that a command would be part of. Blank outside a fight."""
    if isinstance(command, OnFoot):
        encounter = campaign.load(command.encounter)
        return f"{encounter.id}/{encounter.round}/{encounter.turn}"
    if isinstance(command, Aboard):
        battle = battle_for(campaign, command).battle
        return f"{battle.id}/{battle.round}"
    return ""


def asked_for(campaign: Contents, command: Command, *, for_gm: bool) -> str:
    """What a permitted command would do, with the GM's names for things or the players'."""
    if isinstance(command, OnFoot):
        return _on_foot(fight_for(campaign, command), command, for_gm)
    if isinstance(command, Aboard):
        return _aboard(battle_for(campaign, command), command, for_gm)
    if isinstance(command, _WISHES):
        return _wishes(campaign, command)
    match command:
        case d6.RunWishes():
            listed = d6.wishes_of(campaign, campaign.load(command.sheet))
            return f"Run {command.sheet.name}'s wish list: {_in_a_line(listed)}"
        case galaxy.PlacePoints():
            return f"{command.character.name} places points: {described(command.placed)}"
        case galaxy.AddProficiency():
            return f"{command.character.name} takes a proficiency in {command.proficiency}"
        case galaxy.AddClass():
            return f"{command.character.name} adds the class {command.character_class}"
        case galaxy.AwardXp():
            return f"{command.characters[0].name} levels up"
        case bringing.BringD6Sheet():
            return f"A new D6 character, {command.sheet(campaign).name}"
        case bringing.BringGalaxySheet() | bringing.BringHero():
            character = command.sheet(campaign)
            return f"A new character, {character.name}: {character.description}"
    return command.describe(campaign)


def _wishes(campaign: Contents, command: Command) -> str:
    """The list as it would be left."""
    action = rehearse(campaign, command, QUIET)
    (listed,) = action._saved.values()
    assert isinstance(listed, WishList) and isinstance(command, _WISHES)
    return f"{command.sheet.name}'s wish list becomes: {_in_a_line(listed)}"


def _in_a_line(listed: WishList) -> str:
    line = ", ".join(f"{wish.name} ×{wish.attempts}" for wish in listed.wishes) or "empty"
    return f"{line}, keeping {show(listed.keep)} CP" if listed.keep else line


def _on_foot(fight: Fight, command: OnFoot, for_gm: bool) -> str:
    names = {key: fight.name(key) for key in fight.order} if for_gm else known_names(fight)
    turn = fight.encounter.turn
    name, move = names[turn], fight[turn].move
    match command:
        case galaxy.RollMove():
            return f"{name} {VERBS[command.gait]}"
        case galaxy.MoveTo() | galaxy.FinishMove():
            title = f"{name} {VERBS[move.gait] if move else 'moves'} "
            if isinstance(command, galaxy.MoveTo):
                title += f"to {square_name(command.square)}"
            else:
                title += counted(command.squares, "square")
            return f"{title}, with Force speed" if command.force_speed else title
        case galaxy.SwingDoor():
            assert fight.map
            title = f"{name} {'opens' if command.open else 'shuts'} the door"
            square = door_square(fight.map.doors[command.door])
            return f"{title} at {square_name(square)}" if for_gm else title
        case galaxy.TakeCover():
            return f"{name} takes cover"
        case galaxy.HealInFight():
            return f"{name} heals {', '.join(names[key] for key in command.patients)}"
        case galaxy.Flee():
            return f"{name} flees to safety"
        case galaxy.NextTurn():
            return f"{name} ends the turn"
    attack = command.attack
    assert attack
    if attack.harmless:
        return f"{name} uses {attack.name}"
    if command.at:
        return f"{name} aims {attack.name} at {square_name(command.at)}"
    targets = ", ".join(names[key] for key in command.targets or ())
    title = f"{name} attacks {targets} with {attack.name}"
    if attack.kind == "saber" and attack.form == "Niman":
        title += f", drawing on {attack.uses}"
    if attack.kind == "blaster" and not fight.map:
        title += f", from {counted(attack.distance, 'square')}"
    return title


def _aboard(fight: SpaceFight, command: Aboard, for_gm: bool) -> str:
    vessels = fight.battle.vessels
    names = {one.name: one.name for one in vessels} if for_gm else vessel_names(fight.battle)
    match command:
        case galaxy.FireGuns():
            title = f"{fight.member(command.gunner).name} fires at {names[command.target]}"
            return f"{title}: {command.subsystem}" if command.subsystem else title
        case galaxy.RepairShip():
            return f"{fight.member(command.engineer).name} repairs {fight.ship.name}"
        case galaxy.RollStation():
            member = fight.member(command.who)
            return f"{member.name} rolls as {member.station}"
        case galaxy.AnswerHail():
            return f"{speaker(fight.crew).name} hails {names[command.enemy]}"
        case galaxy.ResistBeam():
            return f"{fight.pilot.name} pulls against the beam of {names[command.enemy]}"
        case galaxy.FlyTo():
            return f"{fight.pilot.name} flies to {square_name(command.square)}"
    title = f"{fight.pilot.name} flies the ship"
    if command.toward:
        return f"{title} toward {names[command.toward]}"
    return f"{title} away" if command.away else title
