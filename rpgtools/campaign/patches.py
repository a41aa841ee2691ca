"""The difference between two JSON values, small enough to keep for every action.

A patch is `[value]`, which replaces, or an object that says what to do inside. For an object it
has a patch for each changed key, and `[]` for a removed one. For a list, `"3"` has the patch for
that item, and `"3:5"` the items that take the place of that slice. Places count in the old list.

>>> old = {"name": "Tamsin", "hp": 9, "gear": ["rope", "lantern", "crowbar"]}
>>> new = {"name": "Tamsin", "hp": 7, "gear": ["lantern", "crowbar"]}
>>> difference(old, new)
{'hp': [7], 'gear': {'0:1': []}}
>>> patched(old, difference(old, new)) == new
True
"""

from difflib import SequenceMatcher
from typing import Any

from pydantic_core import to_json

Patch = list[Any] | dict[str, Any]


def difference(old: Any, new: Any) -> Patch:
    """The patch that turns `old` into exactly `new`, down to the order of its keys."""
    if isinstance(old, dict) and isinstance(new, dict) and _keeps_order(old, new):
        inside = _dict_difference(old, new)
    elif isinstance(old, list) and isinstance(new, list):
        inside = _list_difference(old, new)
    else:
        return [new]
    return inside if len(to_json(inside)) < len(to_json([new])) else [new]


def _same(old: Any, new: Any) -> bool:
    """Whether two values have the same JSON. To Python, 1 == 1.0 == True."""
    if old is new or isinstance(old, str):
        return bool(old == new)
    return bool(old == new) and to_json(old) == to_json(new)


def _keeps_order(old: dict[str, Any], new: dict[str, Any]) -> bool:
    kept = [key for key in old if key in new]
    return list(new)[: len(kept)] == kept


def _dict_difference(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Patch]:
    patch: dict[str, Patch] = {key: [] for key in old if key not in new}
    for key, value in new.items():
        if key not in old:
            patch[key] = [value]
        elif not _same(old[key], value):
            patch[key] = difference(old[key], value)
    return patch


def _list_difference(old: list[Any], new: list[Any]) -> dict[str, Patch]:
    old_texts, new_texts = [to_json(item) for item in old], [to_json(item) for item in new]
    patch: dict[str, Patch] = {}
    stretches = SequenceMatcher(None, old_texts, new_texts).get_opcodes()
    for verb, start, stop, new_start, new_stop in stretches:
        if verb == "equal":
            continue
        paired = min(stop - start, new_stop - new_start)
        for offset in range(paired):
            place, new_place = start + offset, new_start + offset
            if new_texts[new_place] != old_texts[place]:
                patch[str(place)] = difference(old[place], new[new_place])
        if stop - start != new_stop - new_start:
            patch[f"{start + paired}:{stop}"] = new[new_start + paired : new_stop]
    return patch


def reversal(old: Any, patch: Patch) -> Patch:
    """The patch that leads back to `old` from what `patch` makes of it.

    It looks only where the patch does, which is far quicker than comparing the two again.

    >>> reversal({"name": "Tamsin", "hp": 9}, {"hp": [7]})
    {'hp': [9]}
    """
    if isinstance(patch, dict):
        if isinstance(old, list) and all(place.isdecimal() for place in patch):
            return {place: reversal(old[int(place)], inner) for place, inner in patch.items()}
        if isinstance(old, dict) and all(key in old and patch[key] != [] for key in patch):
            return {key: reversal(old[key], inner) for key, inner in patch.items()}
    return difference(_patched(old, patch), old)


def patched(old: Any, patch: Patch) -> Any:
    """What a patch makes of `old`, which is left as it was.

    Raises:
        ValueError: The patch does not fit.
    """
    try:
        return _patched(old, patch)
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise ValueError("a change does not fit the document that it changes") from error


def _patched(old: Any, patch: Patch) -> Any:
    if isinstance(patch, list):
        (value,) = patch
        return value
    if isinstance(old, list):
        return _patched_list(old, patch)
    new = {**old}
    for key, inner in patch.items():
        if inner == []:
            del new[key]
        else:
            new[key] = _patched(new.get(key), inner)
    return new


def _patched_list(old: list[Any], patch: dict[str, Any]) -> list[Any]:
    new = list(old)
    places = {tuple(map(int, key.split(":"))): inner for key, inner in patch.items()}
    for place in sorted(places, reverse=True):  # from the end, so that earlier places hold
        if len(place) == 1:
            new[place[0]] = _patched(old[place[0]], places[place])
        else:
            start, stop = place
            new[start:stop] = places[place]
    return new
