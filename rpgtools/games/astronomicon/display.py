"""A character laid out against the GM's lists: for the screen, for paper and for a chat."""

from dataclasses import dataclass

from markupsafe import Markup

from ...core.markup import grid, html, tag
from ...core.shown import Shown, display
from .character import Character
from .earning import BOXES
from .lists import FREE_POOL, TRAIT_KINDS, Attribute, Lists, Skill, Trait


@dataclass(frozen=True)
class Sheet(Shown):
    """A character's sheet. `str` gives it as text, and a notebook shows it as tables."""

    character: Character
    lists: Lists

    def html(self) -> Markup:
        """The whole sheet."""
        who, lists = self.character, self.lists
        sections = [_section(who, lists, attribute) for attribute in lists.attributes]
        parts = [tag("h2", who.name), _labelled(_facts(who)), tag("div.sections", sections)]
        if any(skill.special for skill in lists.skills):
            parts.append(tag("p.hint", "* Special Skill"))
        if belongings := _belongings(who, lists):
            parts.append(tag("div.belongings", _labelled(belongings)))
        return tag("div.points-sheet", parts)

    def __str__(self) -> str:
        who, lists = self.character, self.lists
        lines = [who.name, " · ".join(f"{label}: {text}" for label, text in _facts(who).items())]
        lines += [_attribute_line(who, lists, attribute.name) for attribute in lists.attributes]
        for label, text in _belongings(who, lists).items():
            lines.append(f"{label}: {'; '.join(text.splitlines())}")
        return "\n".join(lines)


display.register(Sheet, Sheet.html)


def boxes_html(ticked: int) -> Markup:
    """A Skill's three boxes."""
    filled = min(ticked, BOXES)
    boxes = "◆" * filled + "◇" * (BOXES - filled)
    return tag("span.fail-boxes", boxes, role="img", aria_label=f"{filled} of {BOXES} boxes")


def _facts(who: Character) -> dict[str, str]:
    facts = {
        "Faction": who.faction,
        "Home planet": who.planet,
        "Humanity": str(who.humanity),
        "Astronomicon Points": str(who.astronomicon_points),
        FREE_POOL: f"{who.pool(FREE_POOL)} UP",
    }
    return {label: text for label, text in facts.items() if text}


def _trait_line(trait: Trait) -> str:
    return f"{trait.name}: {trait.note}" if trait.note else trait.name


def _unlisted(who: Character, lists: Lists) -> str:
    listed = {FREE_POOL, *(entry.name for entry in lists.rated)}
    levels = [name for name in who.levels if who.level(name) and name not in listed]
    pools = [name for name in who.pools if who.pool(name) and name not in listed]
    parts = [f"{name} {who.level(name)}" for name in levels]
    parts += [f"{name} pool {who.pool(name)} UP" for name in pools]
    return ", ".join(parts)


def _belongings(who: Character, lists: Lists) -> dict[str, str]:
    parts = {
        f"{word}s": "\n".join(_trait_line(trait) for trait in who.traits if trait.kind == kind)
        for kind, word in TRAIT_KINDS.items()
    }
    parts |= {
        "Dichotomy": who.dichotomy,
        "Equipment": who.equipment,
        "Allies": who.allies,
        "Notes": who.notes,
        "No longer on the lists": _unlisted(who, lists),
    }
    return {label: text for label, text in parts.items() if text}


def _attribute_line(who: Character, lists: Lists, name: str) -> str:
    line = f"{name} {who.level(name)} ({who.pool(name)} UP)"
    known = [skill for skill in lists.under(name) if who.level(skill.name)]
    if known:
        line += ": " + ", ".join(f"{skill.starred} {who.level(skill.name)}" for skill in known)
    return line


def _labelled(parts: dict[str, str]) -> Markup:
    pairs = [tag("div", tag("dt", label), " ", tag("dd", text)) for label, text in parts.items()]
    return tag("dl", pairs)


def _skill_row(who: Character, skill: Skill) -> list[Markup]:
    box, label = ("☑", "Marked") if skill.name in who.marks else ("☐", "Not marked")
    return [
        html(skill.starred, tag("small", " Secondary") if skill.secondary else None),
        tag("b", who.level(skill.name)),
        tag("span", box, role="img", aria_label=label),
        boxes_html(who.boxes.get(skill.name, 0)),
    ]


def _section(who: Character, lists: Lists, attribute: Attribute) -> Markup:
    rows = [_skill_row(who, skill) for skill in lists.under(attribute.name)]
    title = tag("span", attribute.name, " ", tag("b", who.level(attribute.name)))
    head = tag("h3", title, " ", tag("small", who.pool(attribute.name), " UP"))
    return tag("section", head, grid(["Skill", "Level", "Mark", "Fails"], rows) if rows else None)
