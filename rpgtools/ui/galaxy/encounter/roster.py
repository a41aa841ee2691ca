"""The turn order: a line for each combatant, dense enough for ten to fit beside the map."""

from functools import partial

from ....core.board.description import COLOURS, Colour
from ....core.board.tokens import initials
from ....core.markup import Content, tag
from ....core.numbers import counted, show
from ....games.galaxy.combat import Fight
from ....games.galaxy.combat.secrecy import known_names
from ....games.galaxy.karma import has_dark_aura
from ...kit import Page, badge, meter
from .choices import aim_at
from .hiding import sighting
from .rulings import edit_button

_SHOWN_AT_FIRST = 12


def colour_of(fight: Fight, key: str) -> Colour:
    """A combatant's colour, on the map and in the list."""
    if fight[key].status != "standing":
        return "grey"
    return "blue" if fight[key].team == "party" else "red"


def chip(fight: Fight, key: str, *, seen: bool = True) -> Content:
    """A combatant's token in small, which also says their side, and if the players see them."""
    colour = COLOURS[colour_of(fight, key)]
    side = "Enemy" if fight[key].team == "enemy" else "Party"
    return tag(
        "span.gx-chip" if seen else "span.gx-chip.veiled",
        initials(fight.name(key)),
        style=f"background:{colour}" if seen else f"--ring:{colour}",
        role="img",
        aria_label=side if seen else f"{side}, not seen by the players",
    )


def _state(fight: Fight, key: str) -> dict[str, str]:
    character = fight.character(key)
    match fight[key].status:
        case "standing":
            return {}
        case "knocked out":
            return {"knocked out": "warn"}
        case "safe":
            return {"safe": "good"}
    if character.dead:
        return {"dead": "bad"}
    if character.in_party and not character.health:
        return {"down: dies unless carried back": "bad"}
    return {"defeated": "bad"}


def marks_of(fight: Fight, key: str) -> dict[str, str]:
    """What a combatant's token shows, each with the tone of its badge in the list."""
    one, marks = fight[key], {}
    if one.in_cover:
        marks["cover"] = "good"
    if one.hidden:
        marks["hidden"] = "good"
    for condition in one.conditions:
        left = f", {counted(condition.turns, 'turn')}" if condition.turns else ""
        marks[condition.name + left] = "warn"
    if one.carrying:
        marks[f"with {fight.name(one.carrying)}"] = ""
    return marks


def _badges(fight: Fight, key: str) -> Content:
    character = fight.character(key)
    badges = _state(fight, key) | marks_of(fight, key)
    if carrier := fight.carrier(key):
        badges[f"carried by {fight.name(carrier)}"] = ""
    if character.ghost:
        badges["Force ghost"] = ""
    if has_dark_aura(character):
        badges["dark aura"] = "bad"
    for timer in fight[key].timers:
        badges[f"{timer.label} after {counted(timer.turns, 'turn')}"] = "warn"
    if not badges:
        return None
    return tag("div.gx-badges", (badge(text, tone) for text, tone in badges.items()))


def _vitals(fight: Fight, key: str, to_players: str) -> Content:
    character, left = fight.character(key), fight.pools(key)
    if fight[key].status == "down":
        return tag("div.gx-name", character.name)
    figures = []
    if character.shields:
        figures.append(f"Shields {show(left.shields)}")
    if character.skill("Armor"):
        figures.append(f"Armor {show(left.armor)}")
    figures.append(f"Stamina {show(character.stamina)}")
    if character.droid:
        figures.append("droid")
    tone = "good" if left.health * 3 > character.max_health else "bad"
    health = meter(character.name, left.health, character.max_health, tone)
    seen = [tag("em.gx-sighting", to_players), " · "] if to_players else None
    return [health, tag("small", seen, " · ".join(figures))]


def _line(ui: Page, fight: Fight, key: str, actor: str, target: str, names: dict[str, str]) -> None:
    one, current = fight[key], key == fight.encounter.turn
    shared = badge("Shared", "warn") if one.note_shared else None
    note = tag("small.gx-note", one.note, shared) if one.note else None
    with ui.box("li", aria_current="true" if current else None), ui.scope(key):
        vitals = _vitals(fight, key, sighting(fight, key, names))
        who = tag("div.gx-who", vitals, _badges(fight, key), note)
        ui.add(chip(fight, key, seen=key in names), who)
        if actor and one.team != fight[actor].team and one.status in ("standing", "knocked out"):
            aim, name = partial(aim_at, ui, actor, key), f"Target {fight.name(key)}"
            ui.button("◎", aim, name=name, look="quiet", pressed=key == target)
        edit_button(ui, fight, key)


def roster(ui: Page, fight: Fight, actor: str, target: str) -> None:
    """The combatants in turn order, then those who are out of it.

    A long order starts from whoever has the turn, so that they always show.
    """
    order, turn = fight.having("standing", "knocked out"), fight.encounter.turn
    if len(order) > _SHOWN_AT_FIRST and turn in order:
        place = order.index(turn)
        order = order[place:] + order[:place]
    everyone = [*order, *fight.having("safe", "down")]
    lines = ui.place()  # so that the button for more comes after the list, and not in it
    shown = list(ui.some(everyone, _SHOWN_AT_FIRST))
    names = known_names(fight)
    with lines, ui.box("ol.gx-roster"):
        for key in shown:
            _line(ui, fight, key, actor, target, names)
