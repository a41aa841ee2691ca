"""How a fight and an attack look in a notebook."""

from ....core.markup import Content, grid, html, tag
from ....core.numbers import show, signed
from ....core.shown import display
from .exchange import Exchange
from .fight import Fight


@display.register(Fight)
def _fight(fight: Fight) -> Content:
    encounter = fight.encounter
    caption = f"Round {encounter.round}" if encounter.round else "Not yet begun"
    if encounter.turn:
        caption += f", {fight.name(encounter.turn)}'s turn"
    rows: list[list[Content]] = []
    for key in fight.order:
        left, stamina = fight.pools(key), fight.character(key).stamina
        name, status = fight.name(key), fight[key].status
        rows.append([name, status, left.shields, left.armor, left.health, stamina])
    columns = ("Combatant", "State", "Shields", "Armor", "Health", "Stamina")
    return html(tag("p", tag("b", encounter.name), f": {caption}"), grid(columns, rows))


@display.register(Exchange)
def _exchange(exchange: Exchange) -> Content:
    rows = [(hit.target.name, hit.outcome, hit.damage, hit.deflected) for hit in exchange.hits]
    price = f"{exchange.attacker.name} spends {show(exchange.stamina)} stamina"
    return html(
        grid(("Target", "Outcome", "Damage", "Deflected back"), rows),
        f"{price}; karma {signed(exchange.karma_change)}.",
    )
