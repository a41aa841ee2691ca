"""Everyone in the fight, with their bars and timers, and the GM's word on any of them."""

from functools import partial
from typing import get_args

from ....core.markup import Content
from ....core.numbers import counted, show
from ....core.table import Table
from ....games.galaxy.character import Character
from ....games.galaxy.combat import Fight, Pools, hurt, knock_out, overrule, set_status
from ....games.galaxy.combat.encounter import Status
from ....games.galaxy.combat.lineup import restat
from ....games.galaxy.combat.rulings import figures
from ....games.galaxy.karma import has_dark_aura
from ...catalog import WORKBOOKS
from ...kit import Page, badge, meter, reason_field
from ..shared.people import CHARACTER, character_buttons
from ..shared.pieces import badges, bars, capitalized
from .lineup import TEAMS, npc_form, remove_button
from .play import Played, play
from .turn import actor_of, aim_at

_STATES: dict[Status, str] = capitalized(get_args(Status)) | {"safe": "Fled to safety"}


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
    doomed = character.in_party and not character.health
    down = "dead" if character.dead else "down: dies unless carried back" if doomed else "defeated"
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
                partial(_edit, ui, fight, key),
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


def _edit(ui: Page, fight: Fight, key: str) -> None:
    parts = {"Damage": _damage, "Override": _override, "State": _state, "Sheet": _sheet}
    parts[ui.tabs(list(parts), key=ui.key("part"))](ui, fight, key)


def _damage(ui: Page, fight: Fight, key: str) -> None:
    with ui.row():
        damage, cause = ui.number("Damage", 10, low=1), ui.text("From what", hint="a fall")

    def deal(table: Table) -> Played:
        summary = f"{fight.name(key)} takes damage{f' from {cause}' * bool(cause)}"
        return hurt(fight, key, damage, table=table), summary, f"{show(damage)} damage"

    play(ui, fight, "Deal the damage", deal, look="primary")
    ui.hint("For what is no attack. It takes shields, then armor, then Health.")


def _override(ui: Page, fight: Fight, key: str) -> None:
    numbers = figures(fight, key)
    with ui.row():
        which = ui.choice("Number", list(numbers))
        old = numbers[which]
        with ui.scope(which):
            new = ui.number("New value", old.value, low=old.low, high=old.high)
    reason = reason_field(ui, required=True)

    def save(table: Table) -> Played:
        summary = (
            f"{fight.name(key)}: {which} changed from {show(old.value)} to {show(new)}{reason}"
        )
        return overrule(fight, key, which, new, table=table), summary, f"{which} {show(new)}"

    play(ui, fight, "Override", save, look="primary")


def _state(ui: Page, fight: Fight, key: str) -> None:
    one, name = fight[key], fight.name(key)
    with ui.row():
        status, team = ui.choice("State", _STATES, one.status), ui.choice("Side", TEAMS, one.team)
        standing = status == "standing"
        cover, hidden = (
            standing and ui.check("In cover", one.in_cover),
            standing and ui.check("Hidden", one.hidden),
        )

    def save(table: Table) -> Played:
        struck = status == "knocked out" and one.status != status
        after = knock_out(fight, key, table=table) if struck else set_status(fight, key, status)
        said = [
            _STATES[status].lower(),
            f"{TEAMS[team].lower()} side",
            *["in cover"] * cover,
            *["hidden"] * hidden,
        ]
        return (
            after.changed(key, team=team, in_cover=cover, hidden=hidden),
            f"The GM sets {name}: {', '.join(said)}",
            "",
        )

    def hand_over(_: Table) -> Played:
        return fight.with_encounter(turn=key), f"The GM gives {name} the turn", f"{name}'s turn"

    with ui.row():
        play(ui, fight, "Save", save, look="primary")
        if key != fight.encounter.turn and one.status == "standing":
            play(ui, fight, "Give them the turn", hand_over)
        remove_button(ui, fight, key, "Remove from the fight", "danger")
    ui.hint("Someone who is removed earns no XP and gives none.")


def _sheet(ui: Page, fight: Fight, key: str) -> None:
    character = fight.character(key)
    if fight[key].sheet:
        ui.hint(f"{character.name} is a saved character: a change here shows in every workbook.")
        with ui.row():
            ui.link("Open the sheet", WORKBOOKS["party"].url(**{CHARACTER: character.id}))
            character_buttons(ui, character)
        return
    npc = npc_form(ui, character, ui.text("Name", character.name, required=True))
    play(
        ui,
        fight,
        "Save",
        lambda _: (restat(fight, key, npc), f"Changed the NPC {npc.name}", ""),
        look="primary",
    )
