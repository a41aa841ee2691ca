"""The Main characters tab: skirmish results, XP, improvement and learned abilities."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...campaign import Action
from ...core.markup import rule_link
from ...core.numbers import counted, show
from ...games import minis
from ...games.minis import Figure, MainCharacter, Slot, Squad, Stat
from ...games.minis.figure import MOST_TEXT, STATS, step_name
from ...games.minis.main_characters import SLOT_PRICES, SLOTS, check_room, sounds_like_force
from ..kit import Page, Spot, badge, check_unused, override, pick, refusal
from .collection import text_fields
from .common import (
    NUMBERS,
    SQUAD,
    by_name,
    delete_button,
    numbers,
    offer,
    player_field,
    price_chart,
    written,
)

CHARACTER = "character"

_RESULTS = ("Won", "Lost or drew", "Did not play")
_FATES = ("Survived", "Fell", "Was not there")
_SPOTS = {
    "XP": Spot(("xp",), high=9_999),
    **NUMBERS,
    "Skirmishes": Spot(("skirmishes",)),
    "Wins": Spot(("wins",)),
}


def draw(ui: Page) -> None:
    """Draw the tab."""
    characters = ui.campaign.all(MainCharacter)
    with ui.card("Main characters", "minis.main-characters"):
        if not characters:
            ui.hint(
                "Each player names one or two figures, which earn XP in every skirmish and improve for good."
            )
            ui.dialog("New main character", partial(_new, ui), look="primary")
            return
        with ui.row():
            ui.dialog("Record a skirmish", partial(_skirmish, ui, characters), look="primary")
            ui.dialog("New main character", partial(_new, ui))
        by_id = {one.id: one for one in characters}
        worded = {one.id: f"{one.name} ({one.player}) · {show(one.xp)} XP" for one in characters}
        character = by_id[ui.choice("Main character", worded, key=CHARACTER)]
    with ui.scope(character.id):
        with ui.card(character.name, "minis.improvement", key="improve"):
            _improvement(ui, character)
        with ui.card("Learned abilities", "minis.learned-abilities"):
            for slot in SLOTS:
                _lesson(ui, character, slot)


def _new(ui: Page) -> None:
    characters = ui.campaign.all(MainCharacter)
    squad = ui.campaign.get(Squad, ui.state.get(SQUAD, ""))
    with ui.row():
        player = player_field(ui, squad.player if squad else "")
    with ui.row():
        figure = pick(ui, "Figure", by_name(ui.campaign.all(Figure)))
        name = ui.text("Its own name", hint=figure.name) or figure.name
    ui.add(numbers(figure))
    ui.hint(
        "It becomes Unique, so it improves with XP and takes no upgrades. The collection keeps its plain figure."
    )

    def keep(action: Action) -> None:
        check_unused(name, characters)
        new = action.save(
            minis.make_main(figure, player, name=name, others=characters, table=action.table)
        )
        ui.state[CHARACTER] = new.id
        action.report(f"{player} named {name} as a main character", name)

    ui.action(
        "Name it", keep, look="primary", refusal=refusal(partial(check_room, player, characters))
    )


def _skirmish(ui: Page, characters: Sequence[MainCharacter]) -> None:
    by_player: dict[str, list[MainCharacter]] = {}
    for character in characters:
        by_player.setdefault(character.player, []).append(character)
    outcomes: list[tuple[MainCharacter, bool, bool]] = []
    for player in ui.some(list(by_player), 12):
        with ui.box("div.stack.player"), ui.scope(player):
            result = ui.choice(
                f"{player}'s result", _RESULTS, _RESULTS[1 if len(by_player) <= 2 else 2]
            )
            for character in by_player[player] if result != _RESULTS[2] else ():
                with ui.row(), ui.scope(character.id):
                    fate = ui.choice(character.name, _FATES)
                    if fate != _FATES[2]:
                        won, survived = result == _RESULTS[0], fate == _FATES[0]
                        outcomes.append((character, won, survived))
                        ui.add(badge(f"+{minis.experience(won=won, survived=survived)} XP", "good"))
    ui.hint(rule_link("minis.experience", "1 XP for a win, and 1 XP for surviving."))

    def record(action: Action) -> None:
        for character, won, survived in outcomes:
            action.save(
                minis.record_skirmish(character, won=won, survived=survived, table=action.table)
            )
        winners = " and ".join(
            dict.fromkeys(character.player for character, won, _ in outcomes if won)
        )
        gains = ", ".join(
            f"{one.name} +{minis.experience(won=won, survived=lived)} XP"
            for one, won, lived in outcomes
        )
        action.report(
            f"After the skirmish: {gains}", f"{winners} won" if winners else "Skirmish over"
        )

    ui.action(
        "Award the XP",
        record,
        look="primary",
        refusal=None if outcomes else "No main character took part.",
    )


def _dearer(before: MainCharacter, after: MainCharacter) -> str:
    row = minis.chart_row(after.cost)
    return "" if row == minis.chart_row(before.cost) else f"in the dearer row {row.label}"


def _spent(
    action: Action, before: MainCharacter, after: MainCharacter, what: str, headline: str
) -> None:
    action.save(after)
    cost = f" Its cost is now {show(after.cost)}{', ' * bool(_dearer(before, after))}{_dearer(before, after)}."
    action.report(
        f"{after.name} {what}, and has {show(after.xp)} XP left.{cost * (after.cost != before.cost)}",
        headline,
    )


def _improvement(ui: Page, character: MainCharacter) -> None:
    def buy(stat: Stat, action: Action) -> None:
        after = minis.improve(character, stat, table=action.table)
        _spent(action, character, after, f"bought {step_name(stat)}", step_name(stat))

    ui.stats(
        ("XP to spend", character.xp),
        ("Cost", character.cost, f"row {minis.chart_row(character.cost).label}"),
        ("Skirmishes", character.skirmishes, counted(character.wins, "win")),
    )
    ui.add(numbers(character), written(character.card))
    with ui.box("div.offers"):
        for stat in STATS:
            why_not = refusal(partial(minis.improve, character, stat))
            with ui.box("div"):
                price = f"{minis.price(character, stat)} XP"
                offer(ui, stat, price, character.name, partial(buy, stat), why_not)
                if not why_not:
                    after = minis.improve(character, stat)
                    crossing = _dearer(character, after)
                    ui.hint(
                        f"Cost becomes {show(after.cost)}", crossing and badge("Dearer row", "warn")
                    )
    price_chart(ui, character)
    started = (
        f"Started as {character.origin}. " if character.origin not in ("", character.name) else None
    )
    ui.hint(started, rule_link("minis.force", "Force points cannot be bought."))
    with ui.row():
        ui.dialog("Edit", partial(_edit, ui, character), name=f"Edit {character.name}")
        override(ui, character, _SPOTS)


def _edit(ui: Page, old: MainCharacter) -> None:
    with ui.row():
        name, player = ui.text("Name", old.name, required=True), player_field(ui, old.player)
    new = text_fields(ui, replace(old, name=name, player=player))

    def keep(action: Action) -> None:
        others = [other for other in ui.campaign.all(MainCharacter) if other.id != old.id]
        check_unused(name, others)
        if player != old.player:
            check_room(player, others)
        action.save(new)
        action.report(
            f"Renamed {old.name} to {name}"
            if name != old.name
            else f"Changed the main character {name}"
        )

    with ui.row():
        ui.action("Save", keep, look="primary")
        delete_button(ui, old)


def _lesson(ui: Page, character: MainCharacter, slot: Slot) -> None:
    lesson = character.lessons.get(slot)

    def learn(name: str, action: Action) -> None:
        after = minis.learn(character, slot, house=ui.house, table=action.table)
        _spent(action, character, after, f"learned {name}", "Learned")

    agree = partial(_agree, ui, character, slot)
    if not lesson:
        with ui.item(SLOTS[slot], "Not agreed yet", key=slot):
            ui.dialog("Agree on one", agree, name=f"Agree on one: {SLOTS[slot]}", title=SLOTS[slot])
        return
    marks = [
        badge("Force") if lesson.force else None,
        badge("Learned", "good") if lesson.learned else None,
    ]
    with ui.item([lesson.name, marks], SLOTS[slot], key=slot):
        ui.dialog(
            "Change", agree, name=f"Change the {SLOTS[slot]}", title=SLOTS[slot], look="quiet"
        )
        if not lesson.learned:
            label = f"Learn · {lesson.price} XP"
            why_not = refusal(partial(minis.learn, character, slot))
            ui.action(
                label, partial(learn, lesson.name), name=f"{label}: {lesson.name}", refusal=why_not
            )


def _agree(ui: Page, character: MainCharacter, slot: Slot) -> None:
    old = character.lessons.get(slot)
    name = ui.text(
        "What the players agree on", old.name if old else "", required=True, most=MOST_TEXT
    )
    xp = None
    if len(SLOT_PRICES[slot]) > 1 and not (old and old.learned):
        xp = ui.choice(
            "Price",
            {price: f"{price} XP" for price in SLOT_PRICES[slot]},
            old.price if old else None,
        )
    force = slot != "commander" and ui.check(
        "A Force power or a lightsaber",
        old.force if old and old.name == name else sounds_like_force(name),
    )
    agreed = partial(minis.agree, character, slot, name, xp=xp, force=force)

    def keep(action: Action) -> None:
        action.save(agreed())
        action.report(f"Agreed on {name} as the {SLOTS[slot]} of {character.name}")

    ui.action("Agree", keep, look="primary", refusal=refusal(agreed))
