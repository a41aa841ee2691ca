"""What players see of all that is done in a fight on the ground, other than attacks."""

from ...commands import galaxy
from ...games.galaxy.combat.moves import VERBS
from .happening import NUMBER, Happening, Wording, plain
from .scene import Scene
from .view import KnownRoll

_Deed = galaxy.TakeCover | galaxy.PutDown | galaxy.Flee | galaxy.ExertInFight
_Leg = galaxy.MoveTo | galaxy.FinishMove


def move(happening: Happening) -> KnownRoll | None:
    """A roll to move. An enemy's gives away its Sprint, so it is shown only with its numbers."""
    command = happening.command(galaxy.RollMove)
    scene, who = Scene(happening, command.encounter), command.who
    if not scene.is_open(who) or who not in scene.still_seen:
        return None
    headline = happening.headline_if(f"Up to {NUMBER} squares?")
    title = f"{scene.names[who]} {VERBS[command.gait]}"
    return happening.worded(title, headline, plain("the move", "Squares", "Stealth"))


def sneak(kind: type[_Leg]) -> Wording:
    """Going further than Stealth hides. The die is the GM's, so players see only the result."""

    def wording(happening: Happening) -> KnownRoll | None:
        command = happening.command(kind)
        if not any(one.purpose == "the risk of being seen" for one in happening.entry.rolls):
            return None
        scene, who = Scene(happening, command.encounter), command.who
        if not scene.is_open(who) or who not in scene.still_seen:
            return None
        headline = "Hidden" if scene.after[who].hidden else "Seen"
        return happening.worded(f"{scene.names[who]} sneaks on", headline)

    return wording


def deed(kind: type[_Deed], words: str) -> Wording:
    """Something done with no roll, which anyone who is seen is seen to do."""

    def wording(happening: Happening) -> KnownRoll | None:
        command = happening.command(kind)
        name = Scene(happening, command.encounter).names.get(command.who)
        return happening.worded(f"{name} {words}") if name else None

    return wording


def lifting(happening: Happening) -> KnownRoll | None:
    """Picking someone up, if both are seen."""
    command = happening.command(galaxy.PickUp)
    names = Scene(happening, command.encounter).names
    if command.who not in names or command.fallen not in names:
        return None
    return happening.worded(f"{names[command.who]} picks up {names[command.fallen]}")


def healing(happening: Happening) -> KnownRoll | None:
    """Healing, if the healer and some patient are seen."""
    command = happening.command(galaxy.HealInFight)
    scene = Scene(happening, command.encounter)
    patients = [key for key in dict.fromkeys(command.patients) if key in scene.names]
    if command.who not in scene.names or not patients:
        return None
    title = f"{scene.names[command.who]} heals {scene.listed(patients)}"
    if not all(map(scene.is_open, command.patients)):
        return happening.worded(title)
    labels = plain("the healing", "Healing") if scene.is_open(command.who) else {}
    for key in patients:
        labels |= scene.labels(key, "{}: Health")
    return happening.worded(title, happening.entry.headline, labels)
