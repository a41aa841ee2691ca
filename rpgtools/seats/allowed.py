"""What a seat may do. This table is the only place that says so, and it denies by default.

Every command may refer only to the seat itself, its own characters and the fight in play. Its row
then checks the other arguments. A command's own rules still apply after that.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from ..campaign.contents import Contents
from ..campaign.refs import Ref
from ..campaign.seats import Seat, TableRules, characters_of
from ..commands import Command, RollDice, bringing, d6, galaxy
from ..commands.command import checked, refs_in, rehearse
from ..commands.requests import WithdrawRequest
from ..core.table import Table
from ..games.galaxy.combat.sabers import STAMINA_DIE
from ..games.galaxy.experience import level_is_due
from ..games.galaxy.karma import KARMA_DIE
from ..games.galaxy.space import Battle, Ship
from . import aboard, on_foot
from .known.fight import fight_in_play
from .known.refusals import SeatRefusal
from .on_foot import GMS_CALL

NOT_FOR_A_SEAT = "That cannot be done from a seat."
LONGEST_ROLL = 100

_ATTACKERS_DICE = (
    "the shot",
    "the aim",
    "the shot from cover",
    "the attack",
    "the damage",
    "the explosion of",
    KARMA_DIE,
    STAMINA_DIE,
)


def _by_its_rules(campaign: Contents, seat: Seat, command: Command) -> None:
    """The command has no argument that a player could gain by."""


@dataclass(frozen=True)
class Allowance:
    """The terms on which a seat may give one kind of command.

    Attributes:
        workbook: Where the GM sees its result.
        check: Refuses arguments that are not the player's to choose.
        own_dice: How the purposes of the player's own rolls begin, or "all". Every other roll in
            it is the GM's.
        rehearse: Rolls the player's dice and saves nothing.
        waits: When it needs the GM's approval. What the rules leave to the GM always does.
    """

    workbook: str
    check: Callable[[Contents, Seat, Any], object] = _by_its_rules
    own_dice: tuple[str, ...] | Literal["all"] = ()
    rehearse: Callable[[Contents, Any, Table], object] = rehearse
    waits: Literal["never", "by the table's rule", "always"] = "by the table's rule"

    def must_wait(self, rules: TableRules) -> bool:
        """Whether it is filed as a request at this table."""
        if self.waits == "by the table's rule":
            return rules.approval == "wait"
        return self.waits == "always"

    def is_own(self, purpose: str) -> bool:
        """Whether a roll is the player's."""
        return self.own_dice == "all" or purpose.startswith(self.own_dice)


def _short_roll(campaign: Contents, seat: Seat, command: RollDice) -> None:
    if len(command.expression) > LONGEST_ROLL:
        raise SeatRefusal(f"A roll from a seat can have {LONGEST_ROLL} characters at most.")


def _plain_check(campaign: Contents, seat: Seat, command: galaxy.RollSkill) -> None:
    if command.modifiers or command.target is not None:
        raise SeatRefusal(GMS_CALL)


def _usual_price(campaign: Contents, seat: Seat, command: d6.RollUpgrade) -> None:
    if command.price is not None or command.reason:
        raise SeatRefusal(GMS_CALL)


def _level_earned(campaign: Contents, seat: Seat, command: galaxy.AwardXp) -> None:
    if command.xp or command.reason or len(command.characters) != 1:
        raise SeatRefusal(GMS_CALL)
    if not level_is_due(campaign.load(command.characters[0]), house=campaign.house):
        raise SeatRefusal("No level is due.", "galaxy.experience")


def _class_open(campaign: Contents, seat: Seat, command: galaxy.AddClass) -> None:
    if command.anyway or command.dark_allegiance:
        raise SeatRefusal(GMS_CALL)


ALLOWED: dict[type[Command], Allowance] = {
    RollDice: Allowance("dice", _short_roll, "all"),
    WithdrawRequest: Allowance("players", waits="never"),
    # Star Wars D6
    d6.RollItem: Allowance("upgrade_calculator", own_dice="all"),
    d6.RollUpgrade: Allowance("upgrade_calculator", _usual_price, ("the player's roll",)),
    d6.RollVital: Allowance("upgrade_calculator", own_dice="all"),
    d6.AddWish: Allowance("upgrade_calculator"),
    d6.RemoveWish: Allowance("upgrade_calculator"),
    d6.MoveWish: Allowance("upgrade_calculator"),
    d6.KeepCP: Allowance("upgrade_calculator"),
    d6.SetWishes: Allowance("upgrade_calculator"),
    d6.PasteWishes: Allowance("upgrade_calculator"),
    # Which dice a run needs depends on the GM's, so they are all rolled as it is approved.
    d6.RunWishes: Allowance("upgrade_calculator", waits="always"),
    bringing.BringD6Sheet: Allowance("upgrade_calculator"),
    # A galaxy sheet
    galaxy.RollSkill: Allowance("party", _plain_check, "all"),
    galaxy.PlacePoints: Allowance("party"),
    galaxy.AddProficiency: Allowance("party"),
    galaxy.RollBonuses: Allowance("party", own_dice="all"),
    galaxy.AwardXp: Allowance("party", _level_earned),
    galaxy.AddClass: Allowance("party", _class_open),
    bringing.BringGalaxySheet: Allowance("party"),
    bringing.BringHero: Allowance("party"),
    # A fight on the ground
    galaxy.RollMove: Allowance("encounter", on_foot.one_move, ("the move",)),
    galaxy.MoveTo: Allowance("encounter", on_foot.within_reach),
    galaxy.FinishMove: Allowance("encounter", on_foot.move_without_map),
    galaxy.SwingDoor: Allowance("encounter", on_foot.door_at_hand),
    galaxy.MakeAttack: Allowance(
        "encounter", on_foot.own_attack, _ATTACKERS_DICE, on_foot.rehearse_attack
    ),
    galaxy.TakeCover: Allowance("encounter", on_foot.own_turn),
    galaxy.HealInFight: Allowance(
        "encounter", on_foot.plain_healing, ("the healing",), waits="always"
    ),
    galaxy.Flee: Allowance("encounter", on_foot.own_turn, waits="always"),
    galaxy.NextTurn: Allowance("encounter", on_foot.own_turn),
    # A fight in space
    galaxy.RollStation: Allowance("space_combat", aboard.own_station, "all"),
    galaxy.FireGuns: Allowance("space_combat", aboard.own_guns),
    galaxy.RepairShip: Allowance("space_combat", aboard.own_repair, ("the repair",)),
    galaxy.MoveShip: Allowance("space_combat", aboard.own_helm, ("the ship's move",)),
    galaxy.FlyTo: Allowance("space_combat", aboard.own_flight),
    galaxy.ResistBeam: Allowance("space_combat", aboard.own_pull, ("the pull against",)),
    galaxy.AnswerHail: Allowance("space_combat", aboard.own_hail, ("the hail",)),
}


def allowance_for(command: Command) -> Allowance:
    """A command's row. A subclass of an allowed command has none."""
    if type(command) not in ALLOWED:
        raise SeatRefusal(NOT_FOR_A_SEAT)
    return ALLOWED[type(command)]


def _in_reach(campaign: Contents, seat: Seat) -> dict[tuple[str, str], str]:
    """The kind and id of all that a seat's command may refer to, each with what to call it."""
    reach = {(one.kind, one.id): one.name for one in [seat, *characters_of(campaign, seat)]}
    if fight := fight_in_play(campaign):
        reach[fight.kind, fight.id] = "The fight"
        if isinstance(fight, Battle):
            reach[Ship.kind, fight.ship] = "The ship"
    return reach


def _check_refs(command: Command, reach: dict[tuple[str, str], str]) -> None:
    for reference in refs_in(command):
        if (reference.kind, reference.id) not in reach:
            raise SeatRefusal("A seat acts only for its own characters, in the fight in play.")


def with_refs(command: Command, change: Callable[[Ref[Any]], Ref[Any]]) -> Command:
    """A command with each of its references changed."""

    def changed(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(changed, value))
        return change(value) if isinstance(value, Ref) else value

    values: dict[str, Any] = {
        one.name: changed(getattr(command, one.name)) for one in fields(command)
    }
    return replace(command, **values)


def check_allowed(campaign: Contents, seat: Seat, command: Command) -> None:
    """Refuse a command, as `permitted` gave it, that the seat may not run now."""
    allowance = allowance_for(command)
    _check_refs(command, _in_reach(campaign, seat))
    allowance.check(campaign, seat, command)


def permitted(campaign: Contents, seat: Seat, command: Command) -> Command:
    """A seat's command as it will run, on each document as that stands by then.

    The names and revisions in its references come from a phone, so neither is kept.

    Raises:
        SeatRefusal: The seat may not run it.
        BadInput: A field is not of its type.
    """
    allowance, reach = allowance_for(command), _in_reach(campaign, seat)
    command = checked(command)
    _check_refs(command, reach)
    command = with_refs(command, lambda old: Ref(old.kind, old.id, None, reach[old.kind, old.id]))
    if isinstance(command, on_foot.OnFoot):
        command = on_foot.as_fought(campaign, command)
    elif isinstance(command, aboard.Aboard):
        command = aboard.as_flown(campaign, command)
    allowance.check(campaign, seat, command)
    return command
