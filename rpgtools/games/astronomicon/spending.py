"""Prices, what stands in the way of an upgrade, and paying for it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from ...core.errors import BadInput, Refused
from ...core.numbers import show
from ...core.shown import Shown
from ...core.table import QUIET, Table
from ...reading.text import folded
from .character import Character
from .earning import check_tactical
from .lists import FREE_POOL, TRAIT_KINDS, Attribute, Lists, Skill, Trait

Upgrade = Literal["attribute", "primary", "secondary", "special", "implant", "talent"]

CAPS = {"attribute": 10, "primary": 5, "secondary": 5, "special": 5}


def price(kind: Upgrade, now: int = 0, *, humanity: int = 0, table: Table = QUIET) -> int:
    """The Upgrade Points for one level or Implant more than `now`, or a Talent. Refused at a cap.

    >>> price("primary", 3), price("special", 3), price("implant", 3), price("talent", humanity=6)
    (4, 8, 12, 9)
    """
    if now < 0:
        raise BadInput("A level or a count cannot be below 0.")
    new = now + 1
    if kind in CAPS and now >= CAPS[kind]:
        what = "An Attribute" if kind == "attribute" else "A Skill"
        raise Refused(f"{what} stops at {CAPS[kind]}.", "astronomicon.caps")
    if kind in ("primary", "secondary"):
        working, points = f"New level {new}", new
    elif kind in ("attribute", "special"):
        working, points = f"2 × new level {new}", 2 * new
    elif kind == "implant" and now == 0:
        working, points = "The first Implant", 1
    elif kind == "implant":
        working, points = f"New count {new} × present count {now}", new * now
    elif kind == "talent":
        working, points = f"15 − Humanity {show(humanity)}, at least 1", max(15 - humanity, 1)
    else:
        raise BadInput(f"“{kind}” has no fixed price.")
    return table.step("astronomicon.prices", "Price", working, points)


def _kind(entry: Attribute | Skill) -> Upgrade:
    if isinstance(entry, Attribute):
        return "attribute"
    if entry.special:
        return "special"
    return "secondary" if entry.secondary else "primary"


def past_caps(character: Character, lists: Lists) -> dict[str, int]:
    """The cap of each Attribute or Skill whose level is above it, as only the GM can set one."""
    caps = {entry.name: CAPS[_kind(entry)] for entry in lists.rated}
    return {name: cap for name, cap in caps.items() if character.level(name) > cap}


@dataclass(frozen=True)
class Offer(Shown):
    """The next level of an Attribute or Skill.

    Attributes:
        level: The level that it would reach.
        pool: The Attribute whose pool pays, before the free pool does.
        price: None at the cap.
        needs_teacher: It is the first level of a Secondary Skill, so the GM must confirm a source
            of knowledge.
        obstacles: All else that stands in the way, whatever the phase.
    """

    name: str
    level: int
    pool: str
    price: int | None
    needs_teacher: bool
    obstacles: tuple[Refused, ...]


def _offer(character: Character, entry: Attribute | Skill) -> Offer:
    now = character.level(entry.name)
    pool = entry.attribute if isinstance(entry, Skill) else entry.name
    try:
        points = price(_kind(entry), now)
    except Refused as cap:
        return Offer(entry.name, now + 1, pool, None, False, (cap,))
    obstacles = []
    secondary = isinstance(entry, Skill) and entry.secondary
    if secondary and now and entry.name not in character.used:
        when = "last session" if character.phase == "tactical" else "yet this session"
        obstacles.append(Refused(f"Not used {when}.", "astronomicon.conditions"))
    if (short := points - character.pool(pool) - character.pool(FREE_POOL)) > 0:
        obstacles.append(Refused(f"{show(short)} UP short in {pool}.", "astronomicon.pools"))
    return Offer(entry.name, now + 1, pool, points, secondary and not now, tuple(obstacles))


def offers(character: Character, lists: Lists) -> list[Offer]:
    """The next level of each Attribute, followed by those of its Skills."""
    entries: list[Attribute | Skill] = []
    for attribute in lists.attributes:
        entries += [attribute, *lists.under(attribute.name)]
    return [_offer(character, entry) for entry in entries]


def _pay(character: Character, payment: Mapping[str, int], table: Table) -> Character:
    pools = dict(character.pools)
    for pool, points in payment.items():
        had = character.pool(pool)
        if not 0 <= points <= had:
            raise Refused(
                f"{pool} holds {show(had)} UP, so it cannot pay {show(points)}.",
                "astronomicon.pools",
            )
        if points:
            pools[pool] = had - points
            table.step(
                "astronomicon.pools",
                pool,
                f"{show(had)} − {show(points)}",
                f"{show(pools[pool])} UP",
            )
    return replace(character, pools=pools)


def buy(
    character: Character, lists: Lists, name: str, *, teacher: bool = False, table: Table = QUIET
) -> Character:
    """Raise an Attribute or Skill by one level.

    `teacher` confirms a source of knowledge, where one is needed.

    >>> lists = Lists((Attribute("Might"),), (Skill("Climb", "Might"),))
    >>> pools = {"Might": 3, FREE_POOL: 4}
    >>> oda = Character("Oda", levels={"Climb": 3}, pools=pools, phase="tactical")
    >>> buy(oda, lists, "Climb").pools
    {'Might': 0, 'Free points': 3}
    """
    check_tactical(character)
    entry = lists.find(name)
    offer = _offer(character, entry)
    if offer.obstacles:
        raise offer.obstacles[0]
    if offer.needs_teacher:
        if not teacher:
            message = f"The first level of {name} needs a teacher or another source of knowledge."
            raise Refused(message, "astronomicon.conditions")
        table.step("astronomicon.conditions", "A teacher or other source", "", "confirmed")
    points = price(_kind(entry), character.level(name), table=table)
    own = min(points, character.pool(offer.pool))
    return _pay(character, {offer.pool: own, FREE_POOL: points - own}, table).with_level(
        name, offer.level
    )


def trait_price(character: Character, trait: Trait, *, table: Table = QUIET) -> int:
    """What a Talent, Implant or Augmentation would cost this character."""
    if trait.kind != "augmentation":
        return price(trait.kind, character.implants, humanity=character.humanity, table=table)
    if trait.price is None or trait.price < 0:
        raise Refused("The GM sets an Augmentation's price.", "astronomicon.prices")
    return table.step("astronomicon.prices", "Price", "Set by the GM", trait.price)


def suggest_payment(character: Character, points: int) -> dict[str, int]:
    """A way to pay for a trait: from the fullest pools first, and from the free pool last."""
    if points > character.upgrade_points:
        short = show(points - character.upgrade_points)
        raise Refused(f"{short} UP short, with all pools together.", "astronomicon.conditions")
    payment = {}
    for pool in sorted(
        character.pools, key=lambda name: (name == FREE_POOL, -character.pool(name))
    ):
        if part := min(points, character.pool(pool)):
            payment[pool] = part
            points -= part
    return payment


def acquire(
    character: Character,
    trait: Trait,
    *,
    mechanical: bool = False,
    plot: bool = False,
    payment: Mapping[str, int] | None = None,
    table: Table = QUIET,
) -> Character:
    """Buy a Talent, Implant or Augmentation, once the GM confirms both its conditions.

    Those are `mechanical` and `plot`. `payment` says what each pool pays, and must come to the
    price. Without it, `suggest_payment` decides.
    """
    check_tactical(character)
    rule = "astronomicon.conditions"
    if folded(trait.name) in (folded(held.name) for held in character.traits):
        raise Refused(f"{character.name} already has {trait.name}.", rule)
    points = trait_price(character, trait, table=table)
    suggested = suggest_payment(character, points)
    payment = suggested if payment is None else payment
    if (paid := sum(payment.values())) != points:
        raise Refused(f"The pools pay {show(paid)} UP, and the price is {show(points)}.", rule)
    if unmet := [which for which, met in (("mechanical", mechanical), ("plot", plot)) if not met]:
        raise Refused(f"The GM must confirm its {' and '.join(unmet)} conditions.", rule)
    table.step(
        rule, f"The {TRAIT_KINDS[trait.kind]}'s conditions", "Mechanical and plot", "confirmed"
    )
    return replace(_pay(character, payment, table), traits=(*character.traits, trait))
