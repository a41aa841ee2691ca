"""The Play tab: one pool, with its result, dice, properties and trail."""

from collections import Counter
from dataclasses import replace
from functools import partial

from ...campaign import Action
from ...core.markup import tag
from ...games.ladders import SUCCESS, Character, Ladder, Meanings, Pool, dice_text, parse_dice
from ...games.ladders.ladder import STEP_NAMES, property_ladders, rule_of
from ..kit import Page, badge, check_unused, pick, rename_or_delete, welcome
from .dice import draw_dice, draw_odds
from .turn import ARROWS, MEANS, Turn

POOL = "pool"


def draw_play(ui: Page) -> None:
    """Draw the tab."""
    pools = ui.campaign.all(Pool)
    if not pools:
        welcome(
            ui,
            "A pool is one roll: its dice, its properties and its result.",
            lambda: _new_pool(ui),
        )
        return
    with ui.card(key="top"), ui.box("div.ladders-top"):
        pool = pick(ui, "Pool", pools, key=POOL)
        _new_pool(ui)
        names = dict.fromkeys(["GM", *(character.name for character in ui.campaign.all(Character))])
        who = ui.choice("Who moves it", list(names), key="who")
        means = ui.choice(
            "With", {"": "—"} | {m: m for m in ("Ability", "Mastery", "Item", "Mettle")}, key=MEANS
        )
    turn = Turn(ui, pool, f"{who} ({means})" if means else who, ui.campaign.all(Ladder))
    with ui.scope(pool.id):
        _ladder(turn, SUCCESS)
        with ui.columns():
            target = draw_dice(turn)
            with ui.box("div.stack"):
                _properties(turn)
                _trail(turn)
        for ladder in ui.some([ladder for ladder in turn.own if not ladder.properties], 6):
            _ladder(turn, ladder)
        if pool.dice:
            draw_odds(turn, target)
    rename_or_delete(ui, pool)


def _new_pool(ui: Page) -> None:
    def form() -> None:
        name = ui.text("Name", required=True, hint="Whose roll, or what for")
        dice = ui.parsed("Dice", "2d6", parse_dice, wide=True)

        def create(action: Action) -> None:
            check_unused(name, ui.campaign.all(Pool))
            ui.state[POOL] = action.save(Pool.new(name, dice)).id
            action.report(f"Added the pool {name}", dice_text(dice))

        ui.action("Create", create, look="primary")

    ui.dialog("New pool", form)


def _ladder(turn: Turn, ladder: Ladder) -> None:
    ui, pool = turn.ui, turn.pool
    now = pool.rung(ladder)
    of = f"{ladder.name}: " if ladder.id else ""
    with ui.card(ladder.name, rule_of(ladder), key=ladder.id):
        with ui.box("div.rungs", role="group", aria_label=f"{ladder.name}, lowest first"):
            for rung in ladder.rungs:
                ui.action(
                    rung,
                    turn.does(pool.place, rung, ladder=ladder),
                    name=of + rung,
                    pressed=rung == now,
                )
        if now is None:
            ui.hint("Tap the rung that it starts on. Then it can be stepped.")
            return
        with ui.box("div.ladders-steps"):
            for direction, arrow in ARROWS.items():
                word = STEP_NAMES[direction]
                do = turn.does(pool.step, direction, ladder=ladder)
                ui.action(f"{arrow} {word}", do, name=f"{word} {ladder.name}", look="primary")


def _properties(turn: Turn) -> None:
    ui, pool = turn.ui, turn.pool
    ladders, notes = property_ladders(turn.own), ui.campaign.one(Meanings).notes

    def add(name: str, action: Action) -> None:
        turn.save(action, pool.add_property(name, by=turn.by))

    def remove(name: str, action: Action) -> None:
        turn.save(action, pool.remove_property(name, by=turn.by))

    def choose() -> None:
        for ladder in ladders:
            ui.heading(ladder.name)
            with ui.row():
                for rung in ladder.rungs:
                    ui.action(rung, partial(add, rung))

    with ui.card("Properties", "ladders.properties"):
        for name, count in Counter(pool.properties).items():
            ladder = next((ladder for ladder in ladders if name in ladder.rungs), None)
            place = "No longer on a ladder"
            if ladder:
                short = ladder.name.removesuffix(" properties")
                place = f"{short}, {ladder.rungs.index(name) + 1} of {len(ladder.rungs)}"
            detail = [place, tag("div", notes[name]) if notes.get(name) else None]
            with ui.item([name, badge(f"× {count}") if count > 1 else None], detail, key=name):
                for direction in ARROWS if ladder else ():
                    turn.arrow(
                        direction,
                        name,
                        turn.does(pool.step_property, name, direction, own=turn.own),
                    )
                ui.action("✕", partial(remove, name), name=f"Remove {name}", look="quiet")
        ui.hint(
            "A step moves one instance. Up makes a harmful one worse."
            if pool.properties
            else "None yet."
        )
        ui.dialog("Add a property", choose)


def _trail(turn: Turn) -> None:
    ui, pool = turn.ui, turn.pool
    usual = (
        ", ".join(filter(None, [dice_text(pool.usual_dice), *pool.usual_properties])) or "nothing"
    )

    def afresh(action: Action) -> None:
        action.save(pool.afresh())
        action.report(f"{pool.name} starts afresh with {usual}", dice_text(pool.usual_dice))

    def keep(action: Action) -> None:
        action.save(pool.as_usual())
        action.report(f"Kept as usual: {replace(pool, rungs={}, trail=())}")

    with ui.card("Trail", "ladders.step"):
        with ui.box("div.ladders-trail"):
            for event in ui.some(pool.trail[::-1], 8):
                ui.add(tag("p", tag("b", event.by), " ", event.what))
        if not pool.trail:
            ui.hint(
                "Each move shows here, newest first, with who made it. The Characters tab adds names."
            )
        with ui.row():
            ui.action("Start afresh", afresh)
            if pool.as_usual() != pool:
                ui.action("Keep as usual", keep)
            ui.copy("Copy the trail", str(pool), look="quiet")
        ui.hint(
            f"Starting afresh clears the result and the trail, and goes back to the usual {usual}."
        )
