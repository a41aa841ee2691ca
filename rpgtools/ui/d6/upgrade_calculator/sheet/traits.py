"""A character's traits."""

from functools import partial
from itertools import count

from .....commands import ref
from .....commands.d6 import RemoveTrait, SaveTrait
from .....core.numbers import signed
from .....games.d6 import Bonus, Sheet, Trait
from .....games.d6.code import parse_modifier, show_modifier
from .....games.d6.sheet import Path
from ....kit import Page, edit_list
from ..fields import modifier_fields, spoken_names


def draw_traits(ui: Page, sheet: Sheet) -> None:
    """The list of traits, to add to and edit."""
    with ui.card("Traits", "d6.traits"):
        edit_list(
            ui,
            "trait",
            sheet.traits,
            describe=_described,
            form=partial(_form, ui, sheet),
            delete=lambda trait: RemoveTrait(ref(sheet), trait.name),
        )


def _described(trait: Trait) -> str:
    facts = [
        f"{bonus.path[-1]} {show_modifier(bonus.pips)}" for bonus in trait.bonuses if bonus.path
    ]
    if trait.health_cap:
        facts.append(f"Health cap {signed(trait.health_cap)}")
    if trait.initiative:
        facts.append(f"Initiative {signed(trait.initiative)}")
    counts_toward = []
    if trait.in_price:
        counts_toward.append("prices")
    if trait.in_roll:
        counts_toward.append("upgrade rolls")
    facts.append("counts toward " + (" and ".join(counts_toward) or "no upgrade"))
    return " · ".join(facts)


def _bonuses(ui: Page, sheet: Sheet, present: tuple[Bonus, ...]) -> tuple[Bonus, ...]:
    """A line for each modifier, then an empty one."""
    paths = dict.fromkeys(
        [*(path for path, _ in sheet.walk()), *(bonus.path for bonus in present if bonus.path)]
    )
    options: dict[Path, str] = {(): "Nothing", **spoken_names(paths)}
    bonuses = []
    for at in count():
        old = present[at] if at < len(present) else Bonus((), 3)
        with ui.row():
            path = ui.choice(f"Modifier {at + 1} is on", options, old.path)
            if path:
                pips = ui.parsed(f"Modifier {at + 1}", show_modifier(old.pips), parse_modifier)
                bonuses.append(Bonus(path, pips))
        if not path and at >= len(present):
            break
    return tuple(bonuses)


def _form(ui: Page, sheet: Sheet, trait: Trait | None) -> SaveTrait:
    old = trait or Trait("")
    name = ui.text("Name", old.name, required=True)
    bonuses = _bonuses(ui, sheet, old.bonuses)
    health_cap, initiative = modifier_fields(ui, old.health_cap, old.initiative)
    ui.hint("Tick these only if the trait itself says so.")
    with ui.row():
        in_price = ui.check("Counts toward prices", old.in_price)
        in_roll = ui.check("Counts toward upgrade rolls", old.in_roll)
    new = Trait(
        name,
        bonuses,
        in_price=in_price,
        in_roll=in_roll,
        health_cap=health_cap,
        initiative=initiative,
    )
    return SaveTrait(ref(sheet), new, replacing=old.name)
