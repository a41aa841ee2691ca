"""Which fight the players are shown, and what they know of it."""

from ...campaign.contents import Contents
from ...campaign.seats import TableRules
from ...commands.galaxy.encounter.saving import fight_of, last_played
from ...commands.galaxy.space.saving import fight_in
from ...games.galaxy.combat import Encounter, Fight
from ...games.galaxy.space import Battle, Ship
from .combatants import KnownFight
from .ground import known_ground
from .pictures import Pictures
from .space import known_space


def _is_on(campaign: Contents, battle: Battle) -> bool:
    ship = campaign.get(Ship, battle.ship)
    return ship is not None and not ship.wrecked and not battle.outcome


def fight_in_play(campaign: Contents) -> Encounter | Battle | None:
    """The unfinished fight that was last played, on the ground or in space.

    A line-up that has not begun is not in play, so the GM can hide its enemies and lay its fog
    before anything is shown.
    """
    fights: list[Encounter | Battle] = []
    if encounter := last_played(campaign):
        fights.append(encounter)
    fights += [battle for battle in campaign.all(Battle) if _is_on(campaign, battle)]
    return max(fights, key=lambda fight: fight.revision, default=None)


def known_fight(campaign: Contents) -> KnownFight | None:
    """The fight in play, as every player knows it."""
    saved = fight_in_play(campaign)
    if saved is None:
        return None
    rule, pictures = campaign.one(TableRules).enemy_numbers, Pictures(campaign)
    if isinstance(saved, Battle):
        return known_space(fight_in(campaign, saved), rule, campaign.house, pictures)
    return known_ground(fight_of(campaign, saved), rule, campaign.house, pictures)


def once_begun(campaign: Contents, lineup: Fight) -> KnownFight:
    """What the players will know of a line-up as its fight begins. This is for the GM to check."""
    first = next(iter(lineup.having("standing")), "")
    fight, rule = lineup.with_encounter(round=1, turn=first), campaign.one(TableRules).enemy_numbers
    return known_ground(fight, rule, campaign.house, Pictures(campaign))
