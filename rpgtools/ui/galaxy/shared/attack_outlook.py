"""An attack before the roll, as its price and its odds."""

from dataclasses import replace

from ....core.charts import distribution_chart
from ....core.distribution import Distribution
from ....core.errors import TooLarge
from ....core.house import House
from ....core.markup import Content, html
from ....core.numbers import about, counted, percent, signed
from ....games.galaxy.character import Ability, Character
from ....games.galaxy.combat import (
    Attack,
    AttackOdds,
    Pools,
    Target,
    attack_odds,
    cost_odds,
)
from ....games.galaxy.combat.blasters import DODGE
from ....games.galaxy.combat.odds import formula_odds
from ....games.galaxy.karma import karma_modifiers, karma_tier
from ...kit import Page, chance_stat
from .pieces import rule_note, span

Stat = tuple[str, Content] | tuple[str, Content, Content]


def for_odds(character: Character) -> Character:
    """The character without what a fight changes and no odds depend on.

    Odds that are cached for this last from roll to roll.
    """
    return replace(
        character, karma=karma_tier(character.karma).threshold, wounds=0, fatigue=0, armor_damage=0
    )


def _odds(
    attacker: Character, attack: Attack, target: Target, house: House
) -> AttackOdds | Distribution | str:
    try:
        return attack_odds(attacker, attack, target, house=house)
    except TooLarge:
        try:
            return formula_odds(attacker, attack)
        except TooLarge as error:
            return str(error)


def _stats(odds: AttackOdds, pools: Pools | None) -> list[Stat]:
    dealt = [total for total in odds.damage.weights if total]
    stats: list[Stat] = [chance_stat("Chance to hurt", odds.hurts)]
    if dealt:
        average = f"average {about(odds.damage.mean)}"
        if odds.hurts < 1:
            average += " with misses"
        stats.append(("Damage", span(dealt[0], dealt[-1]), average))
    if odds.dodged:
        stats.append(chance_stat("Dodged", odds.dodged))
    if odds.blocked:
        stats.append(chance_stat("Blocked", odds.blocked))
    if returned := [total for total in odds.deflected.weights if total]:
        stats.append(("Deflected back", span(returned[0], returned[-1])))
    if pools and (defeats := odds.defeats(pools)):
        stats.append(chance_stat("Defeats", defeats))
    return stats


def _remarks(attacker: Character, attack: Attack) -> list[str]:
    means, remarks = attack.means, []
    if isinstance(means, Ability):
        if means.uses:
            remarks.append(f"Uses {means.uses}, which moves karma.")
        if means.refresh > 0:
            remarks.append(f"Refreshes after {counted(means.refresh, 'turn')}.")
    else:
        dark_form = attack.form == "Juyo" and not attacker.is_radical
        if attack.kind == "saber" and (attack.form == "Niman" or dark_form):
            remarks.append(f"{attack.form} moves karma.")
        if means.reload > 0:
            remarks.append(f"Reloads in {counted(means.reload, 'turn')}.")
        if means.blast_radius > 0:
            remarks.append(f"Blast radius: {counted(means.blast_radius, 'square')}.")
    if not attack.harmless:
        dark_side = isinstance(means, Ability) and means.dark_side
        for bonus in karma_modifiers(attacker.karma, dark_side=dark_side):
            remarks.append(f"Includes {signed(bonus.amount)} for {bonus.label}.")
    return remarks


def outlook(
    ui: Page, attacker: Character, attack: Attack, target: Target
) -> AttackOdds | Distribution | str:
    """An attack's odds; failing that its formula's; failing that, why there are none."""
    if attack.harmless:
        return ""
    target = replace(target, character=for_odds(target.character))
    return ui.cached(_odds, for_odds(attacker), attack, target, ui.house)


def show_outlook(
    ui: Page,
    attacker: Character,
    attack: Attack,
    target: Target,
    *,
    pools: Pools | None = None,
    targets: int = 1,
) -> Distribution | None:
    """The attack's price and chances. Gives back the damage's odds, for `damage_chart`."""
    cost = cost_odds(attacker, attack, targets=targets)
    price: Stat = ("Stamina", span(cost.lowest, cost.highest))
    odds, remarks = outlook(ui, attacker, attack, target), _remarks(attacker, attack)
    damage = None
    if isinstance(odds, AttackOdds):
        damage = odds.damage
        ui.stats(*_stats(odds, pools), price)
        if odds.dodged and not odds.lands:
            _untouchable(ui, attacker, target.character)
    elif isinstance(odds, Distribution):
        damage = odds
        ui.stats(("Formula's average", about(odds.mean), "before bonuses and blocks"), price)
    else:
        ui.stats(price)
        if odds:
            remarks.append(odds)
    if remarks:
        ui.hint(" ".join(remarks))
    return damage


def in_brief(
    ui: Page, attacker: Character, attack: Attack, target: Target, targets: int = 1
) -> Content:
    """An attack with its chance to hurt, its damage and its price, in a line."""
    cost = cost_odds(attacker, attack, targets=targets)
    price = html(span(cost.lowest, cost.highest), " stamina.")
    name = attack.name
    if attack.kind == "blaster":
        name += f" at {counted(attack.distance, 'square')}"
    odds = outlook(ui, attacker, attack, target)
    if not isinstance(odds, AttackOdds):
        return html(f"{name}: ", price)
    dealt = [total for total in odds.damage.weights if total]
    if not dealt:
        return html(f"{name}: cannot hurt, for ", price)
    damage = span(dealt[0], dealt[-1])
    return html(f"{name}: {percent(odds.hurts)} to deal ", damage, ", for ", price)


def _untouchable(ui: Page, shooter: Character, dodger: Character) -> None:
    text = f"{shooter.name} can never hit from here while {dodger.name} dodges."
    if ui.house[DODGE] == "as-written":
        text += (
            " As the rules are written, a dodger with Luck and Intuition near 10 is out of most "
            "shooters' reach. The opposed dodge, a house rule, gives them a chance."
        )
    rule_note(ui, text, DODGE.rule)


def damage_chart(damage: Distribution | None) -> Content:
    """A chart of the damage, where it has enough totals to be worth one."""
    if not damage or len(damage.weights) <= 2:
        return None
    return distribution_chart({"damage": damage}, "damage total")
