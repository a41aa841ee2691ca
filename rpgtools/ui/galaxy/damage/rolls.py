"""One attack, or one block."""

from ....commands.galaxy import RollAttack, RollBlock
from ....core.markup import Content, tag
from ....games.galaxy.character import Character
from ....games.galaxy.combat import Attack, Defense, Kind, Target, block
from ....games.galaxy.combat.attacks import usual_attack, usual_defense
from ....games.galaxy.combat.exchange import ANYONE
from ....games.galaxy.combat.other_odds import block_karma_odds
from ...catalog import WORKBOOKS
from ...kit import Page
from ..shared.attack_form import (
    FARTHEST,
    attack_form,
    defense_form,
    forget_one_offs,
    stance_fields,
    with_reach,
)
from ..shared.attack_outlook import damage_chart, in_brief, show_outlook
from ..shared.people import character_menu
from ..shared.pieces import span
from .charts import by_distance
from .people import (
    NO_ONE,
    guard_skills,
    pick_or_type,
    pick_target,
    someone,
    typed_attacker,
    typed_character,
    typed_defender,
    welcome_if_empty,
    with_circuits,
)

_THREATS: dict[Kind, str] = {
    "blaster": "A blaster bolt",
    "saber": "A lightsaber",
    "melee": "Another melee weapon",
    "ability": "An ability",
}


def lightsaber_panel(ui: Page) -> None:
    """A lightsaber attack in any form, with its odds."""
    _attack(ui, "galaxy.saber-damage", "saber")


def melee_panel(ui: Page) -> None:
    """An attack with any other melee weapon, with its odds."""
    _attack(ui, "galaxy.melee", "melee")


def blaster_panel(ui: Page) -> None:
    """A shot or an explosive, with its odds, and what a shot does at other distances."""
    _attack(ui, "galaxy.blaster-damage", "blaster", "explosive")


def force_panel(ui: Page) -> None:
    """An attack with an ability, with its odds."""
    _attack(ui, "galaxy.force-attack", "ability")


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


def _attack(ui: Page, rule: str, *kinds: Kind) -> None:
    welcome_if_empty(ui)
    top = ui.place()  # the roll goes first, as most attacks change few of the fields
    with ui.columns():
        with ui.card("Attack", rule, key=rule):
            with ui.row():
                saved = pick_or_type(ui, "Attacker", kinds)
            sheet = saved or Character("Attacker")
            with ui.scope(sheet.id):
                attack = attack_form(ui, sheet, usual_attack(sheet), kinds=kinds, alone=True)
            attacker = saved or typed_attacker(ui, attack)
        with ui.card("Target and odds", "dice.odds"):
            target = ANYONE if attack.harmless else _target(ui, saved, attack)
            attack = with_reach(ui, attack, target.defense)
            damage = show_outlook(ui, attacker, attack, target)
            roll = RollAttack(someone(attacker), attack, someone(target.character), target.defense)
            with top, ui.box("div.card.lead"):
                ui.do("Roll the attack", roll, look="primary", then=lambda _: forget_one_offs(ui))
                ui.add(tag("p", in_brief(ui, attacker, attack, target)))
            ui.add(damage_chart(damage))
    if attack.kind == "blaster":
        by_distance(ui, attacker, attack, target)
    _footer(ui, saved)


def block_panel(ui: Page) -> None:
    """A saber's block of some damage, and its deflection."""
    welcome_if_empty(ui)
    with ui.card("Block and deflect", "galaxy.block"):
        top = ui.place()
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
                distance = 5 if against == "blaster" else 1
                if deflect:
                    distance = ui.number("Distance", distance, high=FARTHEST)
        skills = guard_skills(stance, deflect)
        defender = saved or typed_character(ui, "Defender", skills, [stance.form])
        roll = RollBlock(
            someone(defender), incoming, against, stance.form, stance.uses, deflect, distance
        )
        with top:
            _block_outlook(ui, defender, roll)
            ui.do("Roll the block", roll, look="primary")
        ui.hint("The block itself is certain. Only its karma is rolled.")
    _footer(ui, saved)


def _block_outlook(ui: Page, defender: Character, roll: RollBlock) -> None:
    parry = block(
        defender,
        roll.incoming,
        roll.against,
        form=roll.form,
        uses=roll.uses,
        deflect=roll.deflect,
        distance=roll.distance,
        house=ui.house,
    )
    figures: list[tuple[str, Content]] = [
        ("Blocks anything below", parry.strength),
        ("This attack", "is blocked" if parry.blocked else "gets through"),
    ]
    if roll.deflect and parry.blocked:
        figures.append(("Deflected back", parry.deflected))
    karma = block_karma_odds(defender, roll.uses)
    ui.stats(*figures, ("Karma afterwards", span(karma.lowest, karma.highest)))


def _footer(ui: Page, saved: Character | None) -> None:
    with ui.card(key="footer"):
        ui.hint(
            "A roll here moves a saved character's karma, and nothing else. "
            "An encounter keeps Health and stamina."
        )
        with ui.row():
            ui.link("Run an encounter", WORKBOOKS["encounter"].url())
            if saved:
                character_menu(ui, saved)
