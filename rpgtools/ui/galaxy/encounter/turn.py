"""What one combatant does: the attack first, and the rest a tab away."""

from ....commands import ref
from ....commands.galaxy import MakeAttack, NextTurn
from ....core.numbers import show
from ....games.galaxy.combat import Fight
from ....games.galaxy.combat.engaging import check_engage
from ....games.galaxy.combat.exchange import ANYONE
from ....games.galaxy.combat.likely import as_target, likely_attack, likely_defense, likely_target
from ...kit import Page, refusal
from ..shared.attack_form import ONE_OFF, attack_form, defense_form, forget_one_offs, with_reach
from ..shared.attack_outlook import damage_chart, in_brief, show_outlook
from .care import heal_in_fight
from .choices import ACTING, ACTOR, DOING, actor_of, names, target_key
from .moves import aura_reminder, move, other


def turn_button(ui: Page, fight: Fight, label: str, look: str = "primary") -> None:
    """A button that passes to the next turn."""
    why_not = None if fight.having("standing", "knocked out") else "There is no one to take a turn."
    ui.do(label, NextTurn(ref(fight.encounter)), look=look, refusal=why_not)


def _actors(fight: Fight) -> list[str]:
    standing = fight.having("standing")
    return [key for key in fight.order if key in standing or key == fight.encounter.turn]


def acting(ui: Page, fight: Fight) -> None:
    """The card in which a combatant acts."""
    if not _actors(fight):
        return
    with ui.card(key=ACTING.removeprefix("/")):
        parts = {"Move": move, "Heal": heal_in_fight, "Other": other}
        doing = ui.tabs(["Attack", *parts], key=DOING)
        with ui.row():
            actor = ui.choice(
                "Who acts", names(fight, _actors(fight)), actor_of(ui, fight), key=ACTOR
            )
            target = _target(ui, fight, actor) if doing == "Attack" else ""
        fight.check_able(actor)
        with ui.scope(f"{actor}/{doing}"):
            if doing == "Attack":
                with ui.box("div.stack"):
                    _attack(ui, fight, actor, target)
            else:
                parts[doing](ui, fight, actor)
            aura_reminder(ui, fight, actor)


def _reachable(fight: Fight, actor: str) -> list[str]:
    others = [key for key in fight.having("standing", "knocked out") if key != actor]
    return sorted(others, key=lambda key: fight[key].team == fight[actor].team)


def _target(ui: Page, fight: Fight, actor: str) -> str:
    likely = likely_target(fight, actor)
    wording = {
        key: fight.name(key) + " (in cover)" * fight[key].in_cover
        for key in _reachable(fight, actor)
    }
    return ui.choice(
        "Target", wording if likely else {"": "No one"} | wording, likely, key=target_key(actor)
    )


def _left(fight: Fight, key: str) -> str:
    pools = fight.pools(key)
    layers = {"shields": pools.shields, "armor": pools.armor}
    left = [f"{show(held)} {layer}" for layer, held in layers.items() if held]
    return f"{fight.name(key)} has {', '.join([*left, f'{show(pools.health)} Health'])}."


def _attack(ui: Page, fight: Fight, actor: str, first: str) -> None:
    attacker, own_turn = fight.character(actor), actor == fight.encounter.turn
    above = ui.place()  # the roll goes above the fields, as most attacks change none of them
    attack = attack_form(ui, attacker, likely_attack(fight, actor, first), target=first)
    targets = [first] if first and not attack.harmless else []
    defenses = {}
    if targets:
        if fight[first].status == "standing":
            with ui.scope(first):
                label = f"{fight.name(first)} defends by"
                defenses[first] = defense_form(
                    ui, fight.character(first), likely_defense(fight, first), attack, label
                )
        rest = [key for key in _reachable(fight, actor) if key != first and not fight[key].in_cover]
        if attack.spreads and rest:
            with ui.scope(ONE_OFF):
                targets += ui.checks("Also caught in it", names(fight, rest))
        attack = with_reach(
            ui, attack, *(defenses.get(key) or likely_defense(fight, key) for key in targets)
        )

    roll = MakeAttack(ref(fight.encounter), actor, attack, tuple(targets), defenses)
    damage, why_not = None, refusal(lambda: check_engage(fight, actor, attack, targets))
    if targets or attack.harmless:
        met = as_target(fight, first, defenses.get(first)) if targets else ANYONE
        pools = fight.pools(first) if targets else None
        damage = show_outlook(ui, attacker, attack, met, pools=pools, targets=len(targets))
    if len(targets) > 1:
        ui.hint(
            f"These odds are against {fight.name(first)}. The others defend as they usually do."
        )
    if fight[actor].in_cover and not attack.harmless:
        ui.hint(f"{attacker.name} attacks from cover, and can be hit afterwards.")
    label, done = "Use the ability" if attack.harmless else "Roll the attack", fight[actor].attacked
    with above, ui.box("div.stack"):
        with ui.row():
            look = "" if done and own_turn else "primary"
            ui.do(label, roll, look=look, refusal=why_not, then=lambda _: forget_one_offs(ui))
            if own_turn and (done or why_not):
                turn_button(ui, fight, "End the turn")
        if targets and not why_not:
            ui.hint(in_brief(ui, attacker, attack, met, len(targets)), " ", _left(fight, first))
    if damage and len(set(damage.weights.values())) > 1:  # a flat chart says no more than the range
        ui.add(damage_chart(damage))
