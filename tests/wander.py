"""Two ways through any workbook: a tour of all that it can show, and play at random."""

import json
import re
from functools import cache, lru_cache
from typing import NamedTuple

from rpgtools.campaign import Campaign, export_campaign, import_campaign
from rpgtools.campaign.documents import adapter
from rpgtools.core.document import KINDS
from rpgtools.ui.hosts.player import words

from .driver import Driver, copy_of
from .evenings import EVENINGS
from .once import once_a_run

AWKWARD = """<img src=x onerror="alert('x')"> $5 or $10 & 🎲"""
TEXTS = [AWKWARD, "Rook", "Bex Ondo", "2d6+1", "4D+1", "M-10", ""]
NUMBERS = ["0", "1", "2", "3", "7", "20", "150", "-4", "2.5", "1000000", ""]


_parsed = lru_cache(1000)(json.loads)  # a step changes few documents


def documents(campaign):
    """Each document's kind and JSON, by its id."""
    rows = campaign._database.rows("SELECT id, kind, body FROM documents WHERE body IS NOT NULL")
    return {id_: {"kind": kind, "body": _parsed(body)} for id_, kind, body in rows}


def played_campaign():
    campaign = Campaign()
    for evening in EVENINGS.values():
        evening(campaign)
    return campaign


@once_a_run
def _evenings_export():
    return export_campaign(played_campaign())


@cache
def played_export(awkward=False):
    """An evening of every game.

    If `awkward`, every name and note that the GM could have typed has markup in it.
    """
    if not awkward:
        return _evenings_export()
    export = json.loads(played_export())
    text = json.dumps(export["documents"])
    fixed = " ".join(
        re.findall(
            r'"enum": \[.*?]', json.dumps([adapter(kind).json_schema() for kind in KINDS.values()])
        )
    )
    typed = re.findall(
        r'"(?:name|notes?|species|creed|homeworld|faction|player|who|gm)": \[?("(?:[^"\\]|\\.)+")',
        text,
    )
    changed = {
        name: name[:-1] + json.dumps(f" {AWKWARD}")[1:] for name in typed if name not in fixed
    }
    export["documents"] = json.loads(
        re.sub(r'"(?:[^"\\]|\\.)*"', lambda found: changed.get(found[0], found[0]), text)
    )
    for record in export["journal"]:
        record["entry"]["summary"] += f" {AWKWARD}"
    return json.dumps(export)


@cache
def _imported(awkward):
    return import_campaign(played_export(awkward))


def played(awkward=False):
    """A scratch campaign that holds `played_export`."""
    return copy_of(_imported(awkward))


def tour(workbook, campaign):
    """Each tab, with its folds open, and one dialog of each kind on it.

    Yields a description and the page.
    """
    page = Driver(workbook, campaign)
    waiting, seen = [(workbook, {})], set()
    while waiting:
        trail, state = waiting.pop(0)
        page.session.state.clear()
        page.session.state.update(state)
        page.look()
        while folds := page.css(".fold[aria-expanded=false]"):
            page.send({fold.attributes["data-set"]: "yes" for fold in folds})
        yield trail, page
        for button in page.css(":is(.tabs [aria-pressed=false], [data-tap$='…'])"):
            label, marks = words(button), button.attributes
            if "data-set" in marks:
                place, change = marks["data-set"], {marks["data-set"]: marks["value"]}
            else:
                place, change = None, {marks["data-tap"]: "open"}
                if " " not in label:  # one card's "Edit" is not another's
                    place = (page.session.state.get("tab"), _card_title(button)[:9])
            if (label, place) not in seen:
                seen.add((label, place))
                waiting.append((f"{trail} › {label}", page.session.state | change))


def _card_title(part):
    while part and "card" not in part.attributes.get("class", "").split():
        part = part.parent
    return words(part and part.css_first("h2"))


class Stop(NamedTuple):
    """A page on a tour."""

    trail: str
    html: str
    text: str
    all_text: str
    is_dialog: bool
    has_injected_markup: bool


@once_a_run
def awkward_tour(workbook):
    """The tour of a played campaign full of markup. Two sweeps read it."""
    return [
        Stop(
            trail,
            str(page.html),
            page.text,
            words(page.tree),
            bool(page.tree.css("dialog")),
            bool(page.tree.css("img, [onerror]")),
        )
        for trail, page in tour(workbook, played(awkward=True))
    ]


def _fill(field, chance):
    marks = field.attributes
    if field.tag == "select":
        return chance.choice(field.css("option")).attributes["value"]
    if marks.get("type") == "checkbox":
        return "" if "checked" in marks else "yes"
    takes_a_number = re.fullmatch(r"[−\d,]+", marks.get("placeholder", ""))
    return chance.choice(NUMBERS if takes_a_number else TEXTS)


def _appeal(tap):
    classes = tap["class"].split()
    if "danger" in classes:
        return 0.2
    return 4 if "primary" in classes else 1


def wander(page, chance):
    """Do one thing that the page offers, picked by `chance`, a `random.Random`.

    Undo and redo are left alone.
    """
    in_dialog = bool(page.tree.css("dialog"))
    area = "" if in_dialog else "main"
    fields = page.css(f"{area} [data-key]:not([data-key=real-dice])")
    taps = [tap.attributes for tap in page.css(f"{area} [data-tap]:not([disabled])")]
    views = [view.attributes for view in page.css(f"{area} [data-set]")]
    values = {}
    if in_dialog:  # fill in what is blank, as a GM would
        for blank in page.css("input[data-key][value='']:not([data-key=real-dice])"):
            if chance.random() < 0.7:
                values[blank.attributes["data-key"]] = chance.choice(TEXTS[:3])
    move = chance.random()
    if fields and move < 0.25:
        field = chance.choice(fields)
        return page.send({field.attributes["data-key"]: _fill(field, chance)})
    if views and (move < 0.35 or not taps):
        view = chance.choice(views)
        return page.send({view["data-set"]: view["value"]})
    if not taps:
        return page
    return page.send(values, chance.choices(taps, list(map(_appeal, taps)))[0]["data-tap"])
