"""Force ghosts: who can return as one."""

from dataclasses import replace

from ...core.errors import Refused
from ...core.table import QUIET, Table
from .character import Character
from .karma import TIERS

GHOST_WISDOM = 1000


def ghost_conditions(character: Character) -> dict[str, bool]:
    """What a Force ghost needs, each with whether this character has it."""
    return {
        "a Jedi class": character.is_jedi,
        f"{TIERS[-1].threshold:,} light karma": character.karma >= TIERS[-1].threshold,
        f"Wisdom {GHOST_WISDOM:,}": character.skill("Wisdom") >= GHOST_WISDOM,
    }


def return_as_ghost(character: Character, *, table: Table = QUIET) -> Character:
    """Bring a dead Jedi back as a Force ghost, unhurt and in play again."""
    if character.ghost:
        raise Refused(f"{character.name} is already a Force ghost.", "galaxy.force-ghost")
    conditions = ghost_conditions(character)
    if lacking := [condition for condition, met in conditions.items() if not met]:
        raise Refused(
            f"{character.name} still needs {' and '.join(lacking)}.", "galaxy.force-ghost"
        )
    if not character.dead:
        raise Refused(f"{character.name} qualifies, but is still alive.", "galaxy.force-ghost")
    table.step("galaxy.force-ghost", character.name, "Has " + "; ".join(conditions), "Force ghost")
    return replace(character, ghost=True, dead=False, wounds=0, fatigue=0, armor_damage=0)
