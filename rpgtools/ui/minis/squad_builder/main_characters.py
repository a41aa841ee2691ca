"""The Main characters tab: skirmish results, XP and improvement."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ....commands import Delete, Outcome, ref
from ....commands.minis import EditMainCharacter, Improve, NameMainCharacter, RecordSkirmish
from ....core.markup import rule_link
from ....core.numbers import counted, show
from ....games import minis
from ....games.minis import Figure, MainCharacter, Squad, Stat
from ....games.minis.figure import STATS, step_name
from ....games.minis.main_characters import check_room
from ...kit import Page, badge, override_number, pick, refusal
from .choosing import SQUAD, by_name, player_field, sides
from .collection import ask_for_figures, text_fields
from .figures import numbers, price_chart, written
from .lessons import draw_lessons

CHARACTER = "character"

_WON, _LOST, _ABSENT = "Won", "Lost or drew", "Did not play"
_SURVIVED, _FELL, _NOT_THERE = "Survived", "Fell", "Was not there"


def main_characters_panel(ui: Page) -> None:
    """Record skirmishes, and spend main characters' XP."""
    if not sides(ui):
        ask_for_figures(ui)
        return
    characters = ui.campaign.all(MainCharacter)
    with ui.card("Main characters", "minis.main-characters"):
        if not characters:
            ui.hint(
                "Each player names one or two figures, "
                "which earn XP in every skirmish and improve for good."
            )
            ui.dialog("New main character", partial(_new, ui), look="primary")
            return
        with ui.row():
            ui.dialog("Record a skirmish", partial(_skirmish, ui, characters), look="primary")
            ui.dialog("New main character", partial(_new, ui))
        character = pick(ui, "Main character", characters, key=CHARACTER, wording=_wording)
    with ui.scope(character.id):
        with ui.card(character.name, "minis.improvement", key="improve"):
            _improvement(ui, character)
        draw_lessons(ui, character)


def _wording(character: MainCharacter) -> str:
    return f"{character.name} ({character.player}) · {show(character.xp)} XP"


def _new(ui: Page) -> None:
    def select(outcome: Outcome) -> None:
        ui.state[CHARACTER] = outcome.one(MainCharacter).id

    squad = ui.campaign.get(Squad, ui.state.get(SQUAD, ""))
    with ui.row():
        player = player_field(ui, squad.player if squad else "")
    with ui.row():
        figure = pick(ui, "Figure", by_name(ui.campaign.all(Figure)))
        name = ui.text("Its own name", hint=figure.name)
    ui.add(numbers(figure))
    ui.hint(
        "It becomes Unique, so it improves with XP and takes no upgrades. It replaces one such "
        "figure in each of this player's squads. The collection keeps its plain figure."
    )
    ui.do(
        "Name it",
        NameMainCharacter(ref(figure), player, name),
        look="primary",
        refusal=refusal(partial(check_room, player, ui.campaign.all(MainCharacter))),
        then=select,
    )


def _skirmish(ui: Page, characters: Sequence[MainCharacter]) -> None:
    by_player = defaultdict(list)
    for character in characters:
        by_player[character.player].append(character)
    usual = _LOST if len(by_player) <= 2 else _ABSENT
    fates = defaultdict(list)
    winners = []
    for player in ui.some(list(by_player), 12):
        with ui.box("div.stack.player"), ui.scope(player):
            result = ui.choice(f"{player}'s result", (_WON, _LOST, _ABSENT), usual)
            if result == _WON:
                winners.append(player)
            if result != _ABSENT:
                for character in by_player[player]:
                    fates[_fate(ui, character, result == _WON)].append(ref(character))
    ui.hint(rule_link("minis.experience", "1 XP for a win, and 1 XP for surviving."))
    record = RecordSkirmish(tuple(fates[_SURVIVED]), tuple(fates[_FELL]), tuple(winners))
    why_not = None if record.survived or record.fell else "No main character took part."
    ui.do("Award the XP", record, look="primary", refusal=why_not)


def _fate(ui: Page, character: MainCharacter, won: bool) -> str:
    with ui.row(), ui.scope(character.id):
        fate = ui.choice(character.name, (_SURVIVED, _FELL, _NOT_THERE))
        if fate != _NOT_THERE:
            earned = minis.experience(won=won, survived=fate == _SURVIVED)
            ui.add(badge(f"+{earned} XP", "good"))
    return fate


def _improvement(ui: Page, character: MainCharacter) -> None:
    ui.stats(
        ("XP to spend", character.xp),
        ("Cost", character.cost, f"row {minis.chart_row(character.cost).label}"),
        ("Skirmishes", character.skirmishes, counted(character.wins, "win")),
    )
    ui.add(numbers(character), written(character.card))
    with ui.box("div.offers"):
        for stat in STATS:
            with ui.box("div"):
                _step(ui, character, stat)
    price_chart(ui, character)
    started = None
    if character.origin not in ("", character.name):
        started = f"Started as {character.origin}. "
    ui.hint(started, rule_link("minis.force", "Force points cannot be bought."))
    with ui.row():
        ui.dialog("Edit", partial(_edit, ui, character), name=f"Edit {character.name}")
        override_number(ui, character)


def _step(ui: Page, character: MainCharacter, stat: Stat) -> None:
    offer = f"{step_name(stat)} · {minis.price(character, stat)} XP"
    why_not = refusal(partial(minis.improve, character, stat))
    name = f"{offer} for {character.name}"
    ui.do(offer, Improve(ref(character), stat), name=name, refusal=why_not)
    if not why_not:
        cost = minis.improve(character, stat).cost
        dearer = minis.chart_row(cost) != minis.chart_row(character.cost)
        ui.hint(f"Cost becomes {show(cost)}", badge("Dearer row", "warn") if dearer else None)


def _edit(ui: Page, old: MainCharacter) -> None:
    with ui.row():
        name = ui.text("Name", old.name, required=True)
        player = player_field(ui, old.player)
    new = text_fields(ui, replace(old, name=name, player=player))
    with ui.row():
        ui.do("Save", EditMainCharacter(new), look="primary")
        ui.do("Delete", Delete(ref(old)), look="danger", checked=False)
