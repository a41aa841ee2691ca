"""The Play tab: one pool, with its result, dice, properties and trail."""

from collections import Counter

from ...commands import ladders, ref
from ...core.markup import tag
from ...games.ladders import SUCCESS, Character, Ladder, Meanings, Pool, parse_dice
from ...games.ladders.ladder import STEP_NAMES, property_ladders, rule_of
from ...games.ladders.pool import usual_text
from ..kit import Page, badge, pick, pick_or_other, rename_or_delete, welcome
from .dice import draw_dice, draw_odds
from .mover import ARROWS, MEANS, Mover

POOL = "pool"
_MEANS = {"": "—", "Ability": "Ability", "Mastery": "Mastery", "Item": "Item", "Mettle": "Mettle"}


def play_panel(ui: Page) -> None:
    """One pool: its result, dice, properties and trail, and the odds of each step."""
    pools = ui.campaign.all(Pool)
    if not pools:
        text = "A pool is one roll: its dice, its properties and its result."
        welcome(ui, text, lambda: _new_pool(ui))
        return
    with ui.card(key="top"), ui.box("div.ladders-top"):
        pool = pick(ui, "Pool", pools, key=POOL)
        _new_pool(ui)
        who = pick_or_other(
            ui, "Who moves it", ui.campaign.all(Character), {"GM": "GM"}, key="who", default="GM"
        )
        means = ui.choice("With", _MEANS, key=MEANS)
    mover = Mover(ui, pool, who if isinstance(who, str) else who.name, means)
    with ui.scope(pool.id):
        _ladder(mover, SUCCESS)
        with ui.columns():
            target = draw_dice(mover)
            with ui.box("div.stack"):
                _properties(mover)
                _trail(ui, pool)
        for ladder in ui.some([one for one in ui.campaign.all(Ladder) if not one.properties], 6):
            _ladder(mover, ladder)
        if pool.dice:
            draw_odds(ui, pool, target)
    rename_or_delete(ui, pool)


def _new_pool(ui: Page) -> None:
    def form() -> None:
        name = ui.text("Name", required=True, hint="Whose roll, or what for")
        dice = ui.parsed("Dice", "2d6", parse_dice, wide=True)
        ui.do(
            "Create",
            ladders.AddPool(name, dice),
            look="primary",
            then=lambda outcome: ui.state.update({POOL: outcome.one(Pool).id}),
        )

    ui.dialog("New pool", form)


def _ladder(mover: Mover, ladder: Ladder) -> None:
    ui, now = mover.ui, mover.pool.rung(ladder)
    own = ref(ladder) if ladder.id else None
    with ui.card(ladder.name, rule_of(ladder), key=ladder.id):
        with ui.box("div.rungs", role="group", aria_label=f"{ladder.name}, lowest first"):
            for rung in ladder.rungs:
                name = f"{ladder.name}: {rung}" if own else rung
                mover.button(rung, ladders.Place, rung, own, name=name, pressed=rung == now)
        if now is None:
            ui.hint("Tap the rung that it starts on. Then it can be stepped.")
            return
        with ui.box("div.ladders-steps"):
            for direction, arrow in ARROWS.items():
                word = STEP_NAMES[direction]
                mover.button(
                    f"{arrow} {word}",
                    ladders.StepResult,
                    direction,
                    own,
                    name=f"{word} {ladder.name}",
                    look="primary",
                    quick=True,
                )


def _place_of(name: str, ladder: Ladder | None) -> str:
    if not ladder:
        return "No longer on a ladder"
    short = ladder.name.removesuffix(" properties")
    return f"{short}, {ladder.rungs.index(name) + 1} of {len(ladder.rungs)}"


def _properties(mover: Mover) -> None:
    ui, pool = mover.ui, mover.pool
    known, notes = property_ladders(ui.campaign.all(Ladder)), ui.campaign.one(Meanings).notes

    def choose() -> None:
        for ladder in known:
            ui.heading(ladder.name)
            with ui.row():
                for rung in ladder.rungs:
                    mover.button(rung, ladders.AddProperty, rung)

    with ui.card("Properties", "ladders.properties"):
        for name, count in Counter(pool.properties).items():
            ladder = next((ladder for ladder in known if name in ladder.rungs), None)
            detail = [_place_of(name, ladder), tag("div", notes[name]) if name in notes else None]
            with ui.item([name, badge(f"× {count}") if count > 1 else None], detail, key=name):
                if ladder:
                    for way, arrow in ARROWS.items():
                        spoken = f"{STEP_NAMES[way]} {name}"
                        mover.button(arrow, ladders.StepProperty, name, way, name=spoken)
                mover.button("✕", ladders.RemoveProperty, name, name=f"Remove {name}", look="quiet")
        if pool.properties:
            ui.hint("A step moves one instance. Up makes a harmful one worse.")
        else:
            ui.hint("None yet.")
        ui.dialog("Add a property", choose)


def _trail(ui: Page, pool: Pool) -> None:
    with ui.card("Trail", "ladders.step"):
        with ui.box("div.ladders-trail"):
            for event in ui.some(pool.trail[::-1], 8):
                ui.add(tag("p", tag("b", event.by), " ", event.what))
        if not pool.trail:
            ui.hint(
                "Each move shows here, newest first, with who made it. "
                "The Characters tab adds names."
            )
        with ui.row():
            ui.do("Start afresh", ladders.StartAfresh(ref(pool)))
            if pool.as_usual() != pool:
                ui.do("Keep as usual", ladders.KeepAsUsual(ref(pool)))
            ui.copy("Copy the trail", str(pool), look="quiet")
        ui.hint(
            "Starting afresh clears the result and the trail, "
            f"and goes back to the usual {usual_text(pool)}."
        )
