"""Ending a fight, and its settings."""

from functools import partial

from ....campaign import Action
from ....core.markup import rule_link
from ....core.numbers import counted, show
from ....core.table import Table
from ....games.galaxy.combat import Encounter, Fight, at_risk, end_fight, turns_taken
from ....games.galaxy.experience import enemy_xp
from ...kit import Page, check_unused
from .play import ACTING, Played, names, play


def _close(
    ui: Page, action: Action, fight: Fight, survivors: list[str], turns: dict[str, int]
) -> tuple[int, str]:
    """Save how the fight leaves everyone. Gives the XP in all, and the news."""
    aftermath = end_fight(
        fight, survivors=survivors, turns=turns, house=ui.house, table=action.table
    )
    news = ""
    for character in aftermath.characters:
        if (before := fight.sheets.get(character.id)) and character != before:
            action.save(character)
            news += f". {character.name} reaches level {character.level}" * (
                character.level > before.level
            )
    action.delete(fight.encounter)
    ui.forget(ACTING)
    return sum(aftermath.xp.values()), news + "".join(
        f". {fight.name(key)} dies" for key in aftermath.died
    )


def _end(ui: Page, fight: Fight) -> None:
    risks, counted_turns = at_risk(fight), turns_taken(fight)
    survivors = []
    if risks:
        ui.heading("The fallen", "galaxy.defeat")
        survivors = ui.checks(
            "Who lives", names(fight, risks), [key for key, lives in risks.items() if lives]
        )
        fled = " A player got to safety, so you may bring everyone back." * fight.has_refuge
        ui.hint(
            "Anyone not ticked dies. A player lives if carried back, or if their class says so."
            + fled
        )
    turns = {}
    if counted_turns:
        ui.heading("XP", "galaxy.experience")
        ui.hint(
            "Each player earns Knowledge for every turn that they spent on an enemy who is now defeated."
        )
    for key, counted_ in counted_turns.items():
        character = fight.character(key)
        if character.dead or (key in risks and key not in survivors):
            continue
        with ui.row(), ui.scope(key):
            turns[key] = ui.number(f"{character.name}'s turns", counted_, high=1_000_000)
            ui.stats(
                (
                    f"× Knowledge {show(character.skill('Knowledge'))}",
                    f"{show(enemy_xp(character, turns[key]))} XP",
                )
            )

    def finish(action: Action) -> None:
        xp, news = _close(ui, action, fight, survivors, turns)
        rounds = counted(fight.encounter.round, "round")
        action.report(f"{fight.encounter.name} ends after {rounds}{news}", f"{show(xp)} XP in all")

    ui.action("End it and award XP", finish, look="primary")
    ui.hint("Armor refills. Wounds and fatigue stay until healed or rested.")


def end_button(ui: Page, fight: Fight, look: str = "") -> None:
    """A button for the dialog that ends the fight."""
    ui.dialog("End the fight", partial(_end, ui, fight), look=look)


def _settings(ui: Page, fight: Fight) -> None:
    encounter = fight.encounter
    with ui.row():
        name = ui.text("Name", encounter.name, required=True)
        stamina = ui.number("Stamina back each turn", encounter.stamina_return)
        round_ = ui.number("Round", encounter.round, low=1) if encounter.round else 0

    def save(_: Table) -> Played:
        check_unused(
            name, [other for other in ui.campaign.all(Encounter) if other.id != encounter.id]
        )
        summary = f"Set {name} to round {round_}, with {show(stamina)} stamina back each turn"
        return fight.with_encounter(name=name, stamina_return=stamina, round=round_), summary, ""

    def delete(action: Action) -> None:
        _close(ui, action, fight, list(fight.order), dict.fromkeys(fight.order, 0))
        action.report(f"Deleted {encounter.name}")

    with ui.row():
        play(ui, fight, "Save", save, look="primary")
        ui.action("Delete the fight", delete, look="danger")
    ui.hint("Deleting refills armor, but no one dies or earns XP. Undo brings the fight back.")


def settings_button(ui: Page, fight: Fight) -> None:
    """A button for the fight's name, its rate of returning stamina, and deleting it."""
    ui.dialog("Fight settings", partial(_settings, ui, fight))


def refuge_switch(ui: Page, fight: Fight) -> None:
    """Whether a player is somewhere safe, which decides between a knock-out and death."""
    refuge = fight.encounter.refuge
    summary = (
        "No player is left in a safe place"
        if refuge
        else "A player is aboard ship, in a base or in a safe zone"
    )
    with ui.row():
        play(
            ui,
            fight,
            "A player is somewhere safe",
            lambda _: (fight.with_encounter(refuge=not refuge), summary, ""),
            pressed=refuge,
        )
    fate = "are knocked out for 1d4 turns" if fight.has_refuge else "die unless carried back"
    where = "aboard ship, in a base or in a safe zone"
    lead = f"With {'a' if fight.has_refuge else 'no'} player {where}, players at 0 Health {fate}. "
    ui.hint(lead, rule_link("galaxy.defeat", "See the rule"))
