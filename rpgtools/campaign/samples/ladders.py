"""A sample for the ladders game."""

from ...games.ladders import Character, Ladder, Pool
from ..action import Action
from ..contents import Contents


def present(campaign: Contents) -> bool:
    """Whether the campaign already has a pool."""
    return bool(campaign.all(Pool))


def add(campaign: Contents, action: Action) -> None:
    """Save the sample."""
    if not campaign.all(Character):
        for name in ("Tamsin", "Brother Ludo", "The toll keeper"):
            action.save(Character(name))
    if not campaign.all(Ladder):
        action.save(Ladder("Alarm", ("Calm", "Wary", "Hunting")))
    attack = Pool.new("Tamsin's attack", [6, 6, 10], ["Advantage", "Advantage", "Fickle"])
    action.save(attack.place("Failure", by="GM").step("up", by="Tamsin (Ability)"))
    action.save(Pool.new("Ludo's study", [4, 8], ["Reliable"]))
