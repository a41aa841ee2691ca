"""The atlas's worlds on screen: picking one, editing them, and importing a list."""

from dataclasses import replace
from functools import partial

from ....campaign import Action
from ....core.errors import BadInput
from ....core.markup import grid
from ....core.numbers import counted
from ....games.galaxy.space import Atlas, Place, Square, WorldList, read_worlds
from ....games.galaxy.space.worlds import standard_worlds
from ...kit import Download, Page
from .atlas import atlas_picture

_PREVIEWED = 8


def _options(atlas: Atlas) -> dict[str, str]:
    return {"": "A square…"} | {
        name: f"{name} ({atlas.worlds[name]})" for name in sorted(atlas.worlds, key=str.casefold)
    }


def pick_place(ui: Page, label: str, atlas: Atlas, default: Place, key: str) -> Place:
    """A world, or a square that is typed in."""
    with ui.row():
        known = default.name if default.name in atlas.worlds else ""
        name = ui.choice(label, ui.cached(_options, atlas), known, key=key)
        if name:
            return atlas.place(name)
        return Place(
            ui.parsed(f"{label} square", str(default.square), Square.parse, key=f"{key}/square")
        )


def worlds_in(atlas: Atlas, square: Square) -> list[str]:
    """A square's worlds, the well-known first."""
    return sorted(atlas.by_square.get(square, ()), key=lambda name: name not in standard_worlds())


def choose_square(ui: Page, atlas: Atlas, square: Square, key: str) -> None:
    """Set the `pick_place` that has this key to a square's first world, or else to the bare square."""
    ui.forget(key)
    ui.state.update({key: next(iter(worlds_in(atlas, square)), ""), f"{key}/square": str(square)})


def _edit(ui: Page, atlas: Atlas, old: str) -> None:
    with ui.row():
        name = " ".join(ui.text("Name", old, required=True).split())
        square = ui.text("Square", atlas.worlds.get(old, ""), hint="M-10", required=True)

    def save(action: Action) -> None:
        others = atlas.without(old)
        if name.casefold() in map(str.casefold, others.worlds):
            raise BadInput(f"There is already a world called “{name}”. Choose another name.")
        saved = action.save(others.with_worlds({name: square}))
        action.report(f"{'Changed' if old else 'Added'} the world {name}", saved.worlds[name])

    def delete(action: Action) -> None:
        action.save(atlas.without(old))
        action.report(f"Deleted the world {old}")

    with ui.row():
        ui.action("Save", save, look="primary")
        if old:
            ui.action("Delete", delete, look="danger")


def _matches(atlas: Atlas, sought: str) -> list[str]:
    found = [
        name
        for name, square in atlas.worlds.items()
        if sought in name.casefold() or sought == square.casefold()
    ]
    return sorted(found, key=lambda name: (not name.casefold().startswith(sought), name.casefold()))


def draw_worlds(ui: Page, atlas: Atlas) -> None:
    """The whole atlas, and its list of worlds."""

    def restore(action: Action) -> None:
        action.save(replace(atlas, worlds=Atlas().worlds))
        action.report("Went back to the starting list of worlds")

    with ui.columns():
        with ui.card("The atlas", "galaxy.hyperspace"):
            ui.add(ui.cached(atlas_picture, atlas))
            with ui.row():
                ui.button("Download as CSV", lambda: Download("worlds.csv", atlas.to_csv()))
                if atlas != Atlas():
                    ui.action("Back to the starting list", restore, look="quiet")
        with ui.card(counted(len(atlas.worlds), "world"), key="worlds"):
            with ui.row():
                sought = ui.text("Find a world", hint="A name, or a square").casefold()
                ui.dialog("Add a world", lambda: _edit(ui, atlas, ""))
            matches = ui.cached(_matches, atlas, sought)
            for name in ui.some(matches, 8):
                with ui.item(name, atlas.worlds[name], key=name):
                    ui.dialog(
                        "Edit",
                        partial(_edit, ui, atlas, name),
                        name=f"Edit {name}",
                        look="quiet",
                    )
            if not matches:
                ui.hint("No world matches." if sought else "The atlas is empty.")


def _moved(atlas: Atlas, found: WorldList) -> list[tuple[str, str, str]]:
    squares = {name.casefold(): square for name, square in atlas.worlds.items()}
    return [
        (name, squares[name.casefold()], square)
        for name, square in found.worlds.items()
        if squares.get(name.casefold(), square) != square
    ]


def draw_import(ui: Page, atlas: Atlas) -> None:
    """Paste or upload a list of worlds, see what was read, and keep it."""
    with ui.card("Import worlds"):
        ui.hint(
            "CSV, JSON or a pasted table, with a name and a square for each world. It needs no header."
        )
        text = ui.paste("A list of worlds", hint="Name,Coord\nBrinewell,F-12\nTessim Yards,N-13")
        if not text.strip():
            return
        found = ui.cached(read_worlds, text)
        moved = ui.cached(_moved, atlas, found)

        def keep(action: Action, base: Atlas, verb: str) -> None:
            action.save(base.with_worlds(found.worlds))
            omitted = f", leaving out {counted(len(found.left_out), 'row')}" * bool(found.left_out)
            action.report(f"{verb} a list of worlds{omitted}", counted(len(found.worlds), "world"))
            ui.state["tab"] = "Worlds"

        ui.stats(("Worlds read", len(found.worlds)), ("Rows left out", len(found.left_out)))
        if found.worlds:
            with ui.row():
                ui.action(
                    "Add to the atlas",
                    lambda a: keep(a, atlas, "Imported"),
                    look="primary",
                    clear=True,
                )
                empty = replace(atlas, worlds={})
                ui.action(
                    "Replace the atlas",
                    lambda a: keep(a, empty, "Replaced the atlas with"),
                    clear=True,
                )
            ui.heading("The first worlds")
            ui.add(grid(["World", "Square"], list(found.worlds.items())[:_PREVIEWED]))
        else:
            ui.note("No worlds were found. Each needs a name, and a square such as M-10.", "warn")
        if moved and ui.fold(f"{counted(len(moved), 'world')} of yours would move"):
            _long_table(ui, ["World", "From", "To"], moved)
        if found.left_out:
            ui.heading("Left out")
            _long_table(
                ui,
                ["Where", "Name", "Why"],
                [(r.where, r.name, r.reason) for r in found.left_out[:301]],
            )
            ui.button(
                "Download the rows left out",
                lambda: Download("left-out.csv", found.left_out_csv()),
                look="quiet",
            )


def _long_table(ui: Page, columns: list[str], rows: list[tuple[str, str, str]]) -> None:
    with ui.scope(columns[-1]):
        ui.add(grid(columns, rows[:_PREVIEWED]))
        if rows[_PREVIEWED:] and ui.fold("More rows"):
            ui.add(grid(columns, rows[_PREVIEWED:300]))
            if rows[300:]:
                ui.hint("Only the first 300 are shown.")
