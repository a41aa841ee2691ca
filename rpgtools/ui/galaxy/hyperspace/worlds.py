"""The atlas's worlds: editing them, and importing a list."""

from collections.abc import Mapping
from functools import partial

from ....commands.galaxy import DeleteWorld, ImportWorlds, ResetAtlas, SaveWorld
from ....core.markup import grid
from ....core.numbers import counted
from ....games.galaxy.space import Atlas, Place, WorldList, read_worlds
from ....reading.text import folded
from ...atlas.picture import atlas_picture
from ...kit import Download, Offer, Page, Pasted, edit_list, paste_and_preview

_PREVIEWED = 8


def _places(atlas: Atlas) -> list[Place]:
    places = (Place(square, name) for square, names in atlas.by_square.items() for name in names)
    return sorted(places, key=lambda place: place.name.casefold())


def _matches(atlas: Atlas, sought: str) -> list[Place]:
    """The worlds in a square or with a text in their names, those that start with it first."""
    found = [
        place
        for place in _places(atlas)
        if sought in folded(place.name) or sought == str(place.square).casefold()
    ]
    return sorted(found, key=lambda place: not folded(place.name).startswith(sought))


def worlds_panel(ui: Page) -> None:
    """The whole atlas, and its list of worlds to search, edit and download."""
    atlas = ui.campaign.one(Atlas)

    def form(old: Place | None) -> SaveWorld:
        with ui.row():
            name = ui.text("Name", old.name if old else "", required=True)
            square = ui.text("Square", str(old.square) if old else "", hint="M-10", required=True)
        return SaveWorld(name, square, old.name if old else "")

    with ui.columns():
        with ui.card("The atlas", "galaxy.hyperspace"):
            ui.add(ui.cached(atlas_picture, atlas))
            with ui.row():
                ui.button("Download as CSV", lambda: Download("worlds.csv", atlas.to_csv()))
                if atlas != Atlas():
                    ui.do("Back to the starting list", ResetAtlas(), look="quiet")
        with ui.card(counted(len(atlas.worlds), "world"), key="worlds"):
            edit_list(
                ui,
                "world",
                ui.cached(_places, atlas),
                describe=lambda place: str(place.square),
                form=form,
                delete=lambda place: DeleteWorld(place.name),
                search=partial(ui.cached, _matches, atlas),
            )


def _read(text: str, answers: Mapping[str, str]) -> WorldList:
    return read_worlds(text, answers=answers)


def _moved(atlas: Atlas, found: WorldList) -> list[tuple[str, str, str]]:
    squares = {folded(name): square for name, square in atlas.worlds.items()}
    return [
        (name, squares[folded(name)], square)
        for name, square in found.worlds.items()
        if squares.get(folded(name), square) != square
    ]


def _preview(ui: Page, instead: bool, pasted: Pasted[WorldList]) -> Offer:
    found, atlas = pasted.reading, ui.campaign.one(Atlas)
    ui.stats(("Worlds read", len(found.worlds)), ("Rows left out", len(found.left_out)))
    if found.worlds:
        ui.heading("The first worlds")
        ui.add(grid(["World", "Square"], found.found[:_PREVIEWED]))
    moved = ui.cached(_moved, atlas, found)
    if moved and ui.fold(f"{counted(len(moved), 'world')} of yours would move"):
        with ui.scope("moved"):
            above = ui.place()
            rows = list(ui.some(moved, _PREVIEWED))
            with above:
                ui.add(grid(["World", "From", "To"], rows))
    if found.left_out:
        download = partial(Download, "left-out.csv")
        ui.button(
            "Download the rows left out", lambda: download(found.left_out_csv()), look="quiet"
        )
    empty = "No worlds were found. Each needs a name, and a square such as M-10."
    return Offer(
        "Replace the atlas" if instead else "Add to the atlas",
        ImportWorlds(pasted.text, pasted.answers, instead),
        None if found.worlds else empty,
    )


def import_panel(ui: Page) -> None:
    """Paste or upload a list of worlds, see what was read, and keep it."""
    with ui.card("Import worlds"):
        ui.hint(
            "CSV, JSON or a pasted table, with a name and a square for each world. "
            "It needs no header."
        )
        instead = ui.check("Keep only these worlds")
        paste_and_preview(
            ui,
            "A list of worlds",
            read=partial(ui.cached, _read),
            preview=partial(_preview, ui, instead),
            hint="Name,Coord\nBrinewell,F-12\nTessim Yards,N-13",
            then=lambda _: ui.state.update(tab="Worlds"),
        )
