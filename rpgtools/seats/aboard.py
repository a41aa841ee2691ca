"""What `allowed.py` checks in a fight in space: each station's own action, once a round."""

from dataclasses import replace

from ..campaign.contents import Contents
from ..campaign.seats import Seat
from ..commands.galaxy import (
    AnswerHail,
    FireGuns,
    FlyTo,
    MoveShip,
    RepairShip,
    ResistBeam,
    RollStation,
)
from ..commands.galaxy.space.saving import fight_in, fight_of
from ..games.galaxy.space import CrewMember, SpaceFight
from ..games.galaxy.space.battle import Deed
from ..games.galaxy.space.crew import speaker
from ..games.galaxy.space.secrecy import vessel_names
from .known.refusals import SeatRefusal
from .on_foot import GMS_CALL

Aboard = AnswerHail | FireGuns | FlyTo | MoveShip | RepairShip | ResistBeam | RollStation

_UNSEEN = "No vessel of that name is in sight."


def battle_for(campaign: Contents, command: Aboard) -> SpaceFight:
    """The fight that a command is about."""
    if isinstance(command, RepairShip):
        return fight_of(campaign, campaign.load(command.ship))
    return fight_in(campaign, command.battle)


def as_flown(campaign: Contents, command: Aboard) -> Aboard:
    """A seat's command with the real name of any vessel that it names."""
    names = vessel_names(battle_for(campaign, command).battle)

    def real(known: str) -> str:
        for name in names:
            if names[name] == known:
                return name
        raise SeatRefusal(_UNSEEN)

    match command:
        case FireGuns():
            return replace(command, target=real(command.target))
        case AnswerHail() | ResistBeam():
            return replace(command, enemy=real(command.enemy))
        case MoveShip() if command.toward:
            return replace(command, toward=real(command.toward))
    return command


def _own(fight: SpaceFight, seat: Seat, id_: str) -> CrewMember:
    if id_ not in seat.characters or id_ not in [one.character.id for one in fight.crew]:
        raise SeatRefusal("That is for someone else aboard to do.")
    return fight.member(id_)


def _own_pilot(fight: SpaceFight, seat: Seat) -> CrewMember:
    pilots = [one.character.id for one in fight.crew if one.station == "pilot"]
    return _own(fight, seat, next(iter(pilots), ""))


def _check_seen(fight: SpaceFight, vessel: str) -> None:
    if vessel not in vessel_names(fight.battle):
        raise SeatRefusal(_UNSEEN)


def _check_once(fight: SpaceFight, who: str, deed: Deed) -> None:
    if fight.battle.has_done(who, deed):
        raise SeatRefusal("That has been done in this round.")


def own_station(campaign: Contents, seat: Seat, command: RollStation) -> None:
    """A plain roll at the seat's own station."""
    _own(battle_for(campaign, command), seat, command.who)


def own_guns(campaign: Contents, seat: Seat, command: FireGuns) -> None:
    """A shot at a vessel in sight, which dodges if it can."""
    fight = battle_for(campaign, command)
    _own(fight, seat, command.gunner)
    _check_once(fight, command.gunner, "fire")
    _check_seen(fight, command.target)
    if not command.dodge:
        raise SeatRefusal(GMS_CALL)


def own_repair(campaign: Contents, seat: Seat, command: RepairShip) -> None:
    """A repair with nothing added."""
    fight = battle_for(campaign, command)
    _own(fight, seat, command.engineer)
    _check_once(fight, command.engineer, "repair")
    if command.modifiers:
        raise SeatRefusal(GMS_CALL)


def own_helm(campaign: Contents, seat: Seat, command: MoveShip) -> None:
    """The pilot's move. On a map it is flown by hand: steering would go by hidden vessels too."""
    fight = battle_for(campaign, command)
    _check_once(fight, _own_pilot(fight, seat).character.id, "move")
    if fight.battle.open_space and (command.toward or command.away):
        raise SeatRefusal("Roll the move, then tap where to fly.")
    if command.toward:
        _check_seen(fight, command.toward)


def own_flight(campaign: Contents, seat: Seat, command: FlyTo) -> None:
    """The rolled move of the party's ship, and of no other."""
    fight = battle_for(campaign, command)
    _own_pilot(fight, seat)
    space = fight.battle.open_space
    if not space or not space.move or space.move.who:
        raise SeatRefusal("Roll the move first.")


def own_pull(campaign: Contents, seat: Seat, command: ResistBeam) -> None:
    """The pilot's pull against a beam that holds the ship. A lock-on is the GM's to begin."""
    fight = battle_for(campaign, command)
    _own_pilot(fight, seat)
    if not fight.battle.holder or command.enemy != fight.battle.holder or command.modifiers:
        raise SeatRefusal(GMS_CALL)
    _check_once(fight, command.enemy, "pull")


def own_hail(campaign: Contents, seat: Seat, command: AnswerHail) -> None:
    """A hail by the crew's best speaker, if that is the seat's."""
    fight = battle_for(campaign, command)
    _own(fight, seat, speaker(fight.crew).character.id)
    _check_seen(fight, command.enemy)
    if not fight.battle.vessel(command.enemy).hostile:
        raise SeatRefusal("Only an enemy can be talked past.", "galaxy.hail")
    _check_once(fight, command.enemy, "hail")
