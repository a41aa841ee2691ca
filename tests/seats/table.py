"""The sample party with seats, for tests of acting."""

from dataclasses import replace
from functools import cache

from rpgtools.campaign import Campaign
from rpgtools.campaign.requests import Request
from rpgtools.campaign.seats import Seat
from rpgtools.commands import OfferSeat, SetTableRules, galaxy, ref, run
from rpgtools.games.d6 import Sheet
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.combat import Encounter
from rpgtools.games.galaxy.space import Battle, Ship
from rpgtools.games.galaxy.space.fleet import usual_vessel
from tests.driver import SeatDriver, sample_campaign

PLAYERS = {"Ana": "Ilsa Varn", "Bo": "Dax Morrow", "Cy": "Oru Kesh", "Di": "K7-Tock"}


@cache
def _seated():
    campaign = sample_campaign("galaxy", "d6")
    for player, name in PLAYERS.items():
        run(campaign, OfferSeat((ref(campaign.named(Character, name)),), player))
    run(campaign, OfferSeat((ref(campaign.named(Sheet, "Tace Morrow")),), "Ed"))
    return campaign


class Party:
    """Ana, Bo, Cy and Di play the galaxy party, and Ed plays Tace Morrow in D6."""

    def __init__(self, approval="at once"):
        self.campaign = Campaign()
        _seated()._database.copy_to(self.campaign._database)
        self.gm(SetTableRules(approval))

    def gm(self, command, dice=None):
        return run(self.campaign, command, dice=dice)

    def seat(self, name):
        return self.campaign.named(Seat, name)

    def phone(self, name, **state):
        return SeatDriver(self.campaign, self.seat(name), **state)

    def sheet(self, name):
        return self.campaign.named(Character, name)

    def who(self, name):
        return ref(self.sheet(name), latest=True)

    def edit(self, name, **changes):
        self.gm(galaxy.EditCharacter(replace(self.sheet(name), **changes)))

    tace = property(lambda self: self.campaign.named(Sheet, "Tace Morrow"))
    encounter = property(lambda self: self.campaign.all(Encounter)[0])
    fight = property(lambda self: ref(self.encounter, latest=True))
    battle = property(lambda self: ref(self.campaign.all(Battle)[0], latest=True))
    ship = property(lambda self: ref(self.campaign.all(Ship)[0], latest=True))
    latest = property(lambda self: self.campaign.journal(limit=1)[0])
    requests = property(lambda self: self.campaign.all(Request))

    def combatant(self, key):
        return next(one for one in self.encounter.combatants if one.key == key)

    def turn(self, name, at=None, on_map=True):
        """Begin the sample fight, and give someone the turn, perhaps on a chosen square."""
        if not on_map:
            self.gm(galaxy.SetEncounterMap(self.fight, None))
        self.gm(galaxy.GiveTurn(self.fight, name))
        if at:
            self.gm(galaxy.PlaceCombatant(self.fight, name, at))
        return self

    def to_stations(self, on_map=False):
        """Dax flies, Oru fires, K7-Tock repairs and Ilsa rides, against a fighter and a cruiser."""
        stations = {"Dax Morrow": "pilot", "Oru Kesh": "gunner", "K7-Tock": "engineer"}
        for name in PLAYERS.values():
            self.gm(galaxy.TakeStation(self.who(name), stations.get(name, "passenger")))
        fighter = replace(usual_vessel("small craft"), name="Fighter")
        cruiser = replace(usual_vessel("capital ship"), name="Cruiser")
        self.gm(galaxy.StartSpaceFight((fighter, cruiser), on_map=on_map))
        ship = self.campaign.load(self.ship)
        with self.campaign.action("Damage") as action:
            action.save(ship.with_left("Hull", 1))
        return self
