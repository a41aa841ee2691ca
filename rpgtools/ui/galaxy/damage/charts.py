"""The saber forms side by side, and blaster damage against distance."""

from dataclasses import replace

from ....core.charts import Point, bar_chart, line_chart
from ....core.distribution import Distribution
from ....core.house import House
from ....core.markup import Content, grid, html, rule_link
from ....core.numbers import percent
from ....games.galaxy.character import Character
from ....games.galaxy.combat import (
    FORMS,
    Attack,
    AttackOdds,
    Target,
    compare_forms,
    odds_by_distance,
)
from ....games.galaxy.combat.attacks import usual_attack
from ....games.galaxy.combat.sabers import form_skills
from ....games.galaxy.names import EMOTIONS
from ...kit import Page, badge
from ..shared.attack_outlook import for_odds
from ..shared.pieces import span
from .people import pick_or_type, typed_character, welcome_if_empty

# Each side of every distance at which a rule changes.
_STEPS = (0, 1, 2, 3, 4, 5, 9, 10, 14, 15, 19, 20)
_LISTED = (0, 2, 3, 5, 10, 15, 20)
_BESIDES = {
    "Makashi": "Proficiency helps block sabers",
    "Soresu": "Proficiency helps block and deflect bolts",
    "Ataru": "Costs stamina; can hit several",
    "Shien": "Proficiency helps block any weapon, and deflect bolts",
    "Niman with Rage": "Moves karma toward the dark",
    "Niman with Serenity": "Moves karma toward the light",
    "Juyo": "Moves karma toward the dark, but not a Radical's",
    "Trakata": "Never a proficiency",
}


def _forms(character: Character, house: House) -> dict[str, Distribution]:
    saber = next(
        (weapon for weapon in character.weapons if weapon.weapon_class == "Lightsaber"),
        Attack().means,
    )
    return compare_forms(character, replace(usual_attack(character), means=saber), house=house)


def forms_panel(ui: Page) -> None:
    """Every saber form's damage for one character, side by side."""
    welcome_if_empty(ui)
    with ui.card("The forms compared", "galaxy.saber-forms"):
        with ui.row():
            saved = pick_or_type(ui, "Character")
        skills = [skill for form in FORMS for uses in EMOTIONS for skill in form_skills(form, uses)]
        character = saved or typed_character(ui, "Attacker", skills, FORMS)
        forms = ui.cached(_forms, for_odds(character), ui.house)
        ui.heading("Average damage")
        ui.add(
            bar_chart(
                {
                    name: odds.mean
                    for name, odds in sorted(forms.items(), key=lambda pair: -pair[1].mean)
                }
            )
        )
        rows: list[list[Content]] = [
            [
                html(name, badge("proficient") if character.prof(name.split()[0]) else None),
                span(odds.lowest, odds.highest),
                _BESIDES.get(name),
            ]
            for name, odds in forms.items()
        ]
        ui.add(grid(("Form", "Damage", "Also"), rows))


def _shots(
    shooter: Character, attack: Attack, target: Target, reach: int, house: House
) -> dict[int, AttackOdds]:
    fifths = [reach * fifth // 5 for fifth in range(1, 6)]
    distances = [*_STEPS, *(far for far in fifths if far > _STEPS[-1])]
    return odds_by_distance(shooter, attack, distances, target, house=house)


def by_distance(ui: Page, shooter: Character, attack: Attack, target: Target) -> None:
    """What the same shot does from nearer and farther."""
    with ui.card("Damage by distance", "galaxy.blaster-damage"):
        if attack.from_cover:
            ui.hint("A shot from cover deals the same from any distance.")
            return
        reach = max(attack.distance, 50)
        shooter, attack = for_odds(shooter), replace(attack, distance=0)
        bare = Target(for_odds(target.character))
        most = ui.cached(_shots, shooter, attack, bare, reach, ui.house)
        shots = ui.cached(
            _shots, shooter, attack, replace(bare, defense=target.defense), reach, ui.house
        )
        lines: dict[str, list[Point]] = {
            "Most on a hit": [(far, odds.damage.highest) for far, odds in most.items()],
            "Average, with misses and defense": [
                (far, odds.damage.mean) for far, odds in shots.items()
            ],
        }
        ui.add(line_chart(lines, "Damage against distance in squares"))
        rows: list[list[Content]] = [
            [far, percent(shots[far].hurts), most[far].damage.highest] for far in (*_LISTED, reach)
        ]
        if ui.fold("As a table"):
            ui.add(grid(("Squares", "Chance to hurt", "Most on a hit"), rows))
        ui.hint(
            "Damage is divided by Luck, so a luckier shooter deals less. ",
            rule_link("galaxy.rounding", "Why"),
        )
