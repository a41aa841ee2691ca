"""What happened, in words: the summaries and headlines that several rules share."""

from collections.abc import Iterable, Sequence

from ....core.numbers import counted, show, signed
from ..character import Character
from .attacks import Attack
from .exchange import Exchange, Hit
from .fight import Fight


def sentences(*parts: str) -> str:
    """A summary of several parts, less any that are blank."""
    return ". ".join(part for part in parts if part)


def listed(fight: Fight, keys: Iterable[str]) -> str:
    """Some combatants' names."""
    return ", ".join(fight.name(key) for key in keys)


def fate(hit: Hit) -> str:
    """What came of an attack for one target."""
    if hit.outcome == "hit":
        return f"{show(hit.damage)} damage"
    if hit.outcome == "deflected":
        return f"deflected for {show(hit.deflected)}"
    return "no effect" if hit.outcome == "ignored" else hit.outcome


def attack_summary(attack: Attack, exchange: Exchange, *, named: bool = True) -> str:
    """Who attacked whom, and with what. Unless `named`, the target was no one in particular."""
    name, hits = exchange.attacker.name, exchange.hits
    karma = f"Karma {signed(exchange.karma_change)}" if exchange.karma_change else ""
    if not hits:
        return sentences(f"{name} uses {attack.name}", karma)
    if len(hits) > 1:
        fates = "; ".join(f"{hit.target.name}: {fate(hit)}" for hit in hits)
        return sentences(f"{name} attacks ({attack.name})", fates, karma)
    if named:
        return sentences(f"{name} attacks {hits[0].target.name} ({attack.name})", karma)
    return sentences(f"{name} attacks ({attack.name})", karma)


def attack_headline(attack: Attack, exchange: Exchange) -> str:
    """What came of an attack, in a word or two."""
    if not exchange.hits:
        return attack.name
    if len(exchange.hits) > 1:
        return f"{show(exchange.damage)} damage in all"
    return fate(exchange.hits[0]).capitalize()


def healing_headline(before: Sequence[Character], after: Sequence[Character]) -> str:
    """The Health that some patients really regained, which their maximums may have cut short."""
    gains = [new.health - old.health for old, new in zip(before, after, strict=True)]
    if len(gains) == 1:
        return f"+{show(gains[0])} Health"
    if len(set(gains)) == 1:
        return f"+{show(gains[0])} Health each"
    return f"+{show(sum(gains))} Health in all"


def effort_summary(character: Character, skill: str) -> str:
    """Who made an effort, and with which skill, if with any."""
    if skill:
        return f"{character.name} makes an effort of {skill}"
    return f"{character.name} makes an effort"


def who_fell(before: Fight, after: Fight) -> str:
    """Those who were standing, and now are not. Blank if there are none."""
    news = []
    for key in before.having("standing"):
        name = after.name(key)
        if timer := after[key].timer("knock-out"):
            news.append(f"{name} is knocked out for {counted(timer.turns, 'turn')}")
        elif after[key].status == "down":
            state = "down" if after.character(key).in_party else "defeated"
            news.append(f"{name} is {state}")
    return sentences(*news)
