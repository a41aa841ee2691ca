"""A campaign with a marked secret in every place that can hold one, and viewers who record all."""

import json
import random
import re
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from functools import cache
from io import BytesIO

from PIL import Image

from rpgtools import RpgError, seeded
from rpgtools.campaign import Campaign, add_samples
from rpgtools.campaign.requests import Request
from rpgtools.campaign.seats import Seat
from rpgtools.commands import AddNote, Delete, StartNight, astronomicon, d6, galaxy, ref, run
from rpgtools.commands.seats import OfferSeat
from rpgtools.games import astronomicon as astronomicon_rules
from rpgtools.games import ladders, minis
from rpgtools.games.d6 import Sheet
from rpgtools.games.galaxy import Character, Weapon
from rpgtools.games.galaxy.character import Item
from rpgtools.games.galaxy.combat import Attack, Defense, Encounter, quick_npc
from rpgtools.games.galaxy.maps import Door, Map, Wall
from rpgtools.games.galaxy.maps.map import Picture
from rpgtools.games.galaxy.space import Battle, Trip, capital_ship, small_craft
from rpgtools.seats.approving import ApproveRequest
from tests.driver import SeatDriver
from tests.wander import wander

MARK = "Zqx"
"""In every planted word that no player may read."""

BENS = "Vvk"
"""In what is on Ben's sheets, which he alone may read."""

NUMBERS = {"Accuracy": 61_379, "Luck": 30_727, "Intuition": 41_953}
HEALTH, HULL = 86_421, 57_913
UNDER_FOG = 27.4321  # where a wall and a door stand
MAGENTA = (255, 0, 255)

_SQUARE, _WIDTH, _HEIGHT, _FOG_FROM = 16, 32, 10, 22
_GUN = Weapon(f"{MARK} gun", "Pistols")
_BOMB = Weapon("Charge", "Explosives", blast_radius=2, blast_damage="2d20")


def _picture(hidden_colour):
    image = Image.new("RGB", (_WIDTH * _SQUARE, _HEIGHT * _SQUARE), (40, 120, 40))
    image.paste(hidden_colour, (_FOG_FROM * _SQUARE, 0, *image.size))
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _map(action, name, twin):
    size = _WIDTH * _SQUARE, _HEIGHT * _SQUARE
    picture = Picture(
        action.store_picture(_picture((0, 0, 255) if twin else MAGENTA)), *size, _SQUARE, 0, 0
    )
    far = 29 if twin else UNDER_FOG
    walls = (Wall(5, 0, 5, 2), Wall(_FOG_FROM, 0, _FOG_FROM, _HEIGHT), Wall(far, 1, far, 4))
    doors = (Door(far, 4, far, 5), Door(2, 2, 3, 2))
    cover = ((3, 4), (25 if twin else 26, 7))
    return action.save(Map(name, _WIDTH, _HEIGHT, walls, doors, cover, picture=picture))


def _sheets(campaign, word):
    """Notes on everyone, NPCs of every game, and the seats. Ann has one of each game's sheets."""
    for one in campaign.all(Character):
        inventory = (*one.inventory, Item("Old key", note=word("item")))
        changed = replace(one, notes=word("notes"), inventory=inventory, level=one.level + 30)
        if not one.in_party:
            changed = replace(changed, name=word(one.name))
        elif one.name == "Dax Morrow":
            changed = replace(changed, weapons=(*one.weapons, _BOMB))
        elif one.name == "Oru Kesh":
            changed = replace(changed, notes=BENS, inventory=(Item(BENS),), notes_shared=True)
        run(campaign, galaxy.EditCharacter(changed))
    anns_d6, bens_d6, npc = campaign.all(Sheet)
    run(campaign, d6.EditDetails(ref(anns_d6), notes=(word("notes"),)))
    run(campaign, d6.EditDetails(ref(bens_d6), notes=(BENS,), notes_shared=True))
    for one in campaign.all(astronomicon_rules.Character):
        run(campaign, astronomicon.EditDetails(ref(one), notes=word("notes")))
    with campaign.action() as action:
        action.save(replace(npc, name=word("informer")))
        action.save(ladders.Pool(word("ambush"), (6,)))
        action.save(minis.Squad(word("squad")))
        action.save(replace(campaign.all(minis.Figure)[0], id="", name=word("figure")))
    others = (astronomicon_rules.Character, minis.MainCharacter, ladders.Character)
    anns = [campaign.named(Character, name) for name in ("Dax Morrow", "Ilsa Varn", "K7-Tock")]
    anns += [campaign.get(Sheet, anns_d6.id), *(campaign.all(kind)[0] for kind in others)]
    bens = [campaign.named(Character, "Oru Kesh"), campaign.get(Sheet, bens_d6.id)]
    run(campaign, OfferSeat(tuple(map(ref, anns)), "Ann"))
    run(campaign, OfferSeat(tuple(map(ref, bens)), "Ben"))


def _ground(campaign, word, twin):
    with campaign.action() as action:
        map = _map(action, word("map"), twin)
    party = tuple(ref(one) for one in campaign.all(Character) if one.in_party)
    fight = run(campaign, galaxy.StartEncounter(word("trap"), party, ref(map))).one(Encounter)

    def do(kind, *arguments, **options):
        run(campaign, kind(ref(fight, latest=True), *arguments, **options), dice=seeded(1))

    guard = quick_npc("Guard", NUMBERS, health=HEALTH + 999 * twin, weapons=[_GUN])
    do(galaxy.AddNpcs, guard, 2)
    lurker = quick_npc(
        word("lurker"), {"Accuracy": 9, "Knowledge": twin}, health=HEALTH, weapons=[_GUN]
    )
    do(galaxy.AddNpcs, lurker, 2 + twin, secrecy="hidden")
    do(galaxy.AddNpcs, replace(lurker, name=word("sentry")))  # only the fog hides him
    squares = [(2, 3), (3, 3), (2, 4), (2, 5), (7, 4), (7, 6), (7, 5 - 2 * twin), (4, 4), (8, 4)]
    order = [one.key for one in campaign.get(Encounter, fight.id).combatants]
    for key, square in zip(order[:-1], squares, strict=False):
        do(galaxy.PlaceCombatant, key, square)
    do(galaxy.PlaceCombatant, order[-1], (30, 8 - twin))
    do(galaxy.NoteCombatant, "Guard 1", word("note"))
    do(galaxy.NoteCombatant, "Dax Morrow", word("note"))
    do(galaxy.SetFog, "hand")
    do(galaxy.LiftFog, ((0, 0), (_FOG_FROM - 1, _HEIGHT - 1)))
    do(galaxy.KeepEncounter, word("prepared"))
    do(galaxy.NextTurn)
    still = {"K7-Tock": Defense(dodge=False)}
    for enemy in ("Guard 1", f"{word('lurker')} 2"):
        do(galaxy.MakeAttack, enemy, Attack(_GUN), ("K7-Tock",), still)
    do(galaxy.MakeAttack, "Dax Morrow", Attack(_BOMB), at=(7, 5), overruled=True)


def _space(campaign, word, twin):
    trip = run(campaign, galaxy.SetCourse("A-1", "Z-30")).one(Trip)
    trip = run(campaign, galaxy.Fly(ref(trip), "coincidence"), dice=seeded(2)).one(Trip)
    run(campaign, galaxy.NameCoincidence(ref(trip), trip.rolls, word("pirates")))
    skills = NUMBERS | {"Piloting": 1}
    cutter = small_craft("Cutter", skills, hull=HULL + 999 * twin, distance=4)
    cruiser = capital_ship("Cruiser", skills, subsystem=HULL, reach=12, tractor_beam=HULL)
    wraith = replace(cutter, name=word("wraith"), secrecy="hidden", distance=3 + twin)
    vessels = [cutter, cruiser, wraith, *[replace(wraith, name=word("shade"))] * twin]
    run(campaign, galaxy.StartSpaceFight(tuple(vessels), word("battle"), on_map=True))


@cache
def _original(scene, twin):
    def word(text):
        return f"{MARK} other {text}" if twin else f"{MARK} {text}"

    campaign = Campaign()
    add_samples(campaign)
    for one in [*campaign.all(Encounter), *campaign.all(Battle), *campaign.all(Trip)]:
        run(campaign, Delete(ref(one)))
    _sheets(campaign, word)
    run(campaign, StartNight(word("night"), word("plan")))
    run(campaign, AddNote(word("note")))
    run(campaign, galaxy.SaveWorld(word("base"), "M-12"))
    run(campaign, galaxy.SaveWeapon(replace(_GUN, name=word("cannon"))))
    with campaign.action() as action:
        _map(action, word("unused map"), twin)
    {"ground": _ground, "space": _space, "sheets": lambda *_: None}[scene](campaign, word, twin)
    return campaign


def planted(scene, *, twin=False):
    """A campaign in a `ground` or `space` fight, or with only its `sheets`.

    Its `twin` is the same in all that players know, and differs in every secret.
    """
    campaign = Campaign()
    _original(scene, twin)._database.copy_to(campaign._database)
    return campaign


def answer_requests(campaign):
    for request in campaign.all(Request):
        with suppress(RpgError):
            run(campaign, ApproveRequest(ref(request)))


def whole(value):
    """All the data in a value, with the fields that its repr leaves out."""
    if is_dataclass(value):
        return [whole(getattr(value, one.name)) for one in fields(value)]
    if isinstance(value, dict):
        return [whole(part) for item in value.items() for part in item]
    return [whole(part) for part in value] if isinstance(value, tuple | list) else value


class Viewer(SeatDriver):
    """A seat, or with no name the table screen, that keeps all that it is sent.

    Attributes:
        frames: Each as JSON, with any download.
        contents: By its hash, each piece of large content that a frame has named.
    """

    def __init__(self, campaign, name=None):
        self.name, self.frames, self.contents = name, [], {}
        self.seat = name and campaign.named(Seat, name)
        super().__init__(campaign, self.seat)

    def look(self):
        super().look()
        download = self.download and self.download.data.decode(errors="replace")
        frame = [self.html, self.session.state, self.session.stamp, download]
        self.frames.append(json.dumps(frame, ensure_ascii=False))
        for hash in re.findall(r'data-content="(\w+)"', self.html):
            if hash not in self.contents:
                self.contents[hash] = self.session.content(hash)
        return self

    def play(self, seed):
        """One tap, entry or touch of the map, picked by the seed."""
        chance = random.Random(seed)
        board, tabs = self.tree.css_first(".map[data-map]"), self.css('[data-set="tab"]')
        dock = self.css(".seat-dock [data-tap]:not([disabled])")
        move = chance.random()
        if move < 0.5 and not dock and "data-your-turn" in self.html:
            self.send({"tab": "Fight"})
        elif move < 0.05:
            self.send({"real-dice": chance.choice(["yes", "", ""])})
        elif dock and move < 0.5:
            self.send({}, chance.choice(dock[:2]).attributes["data-tap"])
        elif board and move < 0.6:
            token = chance.choice(self.tree.css(".map-token")).attributes["data-token"]
            square = ["square", chance.randrange(10), chance.randrange(8)]
            gesture = chance.choice([square, ["token", token], ["door", chance.randrange(2)]])
            self._send({}, board.attributes["data-map"], gesture)
        elif tabs and move < 0.7:
            self.send({"tab": chance.choice([tabs[0], *tabs]).attributes["value"]})
        else:
            wander(self, chance)
