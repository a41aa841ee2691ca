"""Adding combatants to a fight, and putting them in order."""

from dataclasses import replace
from functools import partial

from ....campaign import Action
from ....core.errors import BadInput
from ....core.table import Table
from ....games.galaxy.character import Ability, Character, Weapon
from ....games.galaxy.combat import Fight, add_npcs, join, leave, quick_npc, set_order
from ....games.galaxy.combat.attacks import kind_of, usual_attack
from ....games.galaxy.combat.encounter import Team
from ....games.galaxy.combat.lineup import MOST_COMBATANTS, RecentNpcs
from ....games.galaxy.names import FORM_PROFICIENCIES, SIZES, WEAPON_PROFICIENCIES
from ...kit import Page, badge
from ..shared.attack_means import listed_gear, means_field
from ..shared.people import alive, everyone
from ..shared.pieces import capitalized
from .play import Played, play

TEAMS: dict[Team, str] = {"enemy": "Enemy", "party": "The party's"}

_BLANK = quick_npc(
    "Enemy",
    {"Accuracy": 20, "Strength": 5, "Luck": 2, "Intuition": 1},
    weapons=[Weapon("Other blaster", "Pistols")],
)
_MAIN_SKILLS = ("Armor", "Accuracy", "Strength", "Luck", "Intuition")
_MORE_SKILLS = (
    "Force Sensitivity",
    "Rage",
    "Serenity",
    "Wisdom",
    "Acrobatics",
    "Stealth",
    "Sprint",
    "Medical",
)


def _more(ui: Page, like: Character, means: Weapon | Ability) -> Character:
    with ui.row():
        skills = {skill: ui.number(skill, like.skill(skill)) for skill in _MORE_SKILLS}
        like = replace(
            like,
            skills={**like.skills, **skills},
            shield_refresh=ui.number("Shield timer", like.shield_refresh),
            karma=ui.number("Karma", like.karma, low=None),
            level=ui.number("Level", like.level, low=1),
            size=ui.choice("Size", capitalized(SIZES), like.size),
        )
    by_kind = {
        "ability": ["Force Sensitivity"],
        "saber": list(FORM_PROFICIENCIES),
        "melee": ["Melee"],
    }
    offered = by_kind.get(kind_of(means), ["Accuracy", *WEAPON_PROFICIENCIES[1:]])
    known = ui.checks(
        "Proficient in", list(dict.fromkeys([*offered, *like.proficiencies])), like.proficiencies
    )
    return replace(like, proficiencies=tuple(known))


def npc_form(ui: Page, like: Character, name: str) -> Character:
    """A quick NPC's numbers, starting from those of `like`. The weapon chosen goes first among any others."""
    with ui.row():
        health, stamina = (
            ui.number("Health", like.max_health, low=1),
            ui.number("Stamina", like.max_stamina),
        )
        shields = ui.number("Shields", like.shields)
        skills = {skill: ui.number(skill, like.skill(skill)) for skill in _MAIN_SKILLS}
    with ui.row():
        usual = usual_attack(like).means
        means = means_field(ui, "Armed with", listed_gear(like), usual)
    with ui.row():
        droid, more = ui.check("Droid or cyborg", like.droid), ui.check("More numbers")
    like = replace(_more(ui, like, means) if more else like, droid=droid, shields=shields)
    weapons = [means] if isinstance(means, Weapon) else []
    abilities = [means] if isinstance(means, Ability) else []
    weapons += [weapon for weapon in like.weapons if weapon.name not in (means.name, usual.name)]
    abilities += [
        ability for ability in like.abilities if ability.name not in (means.name, usual.name)
    ]
    return quick_npc(
        name,
        skills,
        health=health,
        stamina=stamina,
        weapons=weapons,
        abilities=abilities,
        like=like,
    )


def _add_npcs(ui: Page, fight: Fight) -> None:
    recent = ui.campaign.one(RecentNpcs)
    patterns = {f"recent {npc.name}": npc for npc in recent.npcs}
    wording = {id_: f"{npc.name} (as last time)" for id_, npc in patterns.items()}
    saved = {character.id: character for character in everyone(ui) if not character.in_party}
    wording |= {id_: character.name for id_, character in saved.items()}
    chosen = ui.choice("Start from", {"": "A new NPC"} | wording) if wording else ""
    like = (patterns | saved).get(chosen, _BLANK)
    with ui.row():
        with ui.scope(chosen):
            name = ui.text("Name", like.name, required=True)
        number = ui.number("How many", 1, low=1, high=MOST_COMBATANTS)
        team = ui.choice("Side", TEAMS)
    with ui.scope(chosen):
        npc = npc_form(ui, like, name)

    def add(action: Action) -> None:
        action.save(add_npcs(fight, npc, number, team=team).encounter)
        action.save(recent.remembering(npc))
        action.report(f"Added {f'{number} × ' * (number > 1)}{name} to {fight.encounter.name}")

    ui.action("Add", add, look="primary")


def _add_saved(ui: Page, fight: Fight) -> None:
    absent = {one.id: one for one in alive(everyone(ui)) if one.id not in fight.sheets}
    if not absent:
        ui.hint("Every saved character who lives is in this fight already.")
        return
    chosen = ui.checks("Who joins", {id_: character.name for id_, character in absent.items()})

    def add(_: Table) -> Played:
        if not chosen:
            raise BadInput("Tick who joins.")
        after = fight
        for id_ in chosen:
            after = join(after, absent[id_])
        return (
            after,
            f"Added {', '.join(absent[id_].name for id_ in chosen)} to {fight.encounter.name}",
            "",
        )

    play(ui, fight, "Add", add, look="primary")
    ui.hint("Their wounds and karma go on their own sheets.")


def add_buttons(ui: Page, fight: Fight) -> None:
    """Buttons that add quick NPCs and saved characters."""
    ui.dialog("Add NPCs", partial(_add_npcs, ui, fight))
    ui.dialog("Add characters", partial(_add_saved, ui, fight))


def remove_button(ui: Page, fight: Fight, key: str, label: str, look: str) -> None:
    """A button that takes someone out of the fight."""
    name = fight.name(key)
    summary = f"Took {name} out of {fight.encounter.name}"
    play(
        ui,
        fight,
        label,
        lambda _: (leave(fight, key), summary, ""),
        name=f"Remove {name}",
        look=look,
    )


def turn_order(ui: Page, fight: Fight) -> None:
    """Everyone in order, each with buttons that move them."""

    def shift(key: str, place: int, _: Table) -> Played:
        order = [other for other in fight.order if other != key]
        order.insert(place, key)
        return (
            set_order(fight, order),
            f"{fight.name(key)} goes in place {place + 1} of the turn order",
            "",
        )

    last = len(fight.order) - 1
    for place, key in enumerate(fight.order):
        name = fight.name(key)
        title = [
            f"{place + 1}. {name}",
            badge("enemy", "bad") if fight[key].team == "enemy" else None,
        ]
        with ui.item(title, key=key):
            up, down = (place - 1 if place else last), (place + 1 if place < last else 0)
            play(ui, fight, "↑", partial(shift, key, up), name=f"Move {name} up", stay=True)
            play(ui, fight, "↓", partial(shift, key, down), name=f"Move {name} down", stay=True)
            if not fight.encounter.round:
                remove_button(ui, fight, key, "✕", "quiet")
    if not fight.order:
        ui.hint("No one yet.")
    elif last > 1:
        ui.dialog(
            "Number everyone at once", partial(_number, ui, fight), title="Turn order", look="quiet"
        )


def _number(ui: Page, fight: Fight) -> None:
    ui.hint("The lowest number goes first. Those with the same number keep their present order.")
    with ui.row():
        places = {
            key: ui.exact(fight.name(key), place, low=None)
            for place, key in enumerate(fight.order, start=1)
        }
    order = sorted(places, key=places.__getitem__)
    summary = f"Turn order: {', '.join(map(fight.name, order))}"
    play(
        ui, fight, "Set the order", lambda _: (set_order(fight, order), summary, ""), look="primary"
    )
