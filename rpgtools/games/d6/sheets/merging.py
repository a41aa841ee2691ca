"""Bringing a saved sheet up to date from a newer copy, without losing the GM's work."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ....core.errors import RpgError
from ....reading.text import folded
from ..editing import replace_item
from ..sheet import Item, Path, Sheet, Trait
from ..species import same_species, with_maximum
from ..tree import changed, find, lineage, path_key
from .draft import Question
from .found import Found
from .usual import skill_key
from .words import ASIDES, BELONGINGS, pattern

_LABEL = pattern(rf"({ASIDES}|{BELONGINGS})(?: ?:| (?=\d))")
_SKILLS = ("skill", "advanced")


def _key(name: str) -> str:
    return skill_key(name) or name


def _places(sheet: Sheet) -> dict[str, Path]:
    """Where each name first stands below the attributes. A skill comes before a specialization."""
    paths = sorted((path for path, _ in sheet.walk() if len(path) > 1), key=len, reverse=True)
    return {_key(path[-1]): path for path in paths}


def open_questions(old: Sheet | None, found: Found) -> tuple[Question, ...]:
    """The questions about a newer copy that the saved sheet does not already answer."""
    if old is None:
        return found.questions
    names = {_key(item.name) for _, item in old.walk()}
    species = found.sheet.species
    settled = {
        "species": bool(old.species or old.maximums)
        and (not species or same_species(species, old.species)),
        "rank": old.rank is not None,
    }
    return tuple(
        question
        for question in found.questions
        if not settled.get(question.about, _key(question.key.split("/", 2)[-1]) in names)
    )


def saved_answers(old: Sheet, found: Found) -> Iterator[tuple[str, str]]:
    """The answers that the saved sheet gives to whether a name is a skill or an attribute."""
    tops = {_key(item.name) for item in old.items}
    for question in found.questions:
        if question.about == "attribute" and _key(question.key.split("/", 2)[-1]) in tops:
            yield question.key, question.options[-1]


def _with_item(sheet: Sheet, old: Sheet, path: Path, item: Item) -> Sheet:
    """A sheet with an item at its saved path. Any parent that it lacks comes from the saved one."""
    for depth, parent in enumerate(lineage(old, path[:-1])):
        if find(sheet, path[: depth + 1]) is None:
            sheet = _added(sheet, path[:depth], replace(parent, children=()))
    return sheet if find(sheet, path) else _added(sheet, path[:-1], item)


def _added(sheet: Sheet, under: Path, item: Item) -> Sheet:
    if not under:
        return replace(sheet, items=(*sheet.items, item))
    return changed(sheet, under, lambda parent: replace(parent, children=(*parent.children, item)))


def _placed_as_saved(old: Sheet, found: Found) -> Sheet:
    """The newer copy, with each item that it gives no place put where the saved sheet has it."""
    new, saved = found.sheet, _places(old)
    guessed = _places(new)
    for node, notes in found.unstated.places:
        path = saved.get(_key(node.name))
        if path is None:
            continue
        guess = None if notes else guessed.get(_key(node.name))
        if guess and folded("/".join(guess)) == folded("/".join(path)):
            continue
        if guess and find(new, guess):
            new = changed(new, guess, lambda _: None)
        *_, parent, was = lineage(old, path)
        above = find(new, path[:-1]) or parent
        item = node.item((above if node.dice else was).code.total_pips)
        children = () if was.kind == "specialization" else item.children
        new = _with_item(new, old, path, replace(was, code=item.code, children=children))
        new = replace(new, notes=tuple(note for note in new.notes if note not in notes))
    return new


def _with_moves(old: Sheet, new: Sheet) -> Sheet:
    """The saved sheet, with each skill moved that the newer copy puts under another attribute."""
    saved = _places(old)
    stated = {(top.name.casefold(), _key(one.name)) for top in new.items for one in top.children}
    for attribute in new.items:
        for skill in attribute.children:
            path = saved.get(_key(skill.name), ())
            if len(path) != 2 or (path[0].casefold(), _key(skill.name)) in stated:
                continue
            was = find(old, path)
            if was and was.kind in _SKILLS and skill.kind in _SKILLS:
                if find(old, (attribute.name,)) is None:
                    old = _added(old, (), replace(attribute, children=()))
                with suppress(RpgError):  # that attribute has a namesake already
                    old = replace_item(old, path, was, under=(attribute.name,))
    return old


def _merged_item(was: Item, item: Item, found: Found, keep_missing: bool) -> Item:
    """A plain skill does not undo the ruling that it is advanced, nor no price the GM's price."""
    has_no_dice = item.kind in _SKILLS and skill_key(item.name) in found.unstated.codes
    return Item(
        was.name,
        was.kind if (was.kind, item.kind) == ("advanced", "skill") else item.kind,
        was.code if has_no_dice else item.code,
        _merged(was.children, item.children, found, keep_missing),
        was.price if item.price is None else item.price,
        item.health_cap or was.health_cap,
        item.initiative or was.initiative,
    )


def _merged(
    old: tuple[Item, ...], new: tuple[Item, ...], found: Found, keep_missing: bool
) -> tuple[Item, ...]:
    missing = {item.name.casefold(): item for item in old}
    new_names = {item.name.casefold() for item in new}
    respelled = {_key(name): name for name in missing if name not in new_names}
    merged = []
    for item in new:
        name = item.name.casefold()
        was = missing.pop(name, None) or missing.pop(respelled.pop(_key(name), name), None)
        merged.append(_merged_item(was, item, found, keep_missing) if was else item)
    if not (keep_missing and missing):
        return tuple(merged)
    # A copy that has only some of them says nothing about their order.
    saved = {item.name: at for at, item in enumerate(old)}
    every = (*merged, *missing.values())
    return tuple(sorted(every, key=lambda item: saved.get(item.name, len(old))))


def _merged_trait(was: Trait, trait: Trait) -> Trait:
    bonuses = {path_key(bonus.path): bonus for bonus in (*was.bonuses, *trait.bonuses)}
    return Trait(
        was.name,
        tuple(bonuses.values()) if trait.bonuses else was.bonuses,
        in_price=trait.in_price or was.in_price,
        in_roll=trait.in_roll or was.in_roll,
        health_cap=trait.health_cap or was.health_cap,
        initiative=trait.initiative or was.initiative,
    )


def _merged_traits(old: tuple[Trait, ...], new: tuple[Trait, ...]) -> tuple[Trait, ...]:
    """The saved traits and the new ones. One that both have keeps what the copy leaves out."""
    stated = {folded(trait.name): trait for trait in new if trait not in old}
    merged = []
    for was in old:
        trait = stated.pop(folded(was.name), None)
        merged.append(_merged_trait(was, trait) if trait else was)
    return (*merged, *stated.values())


def _label(note: str) -> str:
    found = _LABEL.match(note)
    return found[1].casefold() if found else ""


def _merged_notes(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...]:
    """The saved notes and the new ones. A new `Credits: 9` takes the place of `Credits: 5`."""
    saved, stated = set(old), set(new)
    added = [note for note in new if note not in saved]
    newer = {_label(note): note for note in reversed(added) if _label(note)}
    notes = [note if note in stated else newer.pop(_label(note), note) for note in old]
    placed = set(notes)
    return (*notes, *(note for note in added if note not in placed))


def _with_species(old: Sheet, found: Found) -> Sheet:
    """The saved sheet with the newer copy's species, and the maximums that it states."""
    new, sheet = found.sheet, old
    from_species = {
        name: code for name, code in new.maximums.items() if name in found.unstated.maximums
    }
    if not old.species:
        sheet = replace(old, species=new.species, maximums=from_species | old.maximums)
    elif same_species(old.species, new.species):
        sheet = replace(old, maximums=old.maximums or from_species)
    elif "species" in found.stated:
        rulings = {name: code for name, code in old.maximums.items() if name in old.own_maximums}
        sheet = replace(old, species=new.species, maximums=from_species | rulings)
    for name, code in new.maximums.items():
        if name not in from_species and sheet.maximums.get(name) != code:
            sheet = with_maximum(sheet, name, code)
    return sheet


def updated(old: Sheet, found: Found, *, keep_missing: bool = False) -> Sheet:
    """A known character, brought up to date from a newer sheet.

    What the newer sheet does not state stays: CP, species, maximums, traits, notes, the GM's prices
    and advanced skills, the places that the GM chose for skills, and the session with its locks.

    Args:
        old: The saved sheet.
        found: The newer copy, as read.
        keep_missing: Keep the items that the newer copy lacks. Otherwise they are removed.
    """
    new = _placed_as_saved(old, found)
    sheet = _with_species(_with_moves(old, new), found)
    stated = found.stated - {"name", "species", "maximums", "traits"}
    return replace(
        sheet,
        **{field: getattr(new, field) for field in stated},
        items=_merged(sheet.items, new.items, found, keep_missing),
        notes=_merged_notes(old.notes, new.notes),
        traits=_merged_traits(sheet.traits, new.traits),
    )
