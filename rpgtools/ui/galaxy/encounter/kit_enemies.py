"""Adding the starter kit's enemies to a fight."""

from functools import partial

from ....commands import ref
from ....commands.galaxy import AddKitEnemies
from ....games.galaxy.combat import Fight
from ....games.galaxy.combat.lineup import MOST_COMBATANTS
from ....games.galaxy.experience import party_level
from ....games.galaxy.lists import Lists
from ....games.galaxy.starter import kit_enemy
from ....games.galaxy.starter.enemies import ENEMIES, HIGHEST_LEVEL
from ....games.galaxy.starter.heroes import heroes_on
from ...kit import Page
from ..shared.people import party
from ..shared.pieces import secrecy_field


def _form(ui: Page, fight: Fight) -> None:
    heroes = [fight.character(key) for key in fight.order if fight[key].team == "party"]
    heroes = heroes or party(ui)
    enemies = {enemy.name: enemy for enemy in ENEMIES}
    with ui.row():
        enemy = enemies[ui.choice("Enemy", list(enemies))]
        usual = min(party_level(heroes), HIGHEST_LEVEL)
        level = ui.number("Level", usual, low=1, high=HIGHEST_LEVEL)
        hard = enemy.number_for(len(heroes))
        with ui.scope(enemy.name):
            number = ui.number("How many", hard, low=1, high=MOST_COMBATANTS)
        secrecy = secrecy_field(ui)
    npc = kit_enemy(enemy.name, level)
    ui.hint(f"{enemy.role}. A hard fight for four of the kit's heroes takes {enemy.for_four}.")
    ui.stats(
        ("Health", npc.max_health),
        ("Armor", npc.skill("Armor")),
        ("Armed with", ", ".join(one.name for one in (*npc.weapons, *npc.abilities))),
    )
    command = AddKitEnemies(ref(fight.encounter), enemy.name, level, number, secrecy=secrecy)
    ui.do("Add", command, look="primary")
    ui.hint("These enemies are invented: the game's rules give none.")


def kit_enemies_button(ui: Page, fight: Fight) -> None:
    """A button that adds the starter kit's enemies, in a campaign that has the kit."""
    if heroes_on(ui.campaign.one(Lists)):
        ui.dialog("Add kit enemies", partial(_form, ui, fight))
