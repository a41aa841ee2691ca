"""The Quick price tab: one upgrade, priced and rolled with no sheet."""

from dataclasses import replace

from ....campaign import Action
from ....core.numbers import show
from ....core.table import Table
from ....core.working import steps_html
from ....games.d6 import Quick, QuickVital
from ....games.d6.code import parse_codes
from ....games.d6.opposed import HUMAN_MAXIMUM, RANK_MAXIMUMS
from ....games.d6.quick import MOST_BENEATH
from ....games.d6.sheet import KIND_NAMES, Kind, Vital
from ....games.d6.vitals import HEALTH_CAP, VITALS
from ...kit import Page
from .attempts import headline, show_terms, show_vital, show_working
from .fields import MOST_CP, MOST_SCORE, code_field, sentence

_OF_ADVANCED = "Specialization of an advanced skill"
_KINDS: dict[str, Kind] = {sentence(name): kind for kind, name in KIND_NAMES.items()} | {
    _OF_ADVANCED: "specialization"
}
_VITALS = {vital.title(): vital for vital in VITALS}


def draw_quick(ui: Page) -> None:
    """Draw the tab."""
    table = Table()
    with ui.card("One upgrade, no sheet", "d6.opposed-roll"):
        what = ui.choice("What to raise", [*_KINDS, *_VITALS])
        if what in _VITALS:
            vital = _vital(ui, _VITALS[what])
            terms = vital.quote(house=ui.house, table=table)
            show_vital(ui, terms)
            ui.action(
                "Roll",
                lambda action: _roll(ui, vital, action),
                look="primary",
                refusal=terms.refusal,
            )
            ui.add(steps_html(table.steps))
        else:
            upgrade = _upgrade(ui, _KINDS[what], what == _OF_ADVANCED)
            quoted = upgrade.quote(house=ui.house, table=table)
            show_terms(ui, quoted)
            ui.action(
                "Roll",
                lambda action: _roll(ui, upgrade, action),
                look="primary",
                refusal=quoted.refusal,
            )
            show_working(ui, quoted, table)


def _roll(ui: Page, upgrade: Quick | QuickVital, action: Action) -> None:
    made = upgrade.roll(house=ui.house, table=action.table)
    back = f", {show(made.refund)} back" if made.refund else ""
    action.report(f"{made.story}: {show(made.price)} CP paid{back}", headline(made))


def _upgrade(ui: Page, kind: Kind, of_advanced: bool) -> Quick:
    with ui.row():
        upgrade = Quick(kind, code_field(ui, "Code now", "4D"))
        if of_advanced:
            upgrade = replace(upgrade, advanced=code_field(ui, "Advanced skill", "2D"))
        if kind not in ("attribute", "force-attribute"):
            upgrade = replace(upgrade, attribute=code_field(ui, "Its attribute", "3D"))
        if kind in ("force-attribute", "power"):
            ranks = {rank: f"{rank} ({code})" for rank, code in RANK_MAXIMUMS.items()}
            upgrade = replace(upgrade, rank=ui.choice("Force rank", ranks))
        else:
            upgrade = replace(upgrade, maximum=code_field(ui, "Maximum", HUMAN_MAXIMUM))
    with ui.row():
        if kind == "skill":
            codes = ui.parsed(
                "Its specializations, if any", "", parse_codes, hint="Such as: 7D, 5D+1", wide=True
            )
            upgrade = replace(upgrade, specializations=[code for _, code in codes])
        if kind == "power":
            powers = ui.number("Powers directly beneath", high=MOST_BENEATH)
            deeper = ui.number("Powers further down", high=MOST_BENEATH) if powers else 0
            upgrade = replace(upgrade, powers=powers, deeper_powers=deeper)
        if (kind == "advanced" or of_advanced) and ui.check(
            "The advanced skill has a price of its own"
        ):
            upgrade = replace(upgrade, own_price=ui.exact("CP an attempt", 1, low=1, high=MOST_CP))
    return upgrade


def _vital(ui: Page, vital: Vital) -> QuickVital:
    with ui.row():
        score = ui.number(f"{vital.title()} now", 25 if vital == "health" else 10, high=MOST_SCORE)
        attribute = code_field(ui, "Strength" if vital == "health" else "Perception", "3D")
        cap = (
            ui.number("Health cap", HEALTH_CAP, high=MOST_SCORE)
            if vital == "health"
            else HEALTH_CAP
        )
    return QuickVital(vital, score, attribute, cap=cap)
