"""A sheet's credits and inventory."""

from dataclasses import replace
from functools import partial

from ....commands import ref
from ....commands.galaxy import GiveItem, PayCredits, ReceiveCredits, RemoveItem, SaveItem
from ....core.markup import tag
from ....core.numbers import show
from ....games.galaxy.backgrounds import described
from ....games.galaxy.belongings import RULE, pay, purse_of
from ....games.galaxy.character import Character, Item
from ....games.galaxy.lists import Lists
from ...kit import Page, edit_list, pick, pick_or_other, refusal
from ..shared.fields import bonus_fields
from ..shared.people import alive, everyone, party
from ..shared.pieces import dotted


def _others(ui: Page, character: Character) -> list[Character]:
    return [other for other in everyone(ui) if other.id != character.id]


def _amount_and_reason(ui: Page, character: Character) -> tuple[int, str]:
    ui.hint(f"{character.name} {purse_of(character)}.")
    with ui.row():
        return ui.number("Credits", 100, low=1), ui.text("For", hint="Optional")


def _receive(ui: Page, character: Character) -> None:
    amount, reason = _amount_and_reason(ui, character)
    members, who = alive(party(ui)), [character]
    if len(members) > 1 and ui.check("Give this much to each of the party"):
        who = members
    ui.do("Receive", ReceiveCredits(tuple(map(ref, who)), amount, reason), look="primary")


def _pay(ui: Page, character: Character) -> None:
    amount, reason = _amount_and_reason(ui, character)
    payee = pick_or_other(ui, "To", _others(ui, character), {"": "No one here"}, default="")
    to = ref(payee) if isinstance(payee, Character) else None
    payment = PayCredits(ref(character), amount, reason, to=to)
    short = refusal(lambda: pay(character, amount))
    ui.do("Pay", payment, look="primary", refusal=short)
    if short:
        ui.do(f"Pay, and owe {show(amount - character.credits)}", replace(payment, allow_debt=True))


def _item_line(item: Item) -> str:
    count = f"× {show(item.count)}" if item.count > 1 else ""
    return dotted(count, described(item.bonuses), item.note)


def _item_form(ui: Page, character: Character, old: Item | None) -> SaveItem:
    shown = old or Item("")
    with ui.row():
        name = ui.text("Name", shown.name, required=True)
        count = ui.number("How many", shown.count, low=1)
        price = 0 if old else ui.number("Credits paid in all", 0)
    seen_by = "The player sees this" if character.notes_shared else "Only you see this"
    note = ui.text("Note", shown.note, hint=seen_by, most=500)
    bonuses = bonus_fields(ui, ui.campaign.one(Lists), shown.bonuses)
    item = Item(name, count, bonuses=bonuses, note=note)
    return SaveItem(ref(character), item, shown.name, price=price)


def _use_button(ui: Page, character: Character, item: Item) -> None:
    ui.do("Use one", RemoveItem(ref(character), item.name, 1), checked=False)


def _give(ui: Page, character: Character) -> None:
    items = {item.name: item for item in character.inventory}
    with ui.row():
        item = items[ui.choice("Item", list(items))]
        with ui.scope(item.name):
            count = ui.number("How many", item.count, low=1, high=item.count)
        taker = pick(ui, "To", _others(ui, character))
    ui.do("Give", GiveItem(ref(character), item.name, ref(taker), count), look="primary")


def belongings_card(ui: Page, character: Character) -> None:
    """A character's credits, with buttons to receive and pay, and their inventory."""
    with ui.card("Credits and inventory", RULE):
        with ui.box("div.gx-purse"):
            label = "credits owed" if character.credits < 0 else "credits"
            ui.add(tag("p", tag("b", abs(character.credits)), " ", label))
            if ui.for_gm:
                ui.dialog("Receive", partial(_receive, ui, character), name="Receive credits")
                ui.dialog("Pay", partial(_pay, ui, character), name="Pay credits")
        edit_list(
            ui,
            "item",
            character.inventory,
            describe=_item_line,
            form=partial(_item_form, ui, character),
            delete=lambda item: RemoveItem(ref(character), item.name),
            extra=partial(_use_button, ui, character),
        )
        if ui.for_gm and character.inventory and _others(ui, character):
            ui.dialog("Give an item away", partial(_give, ui, character), look="quiet")
