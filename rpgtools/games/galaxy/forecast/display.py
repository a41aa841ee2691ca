"""How a forecast looks, in a notebook and in the workbook."""

from ....core.markup import Content, grid, html, tag
from ....core.numbers import about, counted, percent
from ....core.shown import display
from .matchups import Matchup, Obstacle, Option
from .needed import attacks_needed
from .sides import Forecast, Side
from .verdicts import SIDES, verdicts

_OBSTACLES: dict[Obstacle, str] = {
    "ghost": "a Force ghost",
    "stamina": "too little stamina",
    "dodge": "always dodged",
    "block": "always blocked",
    "no damage": "no damage",
}


def _small(text: str) -> Content:
    return html(" ", tag("small", text))


def _pair(matchup: Matchup) -> Content:
    return html(tag("b", matchup.attackers.name), f" → {matchup.targets.name}")


def _attack(option: Option) -> str:
    parts = [option.attack.name]
    if option.attack.kind == "blaster":
        parts.append(f"at {counted(option.attack.distance, 'square')}")
    if option.turns > 1:
        parts.append(f"once in {option.turns} turns")
    return ", ".join(parts)


def _needed(matchup: Matchup, option: Option) -> str:
    if option is matchup.best:
        counts = matchup.needed
    else:
        pools = matchup.targets.to_defeat
        counts = tuple(attacks_needed(option.odds.damage, pool) for pool in {*pools})
    fewest, most = about(min(counts)), about(max(counts))
    return fewest if fewest == most else f"{fewest} to {most}"


def _row(matchup: Matchup, option: Option) -> list[Content]:
    odds = option.odds
    against = html(_pair(matchup), _small(_attack(option)))
    if odds.deflected.mean:
        against = html(against, _small(f"{about(odds.deflected.mean)} deflected back"))
    if obstacle := matchup.obstacle(option):
        return [against, html(tag("b", "0%"), _small(_OBSTACLES[obstacle])), "0", "Never"]
    chance = html(percent(odds.hurts))
    if 1 < odds.hurts.denominator < 10**6:
        chance = html(chance, _small(str(odds.hurts)))
    return [against, chance, about(odds.damage.mean), _needed(matchup, option)]


def side_table(side: Side, *, every_attack: bool = False) -> Content:
    """Each attacker's best attack on each opponent, or every one."""
    rows: list[list[Content]] = []
    for matchup in side.matchups:
        shown = matchup.options if every_attack else matchup.options[:1]
        rows += [_row(matchup, option) for option in shown]
        for unknown in matchup.unknown:
            rows.append([html(_pair(matchup), _small(unknown)), "Unknown", "", ""])
    columns = ("Who, at whom", "Chance to hurt", "Mean damage", "Attacks for each")
    return tag("div.gx-forecast", grid(columns, rows))


@display.register(Forecast)
def _forecast(forecast: Forecast) -> Content:
    return html(
        [tag("p", str(verdict)) for verdict in verdicts(forecast)],
        [
            html(tag("h3", f"{SIDES[side.team]} attacks"), side_table(side))
            for side in (forecast.party, forecast.enemy)
        ],
    )
