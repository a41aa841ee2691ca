"""Each side's prospects in a fight, put together from its matchups."""

from dataclasses import dataclass
from functools import cached_property

from ....core.errors import BadInput, TooLarge
from ....core.house import DEFAULTS, House
from ....core.shown import Shown
from ..combat.encounter import Team
from ..combat.fight import Fight
from ..combat.likely import likely_attack
from ..combat.ranges import apart
from .groups import Group, groups_of
from .matchups import Matchup, match

MOST_PAIRS = 120


@dataclass(frozen=True)
class Effort:
    """The mean rounds and attacks that defeat someone, if all who can hurt them set about it."""

    rounds: float
    attacks: float


@dataclass(frozen=True)
class Side:
    """What one side can do to the other."""

    team: Team
    matchups: tuple[Matchup, ...]

    @cached_property
    def _by_target(self) -> list[list[Matchup]]:
        found: dict[tuple[str, ...], list[Matchup]] = {}
        for matchup in self.matchups:
            found.setdefault(matchup.targets.keys, []).append(matchup)
        return list(found.values())

    @property
    def out_of_reach(self) -> list[Group]:
        """The opponents whom no one on this side can hurt."""
        return [
            matchups[0].targets
            for matchups in self._by_target
            if all(matchup.hopeless for matchup in matchups)
        ]

    @property
    def can_win(self) -> bool:
        """Whether every opponent can be hurt, as far as is known."""
        return not self.out_of_reach

    @cached_property
    def efforts(self) -> dict[str, Effort]:
        """What each opponent takes to defeat, by key. Empty if there is no known way for one."""
        efforts = {}
        for matchups in self._by_target:
            paces = [
                (len(one.attackers.keys) / one.best.turns, one.needed)
                for one in matchups
                if one.best
            ]
            if not paces:
                return {}
            for place, key in enumerate(matchups[0].targets.keys):
                rounds = 1 / sum(pace / float(needed[place]) for pace, needed in paces)
                efforts[key] = Effort(rounds, rounds * sum(pace for pace, _ in paces))
        return efforts

    @property
    def rounds(self) -> float | None:
        """About how many rounds it needs to win if none of it falls. None if it has no way to."""
        return sum(effort.rounds for effort in self.efforts.values()) or None

    @property
    def attacks(self) -> float | None:
        """About how many attacks it makes in those rounds."""
        return sum(effort.attacks for effort in self.efforts.values()) or None

    def staying_power(self, opponents: "Side") -> float:
        """The mean share of its strength that it has while the opponents wear it down.

        They go first for whoever is the most dangerous for the time that they take. A lone fighter
        keeps all of it to the end, and a crowd a little over half.
        """
        threats = dict.fromkeys(opponents.efforts, 0.0)
        for matchup in self.matchups:
            if matchup.best:
                threat = sum(1 / float(needed) for needed in matchup.needed) / matchup.best.turns
                for key in matchup.attackers.keys:
                    threats[key] += threat
        elapsed = dealt = 0.0
        for key in sorted(threats, key=lambda key: -threats[key] / opponents.efforts[key].rounds):
            elapsed += opponents.efforts[key].rounds
            dealt += threats[key] * elapsed
        return dealt / (sum(threats.values()) * elapsed)


@dataclass(frozen=True)
class Forecast(Shown):
    """Who can hurt whom in a line-up. Each side has `can_win`, `attacks` and `rounds`."""

    party: Side
    enemy: Side
    house: House = DEFAULTS

    @property
    def edge(self) -> float | None:
        """How many times stronger the party is than the enemy, with losses counted. 1 is even.

        It is an estimate from the exact odds, and None unless both sides have a way to win.
        """
        party, enemy = self.party, self.enemy
        if not party.rounds or not enemy.rounds:
            return None
        party_strength = party.staying_power(enemy) / party.rounds
        enemy_strength = enemy.staying_power(party) / enemy.rounds
        return party_strength / enemy_strength


def _distances(fight: Fight, attackers: Group, targets: Group, house: House) -> list[int]:
    """How far apart two groups' members are, nearest first."""
    pairs = [(key, other) for key in attackers.keys for other in targets.keys]
    if fight.map:
        return sorted({apart(fight, key, other, house=house) for key, other in pairs})
    return sorted({likely_attack(fight, key, other).distance for key, other in pairs})


def forecast_fight(
    fight: Fight, *, distance: int | None = None, house: House = DEFAULTS
) -> Forecast:
    """The odds of each standing combatant's attacks on each opponent, and what they add up to.

    Walls and cover are left out, since both sides will move, and so is healing. Whoever needs to be
    closer for an attack is taken to have closed in.

    Args:
        distance: How far every shot is fired. Without it, that is measured on the map, or is the
            distance last known, or 5.

    Raises:
        BadInput: A side has no one standing.
        TooLarge: There are over 120 pairs of unlike opponents.

    Examples:
        >>> from rpgtools.games.galaxy import Character, Weapon
        >>> from rpgtools.games.galaxy.combat import add_npcs, quick_npc, start_fight
        >>> ila = Character("Ila", {"Strength": 6, "Luck": 10, "Intuition": 2})
        >>> trooper = quick_npc("Trooper", {"Accuracy": 20}, weapons=[Weapon("Pistol", "Pistols")])
        >>> forecast = forecast_fight(add_npcs(start_fight("Ambush", [ila]), trooper, 6))
        >>> forecast.party.can_win, forecast.enemy.can_win
        (True, False)
    """
    party, enemy = groups_of(fight, "party"), groups_of(fight, "enemy")
    if not party or not enemy:
        raise BadInput("A forecast needs someone standing on each side.")
    if distance is not None and distance < 0:
        raise BadInput("A distance cannot be below 0.")
    if len(party) * len(enemy) > MOST_PAIRS:
        raise TooLarge(
            f"This line-up has {len(party) * len(enemy)} pairs of unlike opponents. "
            f"A forecast can take {MOST_PAIRS}."
        )

    def side(team: Team, own: list[Group], others: list[Group]) -> Side:
        matchups = []
        for attackers in own:
            for targets in others:
                known = _distances(fight, attackers, targets, house)
                distances = known if distance is None else [distance]
                matchups.append(match(attackers, targets, distances, house))
        return Side(team, tuple(matchups))

    return Forecast(side("party", party, enemy), side("enemy", enemy, party), house)
