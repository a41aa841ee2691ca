"""The Quick price tab: one upgrade, priced and rolled with no sheet."""

from dataclasses import replace

from ....commands.d6 import RollQuick
from ....commands.d6.limits import MOST_CP, MOST_SCORE
from ....core.numbers import about, percent, show
from ....core.working import Step, steps_html, working_text
from ....games.d6 import Quick, QuickVital, Quote, VitalQuote
from ....games.d6.code import parse_codes
from ....games.d6.opposed import HUMAN_MAXIMUM
from ....games.d6.quick import MOST_BENEATH
from ....games.d6.quotes import worked
from ....games.d6.sheet import KIND_NAMES, Kind, Vital, kind_title
from ....games.d6.vitals import HEALTH_CAP, VITALS
from ...kit import Page
from .attempts import show_terms, show_vital, show_working
from .fields import code_field, ranks

_OF_ADVANCED = "Specialization of an advanced skill"
_KINDS: dict[str, Kind] = {kind_title(kind): kind for kind in KIND_NAMES}
_KINDS[_OF_ADVANCED] = "specialization"
_VITALS = {vital.title(): vital for vital in VITALS}


def quick_price_panel(ui: Page) -> None:
    """The price, odds and roll of one upgrade of any kind, with no sheet."""
    with ui.card("One upgrade, no sheet", "d6.opposed-roll"):
        earlier_faults = len(ui.faults)
        upgrade = _described(ui)
        if len(ui.faults) > earlier_faults:  # the fields gave their defaults, not what was typed
            ui.note("There is no price until the marked field is put right.", "warn")
        elif isinstance(upgrade, QuickVital):
            terms, steps = worked(upgrade.quote, house=ui.house)
            show_vital(ui, terms)
            _buttons(ui, upgrade, terms, _vital_text(terms), steps)
            ui.add(steps_html(steps))
        else:
            quoted, steps = worked(upgrade.quote, house=ui.house)
            show_terms(ui, quoted)
            _buttons(ui, upgrade, quoted, _upgrade_text(quoted), steps)
            show_working(ui, quoted, steps)


def _described(ui: Page) -> Quick | QuickVital:
    what = ui.choice("What to raise", [*_KINDS, *_VITALS])
    if what in _VITALS:
        return _vital(ui, _VITALS[what])
    return _upgrade(ui, _KINDS[what], what == _OF_ADVANCED)


def _buttons(
    ui: Page, upgrade: Quick | QuickVital, quoted: Quote | VitalQuote, text: str, steps: list[Step]
) -> None:
    with ui.row():
        ui.do("Roll", RollQuick(upgrade), look="primary", refusal=quoted.refusal)
        ui.copy("Copy the price", f"{text}\n{working_text((), steps)}")


def _upgrade_text(quoted: Quote) -> str:
    heading = f"{quoted.name} {quoted.code} to {quoted.new_code}: {show(quoted.price)} CP"
    if quoted.automatic:
        return f"{heading}, with no roll"
    odds = f"Chance {percent(quoted.chance)}: {quoted.player} against {quoted.gm}"
    return f"{heading}, {show(quoted.refund)} back if it fails\n{odds}"


def _vital_text(quoted: VitalQuote) -> str:
    heading = (
        f"{quoted.vital.title()} {quoted.score}: {show(quoted.price)} CP to roll {quoted.roll}"
    )
    odds = f"Chance of a gain {percent(quoted.chance)}, to {about(quoted.odds.mean)} on average"
    return f"{heading}\n{odds}"


def _upgrade(ui: Page, kind: Kind, of_advanced: bool) -> Quick:
    with ui.row():
        upgrade = Quick(kind, code_field(ui, "Code now", "4D"), specializations=[])
        if of_advanced:
            upgrade = replace(upgrade, advanced=code_field(ui, "Advanced skill", "2D"))
        if kind not in ("attribute", "force-attribute"):
            upgrade = replace(upgrade, attribute=code_field(ui, "Its attribute", "3D"))
        if kind in ("force-attribute", "power"):
            upgrade = replace(upgrade, rank=ui.choice("Force rank", ranks()))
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
        is_advanced = kind == "advanced" or of_advanced
        if is_advanced and ui.check("The advanced skill has a price of its own"):
            upgrade = replace(upgrade, own_price=ui.exact("CP an attempt", 1, low=1, high=MOST_CP))
    return upgrade


def _vital(ui: Page, vital: Vital) -> QuickVital:
    with ui.row():
        if vital == "initiative":
            score = ui.number("Initiative now", 10, high=MOST_SCORE)
            return QuickVital(vital, score, code_field(ui, "Perception", "3D"))
        score = ui.number("Health now", 25, high=MOST_SCORE)
        strength = code_field(ui, "Strength", "3D")
        cap = ui.number("Health cap", HEALTH_CAP, high=MOST_SCORE)
        return QuickVital(vital, score, strength, cap=cap)
