"""The reader of Foundry VTT's OpenD6 actors, alone, in a list or in a pack with one to a line."""

import re
from typing import Any

from ....core.errors import BadInput
from ....reading.json_values import read_json
from ....reading.text import clean, plain
from ..code import MOST_DICE, Code
from ..sheet import FORCE_ATTRIBUTES
from .details import value_of
from .draft import Draft, Drafts
from .literals import revealed
from .names import parse_name
from .node import Node
from .text import read_text
from .text.lines import lines_of
from .usual import skill_key
from .words import Dice, attribute_name

_START = re.compile(r"(?>\s|```\w*|//[^\n]*)*+(?=\{\s*[\"}]|\[\s*[{\]])")
_NO_CHARACTER = (
    "That JSON holds no OpenD6 character. In Foundry, right-click the actor and choose Export Data."
)
_ORDER = ("agi", "kno", "mec", "per", "str", "tec")
_NOT_CHARACTERS = ("vehicle", "starship", "container")
_SINGLE = {"chartype": "Type", "move": "Move", "fatepoints": "Force Points", "credits": "Credits"}
_PROSE = {"description": "Description", "personality": "Personality", "background": "Background"}
_ITEMS = {
    "weapon": "Weapons",
    "armor": "Armor",
    "gear": "Equipment",
    "specialability": "Special Abilities",
    "advantage": "Advantages",
    "disadvantage": "Disadvantages",
    "manifestation": "Abilities",
    "cybernetic": "Cybernetics",
}


def _part(holder: Any, *keys: str) -> Any:
    for key in keys:
        holder = holder.get(key) if isinstance(holder, dict) else None
    return holder


def _system(document: Any) -> dict[str, Any]:
    for key in ("system", "data"):
        part = _part(document, key)
        if isinstance(part, dict) and part:
            return part
    return {}


def _text(value: Any) -> str:
    if isinstance(value, dict):
        value = value.get("content", value.get("value"))
    return " ".join(clean(str(value)).split()) if isinstance(value, str | int | float) else ""


def _pips(value: Any) -> int | None:
    found = re.fullmatch(r"([-+]?\d{1,3})(?:\.0*)?", _text(value))
    return int(found[1]) if found and abs(int(found[1])) <= 3 * MOST_DICE + 2 else None


def _attribute(key: str) -> str:
    key = key.strip()
    return (
        {"agi": "Dexterity", "met": "Metaphysics"}.get(key.lower())
        or attribute_name(key)
        or key.capitalize()
    )


def _documents(text: str) -> list[tuple[Any, tuple[int, ...]]]:
    """The documents in a file, each with its line if it has one to itself.

    In a pack, a later line replaces or deletes an earlier one of the same id.
    """
    values = read_json(text)
    starts = [number for number, line in enumerate(text.split("\n"), 1) if line.startswith("{")]
    is_pack = len(starts) == len(values) > 1
    documents: dict[object, tuple[Any, tuple[int, ...]]] = {}
    for at, value in enumerate(values):
        listed = value
        if not isinstance(value, list):
            listed = _part(value, "actors") or _part(value, "entries")
        if not listed and not _system(value):
            listed = _part(value, "items")
        lines = (starts[at],) if is_pack and not isinstance(listed, list) else ()
        for document in listed if isinstance(listed, list) else [value]:
            documents[_text(_part(document, "_id")) or len(documents)] = document, lines
    return [pair for pair in documents.values() if not _part(pair[0], "$$deleted")]


def _skill(draft: Draft, item: Any, special: bool) -> None:
    system, written = _system(item), _text(_part(item, "name"))
    name, pips = parse_name(written), _pips(system.get("base", 0))
    alone = _text(system.get("isAdvancedSkill")).lower() == "true"
    if pips is None or not name.own:
        lacking = "dice" if name.own else "name"
        draft.notes.append(f"Skill with no {lacking}: {written}".strip())
        return
    of = parse_name(_text(system.get("skill")) or name.skill) if special else name
    key = _attribute(_text(system.get("attribute")))
    if key == "Metaphysics" and not special and name.whole.capitalize() in FORCE_ATTRIBUTES:
        force = draft.named(key)
        draft.attribute(
            name.whole.capitalize(),
            Dice(max(pips + (_code(force) if force and not alone else 0), 0)),
        )
        return
    skill = draft.skills.get(skill_key(of.whole)) if special else None
    attribute = draft.attribute(key, None) if key == "Metaphysics" else draft.named(key)
    attribute = attribute or draft.home(of.whole or name.whole)
    if special and not skill and attribute:
        if of.whole:
            skill = draft.beneath(
                attribute, of.whole, None, written, advanced="advanced" in of.marks
            )
        else:
            skill = draft.skill_for(name.whole, list(attribute.children.values())[:200], None)
    parent = skill if special else attribute
    if not attribute or not parent:
        dice = Dice(max(pips, 0), "" if alone else "+")
        note = f"{written}, {pips} pips over its attribute"
        if special:
            draft.note(note)
        else:
            draft.leave_out(name.whole, dice, note)
        return
    own = name.own if special and skill_key(name.skill) == skill_key(parent.name) else name.whole
    dice = Dice(max(pips + (0 if alone else _code(attribute)), 0))
    draft.beneath(
        parent,
        own,
        dice,
        f"{written} {Code(dice.pips)}",
        advanced=alone or "advanced" in name.marks,
    )


def _code(attribute: Node) -> int:
    return attribute.dice.pips if attribute.dice else 0


def _actor(actor: Any, draft: Draft) -> None:
    system = _system(actor)
    given = {"name": _text(actor.get("name")), "species": _text(system.get("species"))}
    draft.fields.update({field: value for field, value in given.items() if value})
    if (cp := value_of("cp", _text(system.get("characterpoints")))) is not None:
        draft.set("cp", cp)
    attributes = system["attributes"]
    for key in sorted(
        attributes, key=lambda key: _ORDER.index(key) if key in _ORDER else len(_ORDER)
    ):
        value = attributes[key]
        pips = _pips(value.get("base") if isinstance(value, dict) else value)
        if pips is None or pips < 0:
            if key in _ORDER:
                raise BadInput(
                    f"{given['name'] or 'An actor'} has no number of pips for {_attribute(key)}."
                )
        elif pips or key in _ORDER:
            draft.attribute(_text(_attribute(key)), Dice(pips))
    draft.notes += [
        f"{label}: {text}"
        for key, label in _SINGLE.items()
        if (text := _text(system.get(key))) not in ("", "0")
    ]
    items = actor.get("items")
    by_type: dict[str, list[Any]] = {}
    for item in items if isinstance(items, list) else []:
        by_type.setdefault(
            plain(_text(_part(item, "type"))).replace("isation", "ization"), []
        ).append(item)
    for kind in ("skill", "specialization"):
        for item in by_type.pop(kind, []):
            _skill(draft, item, kind == "specialization")
    for kind, others in by_type.items():
        names = ", ".join(filter(None, (_text(_part(item, "name")) for item in others)))
        if names:
            draft.notes.append(f"{_ITEMS.get(kind, 'Other items')}: {names}")
    for key, label in _PROSE.items():
        if prose := " ".join(revealed(line.text) for line in lines_of(_text(system.get(key)))):
            draft.notes.append(f"{label}: {prose}")


def _species(document: Any, into: Drafts) -> bool:
    """Read a species from the block in its description, or else from its attributes' maximums."""
    system = _system(document)
    maximums: dict[str, Code] = {}
    if description := _text(system.get("description")):
        described = Drafts(description)
        read_text(description, described)
        maximums = next((draft.maximums for draft in described.drafts if draft.is_species), {})
    if (
        not maximums
        and "species" in _text(document.get("type"))
        and isinstance(system.get("attributes"), dict)
    ):
        most = {key: _pips(_part(value, "max")) for key, value in system["attributes"].items()}
        maximums = {
            _text(_attribute(key)): Code(pips) for key, pips in most.items() if pips and pips > 0
        }
    if maximums:
        draft = into.new()
        draft.set("name", _text(document.get("name")))
        draft.set("maximums", maximums)
    return bool(maximums)


def _is_character(document: Any) -> bool:
    kind, attributes = plain(_text(_part(document, "type"))), _system(document).get("attributes")
    if kind in _NOT_CHARACTERS or kind.endswith("template"):
        return False
    return isinstance(attributes, dict) and any(key in attributes for key in _ORDER)


def read_foundry(text: str, into: Drafts) -> bool:
    """Read Foundry's JSON, and say whether the text is JSON at all."""
    if not _START.match(text):
        return False
    fault, left_out = _NO_CHARACTER, set[int]()
    for document, lines in _documents(text):
        why = ""
        if _is_character(document):
            try:
                _actor(document, into.new())
            except BadInput as error:  # one damaged actor does not spoil a pack
                into.drafts.pop()
                why = fault = str(error)
        elif not (isinstance(document, dict) and _species(document, into)):
            why = f"{_text(_part(document, 'name')) or 'An entry'}: not an OpenD6 character"
        if why:
            into.leave(why, lines, why)
            left_out.update(lines)
    if not into.drafts:
        raise BadInput(fault)
    into.use_layout([tuple(left_out)])
    return True
