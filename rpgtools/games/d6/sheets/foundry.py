"""The reader of Foundry VTT's OpenD6 actors, alone, in a list or in a pack with one to a line."""

import re
from typing import Any

from ....core.errors import BadInput
from ....reading.json_values import read_json
from ....reading.text import clean, plain
from ..code import MOST_DICE, Code
from ..sheet import FORCE_ATTRIBUTES
from .details import value_of
from .draft import Draft, Drafts, Node
from .lines import lines_of
from .literals import revealed
from .names import parse_name
from .text import read_text
from .usual import skill_key
from .words import Dice, attribute_name

_START = re.compile(r"(?:\s|```\w*|//[^\n]*)*+(?=\{\s*[\"}]|\[\s*[{\]])")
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
    return next(
        (
            part
            for key in ("system", "data")
            if isinstance(part := _part(document, key), dict) and part
        ),
        {},
    )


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


def _documents(text: str) -> list[Any]:
    """The documents in a file. In a pack, a later line replaces or deletes an earlier one of the same id."""
    documents: dict[object, Any] = {}
    for value in read_json(text):
        listed = (
            value if isinstance(value, list) else _part(value, "actors") or _part(value, "entries")
        )
        if not listed and not _system(value):
            listed = _part(value, "items")
        for document in listed if isinstance(listed, list) else [value]:
            documents[_text(_part(document, "_id")) or len(documents)] = document
    return [document for document in documents.values() if not _part(document, "$$deleted")]


def _skill(draft: Draft, item: Any, special: bool) -> None:
    system, written = _system(item), _text(_part(item, "name"))
    name, pips = parse_name(written), _pips(system.get("base", 0))
    alone = _text(system.get("isAdvancedSkill")).lower() == "true"
    if pips is None or not name.own:
        draft.notes.append(f"Skill with no {'dice' if name.own else 'name'}: {written}".strip())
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
        draft.notes.append(f"{written}, {pips} pips over its attribute")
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
        draft.notes += [f"{_ITEMS.get(kind, 'Other items')}: {names}"] * bool(names)
    for key, label in _PROSE.items():
        if prose := " ".join(revealed(line.text) for line in lines_of(_text(system.get(key)))):
            draft.notes.append(f"{label}: {prose}")


def _species(document: Any, into: Drafts) -> bool:
    """Read a species from the block in its description, or else from its attributes' maximums."""
    system, described = _system(document), Drafts({})
    read_text(_text(system.get("description")), described)
    maximums = next((draft.maximums for draft in described.drafts if draft.species()), {})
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


def read_foundry(text: str, into: Drafts) -> bool:
    """Read Foundry's JSON, and say whether the text is JSON at all."""
    if not _START.match(text):
        return False
    fault = "That JSON holds no OpenD6 character. In Foundry, right-click the actor and choose Export Data."
    for document in _documents(text):
        kind, attributes = (
            plain(_text(_part(document, "type"))),
            _system(document).get("attributes"),
        )
        has_attributes = isinstance(attributes, dict) and any(key in attributes for key in _ORDER)
        if has_attributes and kind not in _NOT_CHARACTERS and not kind.endswith("template"):
            try:
                _actor(document, into.new())
            except BadInput as error:  # one damaged actor does not spoil a pack
                into.drafts.pop()
                into.unread.append(fault := str(error))
        elif not (isinstance(document, dict) and _species(document, into)):
            into.unread.append(
                f"{_text(_part(document, 'name')) or 'An entry'}: not an OpenD6 character"
            )
    if not into.drafts:
        raise BadInput(fault)
    return True
