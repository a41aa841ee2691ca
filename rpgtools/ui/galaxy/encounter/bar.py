"""The bar that stays in reach: whose turn it is, the rolls, and what they would do."""

from functools import partial

from ....commands import ref
from ....commands.galaxy import NextTurn, RollMove, TakeGroupTurn
from ....core.markup import Content, html, tag
from ....core.numbers import counted, show
from ....games.galaxy.combat import Fight
from ....games.galaxy.combat.groups import group_at_turn
from ....games.galaxy.combat.likely import opponents
from ....games.galaxy.combat.wording import listed
from ...kit import Page, explanation
from ..shared.attack_outlook import in_brief
from ..shared.pieces import rule_note
from .choices import TOO_FAR, after_acting, kept_square, target_key
from .ending import end_button
from .plan import Plan


def turn_button(ui: Page, fight: Fight, label: str, look: str = "", shortcut: str = "") -> None:
    """A button that passes to the next turn."""
    why_not = None if fight.having("standing", "knocked out") else "There is no one to take a turn."
    command = NextTurn(ref(fight.encounter))
    ui.do(label, command, look=look, refusal=why_not, shortcut=shortcut, checked=False)


def is_decided(fight: Fight) -> bool:
    """Whether a side has no one left standing."""
    return fight.beaten("enemy") or fight.beaten("party")


def action_bar(ui: Page, fight: Fight, plan: Plan | None) -> None:
    """The title of the turn, its buttons, and a line on what the attack would do."""
    turn = fight.encounter.turn
    with ui.box("div.gx-whose"):
        ui.add(tag("h2", f"{fight.name(turn)}'s turn" if turn else "Between turns"))
        if plan and not is_decided(fight):
            _group_button(ui, plan)
    with ui.box("div.gx-rolls"):
        if plan:
            _rolls(ui, plan)
        else:
            turn_button(ui, fight, "End the turn", "primary", "E")
    with ui.box("div.gx-brief"), ui.guard():
        if is_decided(fight):
            _verdict(ui, fight)
        elif plan:
            _brief(ui, plan)


def _group_button(ui: Page, plan: Plan) -> None:
    fight = plan.fight
    group = group_at_turn(fight)
    if not group or plan.actor != group[0]:
        return
    # Unless the GM has named a target for them all, each finds its own.
    named = ui.state.get(target_key(plan.actor), "")
    target = named if named in opponents(fight, plan.actor) else ""
    label = f"Play all {len(group)}" if len(group) > 1 else "Play the turn"
    command = TakeGroupTurn(ref(fight.encounter), plan.attack, target)
    ui.do(label, command, look="primary", shortcut="G", then=partial(after_acting, ui))


def _rolls(ui: Page, plan: Plan) -> None:
    """The turn's three buttons, of which the likeliest next is picked out."""
    fight, then = plan.fight, partial(after_acting, ui)
    one, why_not = fight[plan.actor], plan.attack_refusal(ui)
    if one.attacked and plan.actor == fight.encounter.turn:
        step = "end"
    elif fight.map and not one.move:
        step = "move"
    elif not why_not:
        step = "attack"
    elif fight.map and one.move and not one.move.moved:
        step = "the map"
    else:
        step = "end"
    looks = {} if is_decided(fight) or group_at_turn(fight) else {step: "primary"}
    move = RollMove(ref(fight.encounter), plan.actor, plan.gait)
    ui.do("Roll the move", move, look=looks.get("move", ""), shortcut="M", then=then)
    label = "Use the ability" if plan.attack.harmless else "Roll the attack"
    if why_not:  # the line below says why
        ui.add(tag("button.button", label, disabled=True))
    else:
        ui.do(label, plan.attack_command(), look=looks.get("attack", ""), shortcut="A", then=then)
    turn_button(ui, fight, "End the turn", looks.get("end", ""), "E")


def _verdict(ui: Page, fight: Fight) -> None:
    if fight.beaten("enemy"):
        ui.note("No enemy is left standing.", "good")
    elif fight.has_refuge:
        ui.note("No one of the party is left standing here.", "warn")
    else:
        text = "The whole party is defeated. That ends the game, unless you rule otherwise."
        rule_note(ui, text, "galaxy.table", "bad")
    end_button(ui, fight, "primary")


def _brief(ui: Page, plan: Plan) -> None:
    then, square = partial(after_acting, ui), kept_square(ui, TOO_FAR)
    if square and (too_far := plan.move_refusal(ui, square)):
        ui.add(tag("p.gx-refusal", explanation(too_far)))
        ui.do("Move anyway", plan.move_command(square, overruled=True), look="quiet", then=then)
    elif why_not := plan.attack_refusal(ui):
        ui.add(tag("p.gx-refusal", explanation(why_not)))
        if not plan.attack_refusal(ui, overruled=True):
            ui.do("Attack anyway", plan.attack_command(overruled=True), look="quiet", then=then)
    else:
        attacker = plan.fight.character(plan.actor)
        odds = in_brief(ui, attacker, plan.attack, plan.met, len(plan.targets))
        ui.add(tag("p", odds, " ", _at_stake(plan)))


def _at_stake(plan: Plan) -> Content:
    """Who would be hit: all those in a blast, or what one target has left."""
    fight = plan.fight
    if plan.at or len(plan.targets) > 1:
        caught = counted(len(plan.targets), "target")
        return html(tag("b", caught), f": {listed(fight, plan.targets)}.")
    if not plan.targets:
        return None
    pools = fight.pools(plan.target)
    layers = {"shields": pools.shields, "armor": pools.armor}
    left = [f"{show(held)} {layer}" for layer, held in layers.items() if held]
    left.append(f"{show(pools.health)} Health")
    return html(tag("b", fight.name(plan.target)), f" has {', '.join(left)}.")
