"""A document for testing the store apart from any game."""

from dataclasses import dataclass, replace

from rpgtools.core.document import Document


@dataclass(frozen=True)
class Purse(Document, kind="test.purse"):
    name: str
    coins: int = 0


def add(campaign, name, coins=0):
    with campaign.action(f"Added {name}") as action:
        return action.save(Purse(name, coins))


def pay(campaign, purse, coins):
    with campaign.action(f"Paid {purse.name} {coins}") as action:
        return action.save(replace(purse, coins=purse.coins + coins))


def coins(campaign):
    return {purse.name: purse.coins for purse in campaign.all(Purse)}
