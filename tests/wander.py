"""Two ways through any workbook: a tour of all that it can show, and play at random."""

import json
import re
from functools import cache
from typing import NamedTuple

from rpgtools.campaign import Campaign, export_campaign, import_campaign
from rpgtools.campaign.documents import adapter
from rpgtools.core.document import KINDS

from .driver import Driver, words
from .evenings import EVENINGS

AWKWARD = """<img src=x onerror="alert('x')"> $5 or $10 & 🎲"""
TEXTS = [AWKWARD, "Rook", "Bex Ondo", "2d6+1", "4D+1", "M-10", ""]
NUMBERS = ["0", "1", "2", "3", "7", "20", "150", "-4", "2.5", "1000000", ""]


def documents(campaign):
    rows = campaign._database.rows("SELECT id, kind, body FROM documents WHERE body IS NOT NULL")
    return {id_: {"kind": kind, "body": json.loads(body)} for id_, kind, body in rows}


def played_campaign():
    campaign = Campaign()
    for evening in EVENINGS.values():
        evening(campaign)
    return campaign


@cache
def played_export(awkward=False):
    """An evening of every game.

    If `awkward`, every name and note that the GM could have typed has markup in it.
    """
    if not awkward:
        return export_campaign(played_campaign())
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
        while folds := page.front.select(".fold[aria-expanded=false]"):
            page.send({fold["data-set"]: "yes" for fold in folds})
        yield trail, page
        for button in page.front.select(".tabs [aria-pressed=false], [data-tap$='…']"):
            is_tab = button.has_attr("data-set")
            label, card = words(button), button.find_parent(class_="card")
            place = (
                (page.session.state.get("tab"), words(card and card.h2)[:9])
                if " " not in label
                else None
            )  # "Edit"
            kind = (label, button["data-set"] if is_tab else place)
            if kind not in seen:
                seen.add(kind)
                change = (
                    {button["data-set"]: button["value"]}
                    if is_tab
                    else {button["data-tap"]: "open"}
                )
                waiting.append((f"{trail} › {words(button)}", page.session.state | change))


class Stop(NamedTuple):
    """A page on a tour."""

    trail: str
    html: str
    text: str
    all_text: str
    is_dialog: bool
    has_injected_markup: bool


@cache
def awkward_tour(workbook):
    """The tour of a played campaign full of markup. It is slow, and two sweeps read it."""
    return [
        Stop(
            trail,
            str(page.html),
            page.text,
            words(page.soup),
            page.front.name == "dialog",
            bool(page.soup.find("img") or page.soup.find(onerror=True)),
        )
        for trail, page in tour(workbook, import_campaign(played_export(awkward=True)))
    ]


def _fill(field, chance):
    if field.name == "select":
        return chance.choice(field.select("option"))["value"]
    if field.get("type") == "checkbox":
        return "" if field.has_attr("checked") else "yes"
    return chance.choice(
        NUMBERS if re.fullmatch(r"[−\d,]+", field.get("placeholder", "")) else TEXTS
    )


def wander(page, chance):
    """Do one thing that the page offers, picked by `chance`, a `random.Random`.

    Undo and redo are left alone.
    """
    area = page.front.select_one("main") or page.front
    fields = [field for field in area.select("[data-key]") if field["data-key"] != "real-dice"]
    taps = area.select("[data-tap]:not([disabled])")
    views = area.select("[data-set]")
    values = {}
    if page.front.name == "dialog":  # fill in what is blank, as a GM would
        blank = [field for field in fields if field.name == "input" and field.get("value") == ""]
        values = {
            field["data-key"]: chance.choice(TEXTS[:3]) for field in blank if chance.random() < 0.7
        }
    move = chance.random()
    if fields and move < 0.25:
        field = chance.choice(fields)
        return page.send({field["data-key"]: _fill(field, chance)})
    if views and (move < 0.35 or not taps):
        view = chance.choice(views)
        return page.send({view["data-set"]: view["value"]})
    weights = [
        0.2 if "danger" in tap["class"] else 4 if "primary" in tap["class"] else 1 for tap in taps
    ]
    return page.send(values, chance.choices(taps, weights)[0]["data-tap"]) if taps else page
