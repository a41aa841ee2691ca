"""What one combatant does: the attack first, and the rest a tab away."""

from ....core.numbers import show
from ....core.table import Table
from ....games.galaxy.combat import Fight, engage
from ....games.galaxy.combat.engaging import check_engage
from ....games.galaxy.combat.exchange import ANYONE
from ....games.galaxy.combat.likely import as_target, likely_attack, likely_defense, likely_target
from ...kit import Page, refusal
from ..shared.attack_form import attack_form, defense_form, with_reach
from ..shared.attack_outlook import damage_chart, in_brief, show_outlook, told
from .care import heal_in_fight
from .moves import aura_reminder, move, other
from .play import ACTING, Played, names, play, turn_button

_ACTOR, _DOING = f"{ACTING}/actor", f"{ACTING}/doing"


def _actors(fight: Fight) -> list[str]:
    standing = fight.having("standing")
    return [key for key in fight.order if key in standing or key == fight.encounter.turn]


def actor_of(ui: Page, fight: Fight) -> str:
    """Who acts: whoever has the turn, unless the GM has picked someone else."""
    able = _actors(fight)
    return (
        next(
            (key for key in (ui.state.get(_ACTOR), fight.encounter.turn, *able) if key in able),
            None,
        )
        or ""
    )


def _target_key(actor: str) -> str:
    return f"{ACTING}/{actor}/target"


def aim_at(ui: Page, actor: str, target: str) -> None:
    """Show the attack, with this target."""
    ui.state.update({_target_key(actor): target, _DOING: "Attack"})


def acting(ui: Page, fight: Fight) -> None:
    """The card in which a combatant acts."""
    if not _actors(fight):
        return
    with ui.card(key=ACTING.removeprefix("/")):
        parts = {"Move": move, "Heal": heal_in_fight, "Other": other}
        doing = ui.tabs(["Attack", *parts], key=_DOING)
        with ui.row():
            actor = ui.choice(
                "Who acts", names(fight, _actors(fight)), actor_of(ui, fight), key=_ACTOR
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
        "Target", wording if likely else {"": "No one"} | wording, likely, key=_target_key(actor)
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
            targets += ui.checks("Also caught in it", names(fight, rest))
        attack = with_reach(
            ui, attack, *(defenses.get(key) or likely_defense(fight, key) for key in targets)
        )

    def roll(table: Table) -> Played:
        after, exchange = engage(
            fight, actor, attack, targets, defenses=defenses, house=ui.house, table=table
        )
        return after, *told(attack, exchange)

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
            play(
                ui, fight, label, roll, look="" if done and own_turn else "primary", refusal=why_not
            )
            if own_turn and (done or why_not):
                turn_button(ui, fight, "End the turn")
        if targets and not why_not:
            ui.hint(in_brief(attacker, attack, damage, len(targets)), " ", _left(fight, first))
    if damage and len(set(damage.weights.values())) > 1:  # a flat chart says no more than the range
        ui.add(damage_chart(damage))
