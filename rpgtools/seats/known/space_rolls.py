"""What players see of the rolls in space: a fight's, and a trip's."""

from ...campaign.refs import Ref
from ...commands import galaxy
from ...commands.galaxy.space.saving import fight_in
from ...games.galaxy import Character
from ...games.galaxy.space import Battle
from ...games.galaxy.space.secrecy import vessel_names
from .happening import NUMBER, Happening, named, plain
from .view import KnownRoll

_SHOT = (f"{NUMBER} damage", "Missed", "Dodged", "Escaped", "Shields down")
_LAYERS = ("{}: Shields left", "{}: Armor left", "{}: Hull left")


class _Scene:
    """A fight in space just after one entry.

    Attributes:
        names: By its real name, what the players call each vessel seen before or after.
    """

    def __init__(self, happening: Happening, battle: Ref[Battle]) -> None:
        self._happening = happening
        self.before = fight_in(happening.before, happening.found(battle))
        self.after = fight_in(happening.after, happening.left(battle))
        self.names = vessel_names(self.before.battle) | vessel_names(self.after.battle)
        self.ship = self.after.ship.name

    def crew_labels(self, *patterns: str) -> dict[str, str]:
        """The labels that name someone aboard whose numbers are open."""
        labels: dict[str, str] = {}
        for member in self.after.crew:
            if _is_open(self._happening, member.character):
                labels |= named(member.name, member.name, *patterns)
        return labels

    def vessel_labels(self, name: str, *patterns: str) -> dict[str, str]:
        """The labels that name a vessel, if it is seen and its numbers are open."""
        if name not in self.names or not self._happening.shows_numbers:
            return {}
        return named(name, self.names[name], *patterns)

    def at_ship(self, title: str, labels: dict[str, str], *rules: str) -> KnownRoll:
        """A shot at the party's ship, with the pilot's dodge and the damage."""
        labels = labels | plain("the dodge") | self.crew_labels("{}'s dodge", "{} dodges")
        labels |= named(self.ship, self.ship, *_LAYERS)
        return self._happening.worded(
            title, self._happening.headline_if(*_SHOT), labels, rules=rules
        )

    @property
    def ship_is_hurt(self) -> bool:
        """Whether the party's ship lost any shields, armor or hull."""
        return self.before.ship.systems != self.after.ship.systems


def _is_open(happening: Happening, character: Character) -> bool:
    return happening.shows_numbers or happening.is_players(character.id)


def _rules_if_open(happening: Happening, *rules: str) -> tuple[str, ...]:
    return rules if happening.shows_numbers else ()


def gunnery(happening: Happening) -> KnownRoll | None:
    """A gunner's shot."""
    command = happening.command(galaxy.FireGuns)
    scene = _Scene(happening, command.battle)
    gunner = scene.after.member(command.gunner).name
    if command.target not in scene.names:
        return happening.worded(f"{gunner} fires")
    labels = plain("the shot", "Shot") | scene.crew_labels("{} fires")
    labels |= scene.vessel_labels(command.target, "{}'s dodge", "{} dodges", *_LAYERS)
    title = f"{gunner} fires at {scene.names[command.target]}"
    rules = _rules_if_open(happening, "galaxy.rounding")
    return happening.worded(title, happening.headline_if(*_SHOT), labels, rules=rules)


def vessel_fire(happening: Happening) -> KnownRoll | None:
    """A vessel's shot, at the party's ship or at another vessel."""
    command = happening.command(galaxy.FireVessel)
    scene = _Scene(happening, command.battle)
    if not command.target:
        return _fire_on_ship(happening, scene, command.name)
    if command.name not in scene.names or command.target not in scene.names:
        return None
    title = f"{scene.names[command.name]} fires at {scene.names[command.target]}"
    if not happening.shows_numbers:
        return happening.worded(title, happening.headline_if("Missed", "Dodged") or "Hit")
    labels = scene.vessel_labels(command.name, "{} fires")
    labels |= scene.vessel_labels(command.target, "{}'s dodge", "{} dodges", *_LAYERS)
    return happening.worded(title, happening.headline_if(*_SHOT), labels)


def broadside(happening: Happening) -> KnownRoll | None:
    """A capital ship's guns."""
    command = happening.command(galaxy.FireBroadside)
    return _fire_on_ship(happening, _Scene(happening, command.battle), command.name)


def _fire_on_ship(happening: Happening, scene: _Scene, name: str) -> KnownRoll | None:
    if name not in scene.names:
        return (
            scene.at_ship(f"An unseen attack on {scene.ship}", {}) if scene.ship_is_hurt else None
        )
    rules = _rules_if_open(happening, "galaxy.capital-ship", "galaxy.ship-dodge", "galaxy.rounding")
    title = f"{scene.names[name]} fires at {scene.ship}"
    return scene.at_ship(title, scene.vessel_labels(name, "{} fires"), *rules)


def strike(happening: Happening) -> KnownRoll | None:
    """An attack of known power on the party's ship. Its source is the GM's to tell."""
    command = happening.command(galaxy.StrikeShip)
    if command.target:
        return None
    scene = _Scene(happening, command.battle)
    return scene.at_ship(f"Something comes at {scene.ship}", {})


def escape(happening: Happening) -> KnownRoll | None:
    """The crew's roll to jump or to land."""
    command = happening.command(galaxy.RollEscape)
    scene = _Scene(happening, command.battle)
    labels = scene.crew_labels("{}'s station", "{}'s part", "{}, pilot", "{}")
    headline = happening.headline_if(f"−?{NUMBER} of {NUMBER}", "Jumped", "Landed")
    title = f"{scene.ship} tries to {command.goal}"
    return happening.worded(title, headline, labels | plain("The pilot's doubles"))


def hail(happening: Happening) -> KnownRoll | None:
    """Talking the ship past an enemy."""
    command = happening.command(galaxy.AnswerHail)
    scene = _Scene(happening, command.battle)
    title = f"{scene.ship} answers {scene.names.get(command.enemy, 'a hail')}"
    headline = happening.headline_if("Still held", "Free to (land|leave)", "Not convinced")
    labels = plain("the hail") | scene.crew_labels("{} answers")
    rules = _rules_if_open(happening, "galaxy.hail") if command.enemy in scene.names else ()
    return happening.worded(title, headline, labels, rules=rules)


def tractor_beam(happening: Happening) -> KnownRoll | None:
    """The pilot's pull against a beam."""
    command = happening.command(galaxy.ResistBeam)
    scene = _Scene(happening, command.battle)
    labels = plain("the pull against the beam") | scene.crew_labels("{} pulls")
    labels |= scene.vessel_labels(command.enemy, "the tractor beam", "The beam")
    title = f"{scene.ship} pulls against a tractor beam"
    return happening.worded(title, happening.headline_if("Free", "Held"), labels)


def ship_move(happening: Happening) -> KnownRoll | None:
    """The pilot's roll to move the party's ship."""
    scene = _Scene(happening, happening.command(galaxy.MoveShip).battle)
    pilot = scene.after.pilot
    labels = plain("the ship's move", "Squares") if _is_open(happening, pilot.character) else {}
    headline = happening.headline_if(f"{NUMBER} squares?")
    return happening.worded(f"{pilot.name} flies {scene.ship}", headline, labels)


def repair(happening: Happening) -> KnownRoll | None:
    """A player's repair of the party's ship."""
    if not happening.is_only_players:
        return None
    ship = happening.left(happening.command(galaxy.RepairShip).ship)
    engineer = happening.after.get(Character, happening.entry.characters[0])
    title = f"{engineer.name if engineer else 'The crew'} repairs {ship.name}"
    headline = happening.headline_if(f"Hull {NUMBER} / {NUMBER}")
    return happening.worded(title, headline, plain("the repair", "Repair", "Hull"))


def flight(happening: Happening) -> KnownRoll | None:
    """Rolls in hyperspace. Their summary says that there was a coincidence, but not what."""
    entry = happening.entry
    if not all(map(happening.is_players, entry.characters)) and not happening.shows_numbers:
        return happening.worded(entry.summary, entry.headline)
    dice = plain(*(one.purpose for one in entry.rolls if one.purpose.endswith("hyperspace roll")))
    return happening.worded(entry.summary, entry.headline, dice, rules=["galaxy.hyperspace"])
