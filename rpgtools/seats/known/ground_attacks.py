"""What players see of an attack in a fight on the ground."""

from dataclasses import replace

from ...commands import galaxy
from ...core.numbers import show
from ...games.galaxy.combat import Attack
from ...games.galaxy.combat.groups import group_at_turn
from ...games.galaxy.combat.sabers import STAMINA_DIE
from ...games.galaxy.combat.wording import sentences
from ...games.galaxy.karma import KARMA_DIE
from .happening import NUMBER, Happening, plain
from .scene import Scene
from .view import KnownRoll

_ATTACK_DICE = ("the attack", "the shot", "the aim", "the shot from cover", "the damage")
_ATTACK_STEPS = (
    "Damage",
    "Shot",
    "Aim",
    "Wisdom",
    "Juyo's bonus",
    "Ataru's cost",
    "Two of the same pistol",
    "Both pistols",
    "Stamina spent",
)
_BOTH_SIDES = (
    KARMA_DIE,
    "Light karma",
    "Dark karma",
    "Against the dodge",
    "Against the attack",
    "Against a droid or cyborg",
    "Deflected",
)
"""These can be either side's, or set one side's numbers against the other's."""


def attack(happening: Happening) -> KnownRoll | None:
    """One attack, or an ability that harms no one."""
    command = happening.command(galaxy.MakeAttack)
    scene, who = Scene(happening, command.encounter), command.who
    if who not in scene.names:
        return _from_nowhere(happening, scene)
    made = command.attack or scene.after[who].last_attack
    if not made:
        return None
    name, own = scene.names[who], _own_labels(scene, who, made)
    if made.harmless:
        if not scene.is_open(who):
            return None
        return happening.worded(f"{name} uses {made.name}", "", own | plain(KARMA_DIE))
    means = f" ({made.name})" if scene.is_open(who) else ""
    aimed_at = scene.after[who].last_targets if command.targets is None else command.targets
    targets = [key for key in aimed_at if key in scene.names]
    # A blast reads the same whether or not it also caught someone unseen.
    if made.kind == "explosive" or len(aimed_at) != 1 or not targets:
        return _by_its_harm(happening, scene, f"{name} attacks{means}", own)
    (target,) = targets
    labels = own | scene.harm_labels | _defense_labels(scene, who, target)
    title = f"{name} attacks {scene.names[target]}{means}"
    return happening.worded(
        sentences(title, scene.fallen), _fate(happening, scene, who, target), labels
    )


def _own_labels(scene: Scene, who: str, made: Attack) -> dict[str, str]:
    if not scene.is_open(who):
        return {}
    parts = [label for part in made.parts for label in (part.name, f"Damage: {part.name}")]
    labels = plain(*_ATTACK_DICE, STAMINA_DIE, *_ATTACK_STEPS, *parts, f"{made.form} base")
    for key in scene.after.order:  # a step that tells of someone's fall has their name alone
        labels.pop(scene.after.name(key), None)
    return labels | scene.labels(who, "{}'s karma")


def _defense_labels(scene: Scene, who: str, target: str) -> dict[str, str]:
    if not scene.is_open(target):
        return {}
    labels = plain("the dodge") | scene.labels(target, "{}'s dodge", "{}'s block", "{}'s karma")
    return labels | plain(*_BOTH_SIDES) if scene.is_open(who) else labels


def _fate(happening: Happening, scene: Scene, who: str, target: str) -> str:
    """What came of an attack on one target. The damage is told if either side's numbers are."""
    in_words = happening.headline_if("Missed", "Dodged", "Blocked", "No effect")
    if scene.is_open(who) or scene.is_open(target):
        return in_words or happening.headline_if(f"{NUMBER} damage", f"Deflected for {NUMBER}")
    if happening.headline_if(f"Deflected for {NUMBER}"):
        return "Deflected"
    return in_words or "Hit"


def _by_its_harm(
    happening: Happening, scene: Scene, title: str, labels: dict[str, str]
) -> KnownRoll:
    """An attack, or several, told by whom the players saw it hurt."""
    harm = "; ".join(f"{scene.names[key]}: {_harm(scene, key)}" for key in scene.hurt)
    if len(scene.hurt) == 1:
        headline = _harm(scene, scene.hurt[0]).capitalize()
    else:
        headline = f"{len(scene.hurt)} are hit" if scene.hurt else "No one seen hurt"
    title = sentences(title, harm, scene.fallen)
    roll = happening.worded(title, headline, labels | scene.harm_labels)
    # Damage is rounded once for each who was caught, so those steps would count the unseen.
    return replace(roll, steps=tuple(one for one in roll.steps if one.rule != "galaxy.rounding"))


def _harm(scene: Scene, key: str) -> str:
    return f"{show(scene.lost(key))} damage" if scene.is_open(key) else "hit"


def _from_nowhere(happening: Happening, scene: Scene) -> KnownRoll | None:
    """What someone unseen has done is known only if it hurt someone who is seen."""
    return _by_its_harm(happening, scene, "An unseen attack", {}) if scene.hurt else None


def group_turn(happening: Happening) -> KnownRoll | None:
    """The turns of some like NPCs, of whom the players may see only a few."""
    scene = Scene(happening, happening.command(galaxy.TakeGroupTurn).encounter)
    group = group_at_turn(scene.before)
    attackers = [key for key in group if key in scene.names and scene.after[key].attacked]
    if not attackers:
        return _from_nowhere(happening, scene)
    labels: dict[str, str] = {}
    for key in attackers:
        labels |= scene.labels(key, *(f"{purpose} ({{}})" for purpose in _ATTACK_DICE))
    verb = "attacks" if len(attackers) == 1 else "attack"
    return _by_its_harm(happening, scene, f"{scene.listed(attackers)} {verb}", labels)


def damage(happening: Happening) -> KnownRoll | None:
    """Damage that is no attack. Its cause is the GM's to tell."""
    command = happening.command(galaxy.DealDamage)
    scene = Scene(happening, command.encounter)
    if command.who not in scene.names:
        return None
    title = sentences(f"{scene.names[command.who]} takes damage", scene.fallen)
    headline = f"{show(command.damage)} damage" if scene.is_open(command.who) else ""
    return happening.worded(title, headline, scene.harm_labels)
