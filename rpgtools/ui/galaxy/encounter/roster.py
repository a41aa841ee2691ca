"""Everyone in the fight, with their bars and timers."""

from functools import partial

from ....core.markup import Content
from ....core.numbers import counted
from ....games.galaxy.character import Character
from ....games.galaxy.combat import Fight, Pools
from ....games.galaxy.karma import has_dark_aura
from ...kit import Page, badge, meter
from ..shared.pieces import badges, bars
from .choices import actor_of, aim_at
from .rulings import edit_combatant


def _vitals(character: Character, left: Pools) -> Content:
    return bars(
        meter("Shields", left.shields, character.shields) if character.shields else None,
        meter("Armor", left.armor, character.skill("Armor")),
        meter(
            "Health",
            left.health,
            character.max_health,
            "good" if left.health * 3 > character.max_health else "bad",
        ),
        meter("Stamina", character.stamina, character.max_stamina, "warn"),
    )


def _badges(fight: Fight, key: str) -> Content:
    one, character, carrier = fight[key], fight.character(key), fight.carrier(key)
    down = "defeated"
    if character.dead:
        down = "dead"
    elif character.in_party and not character.health:
        down = "down: dies unless carried back"
    return badges(
        (one.team == "enemy", "enemy", "bad"),
        (one.status == "down", down, "bad"),
        (one.status == "knocked out", "knocked out", "warn"),
        (one.status == "safe", "safe", "good"),
        (one.in_cover, "in cover", "good"),
        (one.hidden, "hidden", "good"),
        (one.carrying, one.carrying and f"carrying {fight.name(one.carrying)}", ""),
        (carrier, carrier and f"carried by {fight.name(carrier)}", ""),
        (character.droid, "droid", ""),
        (character.ghost, "Force ghost", ""),
        (has_dark_aura(character), "dark aura", "bad"),
        *(
            (True, f"{timer.label} after {counted(timer.turns, 'turn')}", "warn")
            for timer in one.timers
        ),
    )


def _line(ui: Page, fight: Fight, key: str, actor: str) -> None:
    name, one, now = fight.name(key), fight[key], key == fight.encounter.turn
    with ui.box("div.gx-combatant", aria_current="true" if now else None):
        with ui.item(
            [name, badge("their turn", "info") if now else None], _badges(fight, key), key=key
        ):
            if (
                actor
                and one.team != fight[actor].team
                and one.status in ("standing", "knocked out")
            ):
                ui.button(
                    "Target", partial(aim_at, ui, actor, key), name=f"Target {name}", look="quiet"
                )
            ui.dialog(
                "Edit",
                partial(edit_combatant, ui, fight, key),
                title=name,
                name=f"Edit {name}",
                look="quiet",
            )
        if one.status != "down":
            ui.add(_vitals(fight.character(key), fight.pools(key)))


def roster(ui: Page, fight: Fight) -> None:
    """The combatants in turn order, and after them those who are out of it."""
    with ui.card("Combatants", "galaxy.protection"), ui.box("div"):
        actor = actor_of(ui, fight)
        for key in ui.some(
            [*fight.having("standing", "knocked out"), *fight.having("safe", "down")], 24
        ):
            _line(ui, fight, key, actor)
