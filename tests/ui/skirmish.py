"""A tiny game on a board, for testing the map piece apart from any real game."""

from dataclasses import dataclass, replace

from rpgtools.campaign import Campaign
from rpgtools.commands import Command, Ref, ref
from rpgtools.core.document import Document
from rpgtools.ui.kit import Board, Outline, Token, show_board


@dataclass(frozen=True)
class Skirmish(Document, kind="test.skirmish"):
    places: dict[str, tuple[int, int]]
    size: int = 12
    door_open: bool = False


@dataclass(frozen=True)
class MovePiece(Command):
    skirmish: Ref[Skirmish]
    who: str
    to: tuple[int, int]

    def run(self, action):
        old = action.load(self.skirmish)
        action.save(replace(old, places=old.places | {self.who: self.to}))
        action.report(f"{self.who} moves")


@dataclass(frozen=True)
class TurnHandle(Command):
    skirmish: Ref[Skirmish]

    def run(self, action):
        old = action.load(self.skirmish)
        action.save(replace(old, door_open=not old.door_open))
        action.report("The door moves")


@dataclass(frozen=True)
class ShootPiece(Command):
    who: str

    def run(self, action):
        action.report(f"Shot {self.who}", str(action.table.roll(1, 20, "the shot")))


def skirmish_campaign(size=12):
    campaign = Campaign()
    with campaign.action("Set up") as action:
        action.save(Skirmish({"Ila": (1, 1), "Guard 1": (8, 2), "Guard 2": (8, 2)}, size))
    return campaign


def skirmish_page(ui):
    """Tap a guard to aim, and again to shoot. Tap a square to move Ila, or drag anyone."""
    (game,) = ui.campaign.all(Skirmish)
    x, y = game.places["Ila"]
    target = ui.state.get("target", "")
    tokens = [
        Token(name, name, square, "red", health=(20, 100), badges=["In cover"])
        for name, square in game.places.items()
        if name != "Ila"
    ]
    tokens.append(Token("Ila", "Ila", (x, y), health=(90, 100), current=True))
    tokens.append(Token("tank", "Tank", (7, 5), "grey", size=(3, 2), facing="left", movable=False))
    board = Board(
        "<The yard>",
        game.size,
        game.size * 2 // 3,
        walls=((5, 0, 5, 3), (5, 4, 5, 8)),
        doors=[(5, 3, 5, 4, game.door_open)],
        cover=((3, 5),),
        tokens=tokens,
        lit={(x + step, y): step for step in range(3)},
        shaded={(x + step, y): 7.5 * step for step in range(3)} if target else {},
        outlines=[Outline([(1, 6), (2, 6), (2, 7)], label="Smoke")],
        path=[(x, y), game.places[target]] if target else [],
        path_label="7 squares",
        selected=[target],
    )

    def aim_or_shoot(key):
        if key == target:
            return ShootPiece(key)
        ui.state["target"] = key
        return None

    with ui.card("The yard"):
        show_board(
            ui,
            board,
            on_square=lambda square: MovePiece(ref(game), "Ila", square),
            on_token=aim_or_shoot,
            on_door=lambda place: TurnHandle(ref(game)),
            on_drop=lambda key, square: MovePiece(ref(game), key, square),
            then=lambda outcome: ui.state.pop("target", None),
            hint="Tap a square to move.",
        )
        ui.text("Note")
        ui.do("Fall back", MovePiece(ref(game), "Ila", (0, 0)), shortcut="b")
