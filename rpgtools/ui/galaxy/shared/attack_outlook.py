"""An attack before the roll, as its price and odds, and after it, in words."""

from dataclasses import replace

from ....core.charts import distribution_chart
from ....core.distribution import Distribution
from ....core.errors import TooLarge
from ....core.house import House
from ....core.markup import Content, html
from ....core.numbers import about, counted, percent, show, signed
from ....games.galaxy.character import Ability, Character
from ....games.galaxy.combat import (
    Attack,
    AttackOdds,
    Exchange,
    Hit,
    Pools,
    Target,
    attack_odds,
    cost_odds,
)
from ....games.galaxy.combat.odds import formula_odds
from ....games.galaxy.karma import karma_modifiers, karma_tier
from ...kit import Page, chance_stat
from .pieces import rule_note, span

Stat = tuple[str, Content] | tuple[str, Content, Content]


def steady(character: Character) -> Character:
    """The character less what a fight changes and no odds depend on, so that the odds last from roll to roll."""
    return replace(
        character, karma=karma_tier(character.karma).threshold, wounds=0, fatigue=0, armor_damage=0
    )


def _odds(
    attacker: Character, attack: Attack, target: Target, house: House
) -> AttackOdds | Distribution | str:
    """The whole attack's odds; failing that its formula's; failing that, why there are none."""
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
        average = f"average {about(odds.damage.mean)}{' with misses' * (odds.hurts < 1)}"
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
    means = attack.means
    if isinstance(means, Ability):
        remarks = [f"Uses {means.uses}, which moves karma."] * bool(means.uses)
        remarks += [f"Refreshes after {counted(means.refresh, 'turn')}."] * (means.refresh > 0)
    else:
        moves = attack.form == "Niman" or (attack.form == "Juyo" and not attacker.is_radical)
        remarks = [f"{attack.form} moves karma."] * (attack.kind == "saber" and moves)
        remarks += [f"Reloads in {counted(means.reload, 'turn')}."] * (means.reload > 0)
        remarks += [f"Blast radius: {counted(means.blast_radius, 'square')}."] * (
            means.blast_radius > 0
        )
    bonuses = karma_modifiers(
        attacker.karma, dark_side=isinstance(means, Ability) and means.dark_side
    )
    return remarks + [
        f"Includes {signed(bonus.amount)} for {bonus.label}."
        for bonus in bonuses
        if not attack.harmless
    ]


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
    price: list[Stat] = [("Stamina", span(cost.lowest, cost.highest))]
    met = replace(target, character=steady(target.character))
    odds = None if attack.harmless else ui.cached(_odds, steady(attacker), attack, met, ui.house)
    remarks = _remarks(attacker, attack)
    if isinstance(odds, AttackOdds):
        ui.stats(*_stats(odds, pools), *price)
        if odds.dodged and not odds.lands:
            _untouchable(ui, attacker, target.character)
    elif isinstance(odds, Distribution):
        ui.stats(("Formula's average", about(odds.mean), "before bonuses and blocks"), *price)
    else:
        ui.stats(*price)
        remarks += [odds] if odds else []
    if remarks:
        ui.hint(" ".join(remarks))
    return (
        odds.damage
        if isinstance(odds, AttackOdds)
        else odds
        if isinstance(odds, Distribution)
        else None
    )


def in_brief(
    attacker: Character, attack: Attack, damage: Distribution | None, targets: int
) -> Content:
    """An attack with its odds and its price, in a line."""
    cost = cost_odds(attacker, attack, targets=targets)
    reach = f" at {counted(attack.distance, 'square')}" * (attack.kind == "blaster")
    price = html(span(cost.lowest, cost.highest), " stamina.")
    if not damage or attack.formula:
        return html(f"{attack.name}{reach}: ", price)
    dealt = [total for total in damage.weights if total]
    chance = percent(sum(chance for total, chance in damage.items() if total))
    outcome = html(chance, " to deal ", span(dealt[0], dealt[-1])) if dealt else "cannot hurt"
    return html(f"{attack.name}{reach}: ", outcome, ", for ", price)


def _untouchable(ui: Page, shooter: Character, dodger: Character) -> None:
    text = (
        f"{shooter.name} can never hit from here while {dodger.name} dodges. As the rules are written, "
        "a dodger with Luck and Intuition near 10 is out of most shooters' reach."
    )
    rule_note(ui, text, "galaxy.blaster-dodge")


def damage_chart(damage: Distribution | None) -> Content:
    """A chart of the damage, where it has enough totals to be worth one."""
    return (
        distribution_chart({"damage": damage}, "damage total")
        if damage and len(damage.weights) > 2
        else None
    )


def _fate(hit: Hit) -> str:
    if hit.outcome == "hit":
        return f"{show(hit.damage)} damage"
    if hit.outcome == "deflected":
        return f"deflected for {show(hit.deflected)}"
    return "no effect" if hit.outcome == "ignored" else hit.outcome


def told(attack: Attack, exchange: Exchange, *, named: bool = True) -> tuple[str, str]:
    """A rolled attack's summary and headline. Unless `named`, its target was no one in particular."""
    name, hits = exchange.attacker.name, exchange.hits
    karma = f". Karma {signed(exchange.karma_change)}" if exchange.karma_change else ""
    if not hits:
        return f"{name} uses {attack.name}{karma}", attack.name
    if len(hits) == 1:
        fate, whom = _fate(hits[0]), f" {hits[0].target.name}" * named
        return f"{name} attacks{whom} ({attack.name}){karma}", fate[0].upper() + fate[1:]
    fates = "; ".join(f"{hit.target.name}: {_fate(hit)}" for hit in hits)
    return (
        f"{name} attacks ({attack.name}). {fates}{karma}",
        f"{show(exchange.damage)} damage in all",
    )
