"""What `allowed.py` checks in a fight on the ground.

A seat names combatants and doors as the players know them. `as_fought` turns those into the fight's
own, and the checks take the result. Someone hidden is refused in the words for someone who is not
there at all.
"""

from collections.abc import Iterable
from dataclasses import replace

from ..campaign.contents import Contents
from ..campaign.seats import Seat
from ..commands.command import rehearse
from ..commands.galaxy import (
    FinishMove,
    Flee,
    HealInFight,
    MakeAttack,
    MoveTo,
    NextTurn,
    RollMove,
    SwingDoor,
    TakeCover,
)
from ..commands.galaxy.encounter.saving import fight_of
from ..core.table import Table
from ..games.galaxy.character import Character
from ..games.galaxy.combat import Attack, Defense, Fight, Target
from ..games.galaxy.combat.attacks import own_means, own_pistols
from ..games.galaxy.combat.blasters import DODGE
from ..games.galaxy.combat.exchange import resolve
from ..games.galaxy.combat.fog import lifted
from ..games.galaxy.combat.gaits import own_gaits
from ..games.galaxy.combat.likely import likely_attack
from ..games.galaxy.combat.ranges import apart, caught_in_blast
from ..games.galaxy.combat.secrecy import known_names
from ..games.galaxy.lists import Lists
from ..games.galaxy.maps.doors import doors_beside
from ..games.galaxy.maps.paths import reach_among
from .known.board import known_doors
from .known.refusals import SeatRefusal

OnFoot = (
    FinishMove
    | Flee
    | HealInFight
    | MakeAttack
    | MoveTo
    | NextTurn
    | RollMove
    | SwingDoor
    | TakeCover
)

FARTHEST = 100
"""The longest shot that a player can declare in a fight with no map."""

GMS_CALL = "Only the GM can allow that."
_NOT_IN_SIGHT = "No one of that name is in sight."

# No shot that is aimed at all fails to land on them, and they can always try to dodge.
_EASY_TARGET = Character("The target", {"Luck": -1_000_000, "Force Sensitivity": 1_000_000})


def fight_for(campaign: Contents, command: OnFoot) -> Fight:
    """The fight that a command is about."""
    return fight_of(campaign, campaign.load(command.encounter))


def _real_key(fight: Fight, name: str) -> str:
    for key, known in known_names(fight).items():
        if known == name:
            return key
    raise SeatRefusal(_NOT_IN_SIGHT)


def as_fought(campaign: Contents, command: OnFoot) -> OnFoot:
    """A seat's command with the fight's own keys for those it names, and its own door."""
    fight = fight_for(campaign, command)
    if isinstance(command, NextTurn):
        return command
    if isinstance(command, SwingDoor):
        places = known_doors(fight)
        if not 0 <= command.door < len(places):
            raise SeatRefusal("There is no such door in sight.")
        return replace(command, door=places[command.door])
    command = replace(command, who=_real_key(fight, command.who))
    if isinstance(command, HealInFight):
        patients = dict.fromkeys(command.patients)
        return replace(command, patients=tuple(_real_key(fight, name) for name in patients))
    if not isinstance(command, MakeAttack) or not command.attack:
        return command
    named = () if command.at else command.targets or ()  # a blast finds its own
    targets = tuple(_real_key(fight, name) for name in named)
    attack = replace(command.attack, own_skills=_skills_named(campaign, command.attack))
    if fight.map or attack.kind not in ("blaster", "ability"):
        attack = replace(attack, distance=1)  # a map measures it
    elif attack.kind == "ability":  # it counts only if the ability is deflected
        known = likely_attack(fight, command.who, next(iter(targets), ""), house=campaign.house)
        attack = replace(attack, distance=known.distance)
    return replace(command, attack=attack, targets=targets)


def _skills_named(campaign: Contents, attack: Attack) -> tuple[str, ...]:
    formula = attack.formula.casefold()
    return tuple(one.name for one in campaign.one(Lists).skills if one.name.casefold() in formula)


def own_turn(campaign: Contents, seat: Seat, command: OnFoot) -> Fight:
    """Refuse anything but an act of the seat's character who has the turn. Gives the fight."""
    fight = fight_for(campaign, command)
    turn = fight.encounter.turn
    is_theirs = turn in known_names(fight) and fight[turn].sheet in seat.characters
    if not is_theirs or getattr(command, "who", turn) != turn:
        raise SeatRefusal("That can be done only on the character's own turn.")
    if getattr(command, "overruled", False):
        raise SeatRefusal(GMS_CALL)
    return fight


def one_move(campaign: Contents, seat: Seat, command: RollMove) -> None:
    """One roll a turn, on foot or in the vehicle that the GM has put them in."""
    fight = own_turn(campaign, seat, command)
    one = fight[command.who]
    if one.move:
        raise SeatRefusal(f"{fight.name(command.who)} has rolled to move this turn.")
    if command.gait not in own_gaits(fight.character(command.who), one.vehicle):
        raise SeatRefusal(f"{fight.name(command.who)} cannot move in that way.")


def _check_speed(fight: Fight, command: MoveTo | FinishMove) -> None:
    if command.force_speed and fight.character(command.who).skill("Force Sensitivity") < 1:
        raise SeatRefusal("Force speed needs Force Sensitivity.")


def within_reach(campaign: Contents, seat: Seat, command: MoveTo) -> None:
    """A square that the move reaches by a way that the players know."""
    fight = own_turn(campaign, seat, command)
    _check_speed(fight, command)
    move = fight[command.who].move
    if not fight.ground or not move:
        raise SeatRefusal("Roll the move first.")
    start = fight.square(command.who)
    reach = reach_among(fight.ground, start, move.left, lifted(fight), house=campaign.house)
    if command.square not in reach:
        raise SeatRefusal("That square is out of reach.", "galaxy.paths")


def move_without_map(campaign: Contents, seat: Seat, command: FinishMove) -> None:
    """The end of the seat's own sprint or sneak."""
    _check_speed(own_turn(campaign, seat, command), command)


def door_at_hand(campaign: Contents, seat: Seat, command: SwingDoor) -> None:
    """A door beside the character who has the turn."""
    fight = own_turn(campaign, seat, command)
    turn = fight.encounter.turn
    if not fight.ground or command.door not in doors_beside(fight.ground, fight.square(turn)):
        raise SeatRefusal(f"{fight.name(turn)} must be beside that door.")
    if fight.ground.doors[command.door].open == command.open:
        raise SeatRefusal(f"That door is {'open' if command.open else 'shut'} already.")


def _check_seen(fight: Fight, keys: Iterable[str]) -> None:
    seen = known_names(fight)
    if any(key not in seen for key in keys):
        raise SeatRefusal(_NOT_IN_SIGHT)


def plain_healing(campaign: Contents, seat: Seat, command: HealInFight) -> None:
    """A roll of Medical with nothing added, for patients in sight."""
    fight = own_turn(campaign, seat, command)
    if command.amount is not None or command.modifiers:
        raise SeatRefusal(GMS_CALL)
    _check_seen(fight, command.patients)


def own_attack(campaign: Contents, seat: Seat, command: MakeAttack) -> None:
    """One attack a turn, with what the sheet has and nothing added, at someone in sight."""
    fight = own_turn(campaign, seat, command)
    attack, attacker = command.attack, fight.character(command.who)
    if attack is None or command.targets is None:
        raise SeatRefusal("Choose an attack and its target.")
    second_is_own = not attack.second or attack.second in own_pistols(attacker, attack.means)
    if attack.means not in own_means(attacker) or not second_is_own:
        raise SeatRefusal(f"That is not on {attacker.name}'s sheet.")
    if attack.modifiers or attack.enemies != 1 or attack.from_cover or command.defenses:
        raise SeatRefusal(GMS_CALL)
    if not 0 <= attack.distance <= FARTHEST:
        raise SeatRefusal(f"A shot from over {FARTHEST} squares is for the GM to roll.")
    if fight[command.who].attacked and not attack.harmless:
        raise SeatRefusal(f"{attacker.name} has attacked this turn.")
    _check_seen(fight, command.targets)
    _check_aim(campaign, fight, command, attack)


def _check_aim(campaign: Contents, fight: Fight, command: MakeAttack, attack: Attack) -> None:
    """A blast must catch someone in sight, or a refusal would tell where no one hides."""
    if not fight.map or attack.kind != "explosive":
        if command.at:
            raise SeatRefusal("Only an explosive is aimed at a square.")
        return
    clear = lifted(fight)
    if not command.at or command.targets or not fight.map.holds(command.at):
        raise SeatRefusal("Aim it at a square of the map.")
    if clear is not None and command.at not in clear:
        raise SeatRefusal("That square is under fog.")
    caught = caught_in_blast(fight, attack, command.at, house=campaign.house)
    if not known_names(fight).keys() & set(caught):
        raise SeatRefusal("That blast would hit no one in sight.", "galaxy.blast")


def rehearse_attack(campaign: Contents, command: MakeAttack, table: Table) -> None:
    """Roll every die of the attacker's that an attack could need, whoever its target is."""
    rehearse(campaign, command, Table())  # for its refusals
    fight, house = fight_for(campaign, command), campaign.house
    assert command.attack
    attack = replace(command.attack, from_cover=fight[command.who].in_cover)
    if fight.map and command.targets:
        attack = replace(
            attack, distance=apart(fight, command.who, command.targets[0], house=house)
        )
    target = Target(_EASY_TARGET, Defense(dodge=house[DODGE] == "opposed"))
    resolve(fight.character(command.who), attack, target, house=house, table=table)
