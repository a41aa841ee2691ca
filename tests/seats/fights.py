"""A small fight whose every square can be worked out by hand.

  0 1 2 3 4 5 6 7
0 I . . . | . . .      I is Ila. The three troopers are at (2, 2), (6, 1) and (7, 2).
1 . . . . D . T .      The wall is at x = 4, and its door is shut.
2 . . T . | c . T      c is a crate, and the far room has a short wall of its own.
"""

from rpgtools.campaign import Campaign
from rpgtools.commands import galaxy, ref, run
from rpgtools.games.galaxy import Character, Weapon
from rpgtools.games.galaxy.combat import Encounter, quick_npc
from rpgtools.games.galaxy.maps import Door, Map, Station, Wall
from rpgtools.seats.known.viewing import view_of

CELLS = Map(
    "Traitor's cells",
    8,
    3,
    walls=(Wall(0, 0, 8, 0), Wall(4, 0, 4, 1), Wall(4, 2, 4, 3), Wall(6, 2, 6, 3)),
    doors=(Door(7, 0, 7, 1), Door(4, 1, 4, 2)),
    cover=((1, 2), (5, 2)),
    stations=(Station((7, 0), "pilot"),),
)
TROOPER = quick_npc(
    "Trooper", {"Accuracy": 5, "Luck": 1}, health=80, weapons=[Weapon("Pistol", "Pistols")]
)
NEAR_ROOM = {(x, y) for x in range(4) for y in range(3)}
SQUARES = {"Ila": (0, 0), "Trooper 1": (6, 1), "Trooper 2": (7, 2), "Trooper 3": (2, 2)}


class Cells:
    """That fight, lined up. `do` runs a command on it."""

    def __init__(self, fog="off", map=CELLS, campaign=None):
        self.campaign = campaign or Campaign()
        with self.campaign.action() as action:
            ila, self.map = action.save(Character("Ila", {"Strength": 2})), action.save(map)
        run(self.campaign, galaxy.StartEncounter("Betrayal", (ref(ila),), ref(self.map)))
        self.do(galaxy.AddNpcs, TROOPER, 3)
        for key, square in SQUARES.items():
            self.do(galaxy.PlaceCombatant, key, square)
        self.do(galaxy.SetFog, fog)

    @property
    def encounter(self):
        return self.campaign.all(Encounter)[0]

    def do(self, command, *arguments, dice=None, **named):
        return run(self.campaign, command(ref(self.encounter), *arguments, **named), dice=dice)

    def begin(self):
        self.do(galaxy.NextTurn)
        return self

    @property
    def known(self):
        return view_of(self.campaign, None).fight

    @property
    def seen(self):
        """Where the players see each, by the name that they know."""
        return {one.name: one.square for one in self.known.order}

    @property
    def clear(self):
        """The squares that the players know."""
        board = self.known.board
        fogged = {(x + n, y) for x, y, length in board.fog.unknown for n in range(length)}
        return {(x, y) for x in range(board.width) for y in range(board.height)} - fogged
