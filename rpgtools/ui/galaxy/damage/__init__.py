"""The damage workbook: one attack or block at a time, with its odds and its working."""

from functools import partial

from ....campaign import Action
from ....core.enumeration import odds_of
from ....core.markup import Content
from ....core.numbers import show, signed
from ....games.galaxy.character import Character
from ....games.galaxy.combat import Attack, Defense, Target, block, resolve
from ....games.galaxy.combat.attacks import Kind, usual_attack, usual_defense
from ....games.galaxy.combat.exchange import ANYONE
from ...catalog import WORKBOOKS
from ...kit import Page
from ..shared.attack_form import FARTHEST, attack_form, defense_form, stance_fields, with_reach
from ..shared.attack_outlook import damage_chart, show_outlook, told
from ..shared.people import character_buttons, everyone, welcome_party
from ..shared.pieces import span
from .charts import by_distance, compare
from .people import (
    NO_ONE,
    guard_skills,
    pick_or_type,
    pick_target,
    typed_attacker,
    typed_character,
    typed_defender,
    with_circuits,
)

_ATTACKS: dict[str, tuple[str, tuple[Kind, ...]]] = {
    "Lightsaber": ("galaxy.saber-damage", ("saber",)),
    "Melee": ("galaxy.melee", ("melee",)),
    "Blaster": ("galaxy.blaster-damage", ("blaster", "explosive")),
    "Force": ("galaxy.force-attack", ("ability",)),
}
_THREATS: dict[Kind, str] = {
    "blaster": "A blaster bolt",
    "saber": "A lightsaber",
    "melee": "Another melee weapon",
    "ability": "An ability",
}


def draw(ui: Page) -> None:
    """Draw the workbook."""
    if not everyone(ui):
        welcome_party(
            ui,
            "Type in the skills below, or use saved characters, whose karma then moves by itself.",
        )
    tab = ui.tabs([*_ATTACKS, "Block", "Compare forms"])
    if tab in _ATTACKS:
        _attack(ui, tab)
    elif tab == "Block":
        _block(ui)
    else:
        compare(ui)


def _keep_karma(action: Action, before: Character, after: Character) -> None:
    if before.id and after != before:
        action.save(after)


def _target(ui: Page, attacker: Character | None, attack: Attack) -> Target:
    with ui.row():
        chosen = pick_target(ui, attacker)
    if isinstance(chosen, Character):
        with ui.scope(chosen.id):
            return Target(chosen, defense_form(ui, chosen, usual_defense(chosen), attack))
    if chosen == NO_ONE:
        return Target(with_circuits(ui, ANYONE.character, attack))
    defense = defense_form(ui, ANYONE.character, Defense(dodge=True), attack)
    return Target(with_circuits(ui, typed_defender(ui, attack, defense), attack), defense)


def _attack(ui: Page, tab: str) -> None:
    rule, kinds = _ATTACKS[tab]
    with ui.columns():
        with ui.card("Attack", rule, key=tab):
            with ui.row():
                saved = pick_or_type(ui, "Attacker", kinds)
            sheet = saved or Character("Attacker")
            with ui.scope(sheet.id):
                attack = attack_form(ui, sheet, usual_attack(sheet), kinds=kinds, alone=True)
            attacker = saved or typed_attacker(ui, attack)
        with ui.card("Target and odds", "dice.odds"):
            target = ANYONE if attack.harmless else _target(ui, saved, attack)
            attack = with_reach(ui, attack, target.defense)

            def roll(action: Action) -> None:
                exchange = resolve(attacker, attack, target, house=ui.house, table=action.table)
                _keep_karma(action, attacker, exchange.attacker)
                for hit in exchange.hits:
                    _keep_karma(action, target.character, hit.target)
                action.report(*told(attack, exchange, named=bool(target.character.id)))

            damage = show_outlook(ui, attacker, attack, target)
            ui.action("Roll the attack", roll, look="primary")
            ui.add(damage_chart(damage))
    if attack.kind == "blaster":
        by_distance(ui, attacker, attack, target)
    _footer(ui, saved)


def _block(ui: Page) -> None:
    with ui.card("Block and deflect", "galaxy.block"):
        with ui.row():
            saved = pick_or_type(ui, "Defender")
            sheet = saved or Character("Defender")
            with ui.scope(sheet.id):
                stance = stance_fields(ui, sheet, usual_defense(sheet))
        with ui.row():
            against = ui.choice("Against", _THREATS)
            incoming = ui.number("Incoming damage", 100)
            with ui.scope(against):
                deflect = ui.check("Deflect it", against == "blaster")
                distance = (
                    ui.number("Distance", 5 if against == "blaster" else 1, high=FARTHEST)
                    if deflect
                    else 1
                )
        defender = saved or typed_character(
            ui, "Defender", guard_skills(stance, deflect), [stance.form], karma=True
        )
        meet = partial(
            block, defender, incoming, against, form=stance.form, uses=stance.uses, house=ui.house
        )
        meet = partial(meet, deflect=deflect, distance=distance)

        def roll(action: Action) -> None:
            parry = meet(table=action.table)
            _keep_karma(action, defender, parry.defender)
            held = f"Deflected for {show(parry.deflected)}" if deflect else "Blocked"
            summary = f"{defender.name} meets {show(incoming)} damage with a block of {show(parry.strength)}"
            karma = signed(parry.defender.karma - defender.karma)
            action.report(f"{summary}. Karma {karma}", held if parry.blocked else "Not blocked")

        certain, karma = meet(), odds_of(lambda table: meet(table=table).defender.karma)
        figures: list[tuple[str, Content]] = [
            ("Blocks anything below", certain.strength),
            ("This attack", "is blocked" if certain.blocked else "gets through"),
            *[("Deflected back", certain.deflected)] * (deflect and certain.blocked),
            ("Karma afterwards", span(karma.lowest, karma.highest)),
        ]
        ui.stats(*figures)
        ui.action("Roll the block", roll, look="primary")
        ui.hint("The block itself is certain. Only its karma is rolled.")
    _footer(ui, saved)


def _footer(ui: Page, saved: Character | None) -> None:
    with ui.card(key="footer"):
        ui.hint(
            "A roll here moves a saved character's karma, and nothing else. An encounter keeps Health and stamina."
        )
        with ui.row():
            ui.link("Run an encounter", WORKBOOKS["encounter"].url())
            if saved:
                character_buttons(ui, saved)
