"""Talents, Implants and Augmentations: describing one, and buying one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ....commands import ref
from ....commands.astronomicon import BuyTrait
from ....core.markup import Content, rule_link
from ....core.numbers import show
from ....games.astronomicon import Character, Lists, Trait, acquire, suggest_payment, trait_price
from ....games.astronomicon.lists import TRAIT_KINDS, TraitKind
from ...kit import Page, badge, refusal


def describe_trait(trait: Trait) -> str:
    """Its kind, price and note."""
    price = "" if trait.price is None else f"{show(trait.price)} UP"
    return " · ".join(filter(None, [TRAIT_KINDS[trait.kind], price, trait.note]))


def trait_form(
    ui: Page, old: Trait | None, *, kind: TraitKind | None = None, priced: bool = False
) -> Trait:
    """The fields of a trait. With `kind`, that is not asked."""
    trait = old or Trait("", "talent")
    with ui.row():
        name = ui.text("Name", trait.name, required=True)
        kind = kind or ui.choice("Kind", TRAIT_KINDS, trait.kind)
    price = trait.price if kind == "augmentation" else None
    if priced and kind == "augmentation":
        price = ui.number("Usual price in UP", price or 0, high=999) or None
    return Trait(
        name,
        kind,
        price=price,
        note=ui.text("What it does, and its conditions", trait.note, most=1000),
    )


def choose_trait(ui: Page, listed: Sequence[Trait], *, kind: TraitKind | None = None) -> Trait:
    """One from the lists, or a new one."""
    if listed:
        options = {
            trait.name: trait.name if kind else f"{trait.name} ({TRAIT_KINDS[trait.kind]})"
            for trait in listed
        }
        chosen = ui.choice("Which", options | {"": "Something not on the lists"})
        for trait in listed:
            if trait.name == chosen:
                if trait.note:
                    ui.hint(trait.note)
                return trait
    return trait_form(ui, None, kind=kind)


def _buy(ui: Page, lists: Lists, character: Character, kind: TraitKind) -> None:
    held = {trait.name for trait in character.traits}
    trait = choose_trait(
        ui, [t for t in lists.traits if t.kind == kind and t.name not in held], kind=kind
    )
    if kind == "augmentation":
        with ui.scope(trait.name if trait in lists.traits else ""):
            trait = replace(
                trait, price=ui.number("Price in UP", 1 if trait.price is None else trait.price)
            )
    price = trait_price(character, trait)
    suggested = suggest_payment(character, price)
    ui.heading(f"Pay {show(price)} UP from", "astronomicon.conditions")
    with ui.row(), ui.scope(str(price)):
        payment = {
            pool: ui.number(f"{pool} (of {show(points)})", suggested.get(pool, 0), high=points)
            for pool in character.pool_names(lists)
            if (points := character.pool(pool))
        }
    mechanical = ui.check("Its mechanical conditions are met")
    plot = ui.check("Its plot conditions are met")
    purchase = partial(acquire, character, trait, mechanical=mechanical, plot=plot, payment=payment)
    ui.do(
        f"Buy for {show(price)} UP",
        BuyTrait(ref(character), trait, mechanical, plot, payment),
        look="primary",
        refusal=refusal(purchase),
    )


def draw_traits(ui: Page, lists: Lists, character: Character) -> None:
    """The card that prices and sells all three."""
    title = f"Any pools: {show(character.upgrade_points)} UP"
    with ui.card(title, "astronomicon.conditions", key="traits"):
        _offer(ui, lists, character, "talent", f"Humanity {character.humanity}.")
        _offer(ui, lists, character, "implant", f"Has {character.implants}.")
        _offer(ui, lists, character, "augmentation", "The GM sets the price.")


def _offer(ui: Page, lists: Lists, character: Character, kind: TraitKind, about: str) -> None:
    word = TRAIT_KINDS[kind]
    price = 0 if kind == "augmentation" else trait_price(character, Trait("", kind))
    cost = f"{show(price)} UP"
    detail: list[Content] = [about]
    if short := refusal(partial(suggest_payment, character, price)):
        detail += [" ", rule_link("astronomicon.conditions", str(short))]
    with ui.item(word, detail, key=kind):
        if not short and character.phase == "tactical":
            label = f"Buy for {cost}" if price else "Buy"
            ui.dialog(label, partial(_buy, ui, lists, character, kind), name=f"Buy a new {word}")
        elif price:
            ui.add(badge(cost, "" if short else "good"))
