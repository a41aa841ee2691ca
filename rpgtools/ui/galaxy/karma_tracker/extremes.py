"""The Aura and Ghost tabs: what waits at each end of the scale."""

from dataclasses import replace

from ....commands import ref
from ....commands.galaxy import ApplyAura, ReturnAsGhost
from ....core.markup import grid
from ....core.numbers import show
from ....games.galaxy.character import Character
from ....games.galaxy.ghosts import ghost_conditions, return_as_ghost
from ....games.galaxy.karma import dark_aura, has_dark_aura
from ...kit import Page, badge, pick_or_other, pick_several, refusal
from ..shared.people import alive, character_menu, everyone, pick_character
from .cast import MOST_SHOWN, no_one_yet


def aura_panel(ui: Page) -> None:
    """A form that darkens whoever has stood near a dark aura."""
    if no_one_yet(ui):
        return
    with ui.card("The dark aura", "galaxy.dark-aura"):
        living = alive(everyone(ui))
        sources = [character for character in living if has_dark_aura(character)]
        with ui.row():
            whose = pick_or_other(ui, "Whose aura", sources, {"": "NPC, no sheet"})
            seconds = ui.number("Seconds", 60, low=1)
        source = whose if isinstance(whose, Character) else None
        others = [character for character in living if character is not source]
        members = [character for character in others if character.in_party]
        near = pick_several(ui, "Within 3 squares", others, members)
        ui.do(
            "Apply the aura",
            ApplyAura(tuple(map(ref, near)), seconds, ref(source) if source else None),
            look="primary",
            refusal=None if near else "Tick whoever is near.",
        )
        if near:
            now = near[:MOST_SHOWN]
            then = dark_aura(source, now, seconds)
            rows = [(old.name, old.karma, new.karma) for old, new in zip(now, then, strict=True)]
            ui.add(grid(["Character", "Karma now", "Karma then"], rows))
        ui.hint(
            "At 10,000,000 dark karma, "
            "everyone within 3 squares moves 1 darker for each second there."
        )


def ghost_panel(ui: Page) -> None:
    """What a character still needs to return as a Force ghost, and the button that does it."""
    if no_one_yet(ui):
        return
    with ui.card("Force ghost", "galaxy.force-ghost"):
        with ui.box("div.gx-toolbar"):
            character = pick_character(ui)
            character_menu(ui, character)
        has = (
            " / ".join(character.classes) or "No class",
            show(character.karma),
            show(character.skill("Wisdom")),
        )
        rows = []
        for (need, met), value in zip(ghost_conditions(character).items(), has, strict=True):
            check = badge("✓ Met", "good") if met else badge("Not yet", "warn")
            rows.append((need[0].upper() + need[1:], value, check))
        ui.add(grid(["Needs", "Has", "Check"], rows))
        ui.do(
            "Return as a ghost" if character.dead else "Die and return as a ghost",
            ReturnAsGhost(ref(character)),
            look="primary",
            refusal=refusal(lambda: return_as_ghost(replace(character, dead=True))),
        )
        ui.hint(
            "A ghost's Force abilities are free, damage passes through, "
            "and karma no longer moves toward the dark."
        )
