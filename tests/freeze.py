"""`python -m tests.freeze` records what a release must go on honouring.

It never touches what is already frozen.
"""

import inspect
import json
import pkgutil
import sys
from importlib import import_module
from importlib.metadata import version
from io import BytesIO
from pathlib import Path

from PIL import Image

import rpgtools
from rpgtools.campaign import Campaign, Seat, export_campaign
from rpgtools.campaign.database import FORMAT
from rpgtools.commands import AddNote, SetTableRules, galaxy, ref, run
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.combat import Encounter
from rpgtools.seats.acting import act

from .evenings import EVENINGS

SAVES = Path(__file__).parent / "saves"


def exporting_packages():
    """Every package with an `__all__`. Importing them also declares every house rule."""
    found = pkgutil.walk_packages(rpgtools.__path__, "rpgtools.")
    packages = [rpgtools, *(import_module(module.name) for module in found if module.ispkg)]
    return [package for package in packages if hasattr(package, "__all__")]


def parameters(thing):
    """As words: `name` is required, `name=` is optional, and a leading `*` marks keyword-only."""
    if not (inspect.isfunction(thing) or inspect.ismethod(thing) or inspect.isclass(thing)):
        return ""
    try:
        found = inspect.signature(thing).parameters.values()
    except ValueError:  # an exception with no arguments of its own
        return ""
    named = [
        one
        for one in found
        if one.name != "self" and one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)
    ]
    return " ".join(map(as_word, named))


def as_word(parameter):
    word = parameter.name
    if parameter.kind == parameter.KEYWORD_ONLY:
        word = f"*{word}"
    if parameter.default is not parameter.empty:
        word += "="
    return word


def own_members(thing):
    """The public members of one of our classes, other than an error or a dataclass's fields."""
    ours = inspect.isclass(thing) and thing.__module__.startswith("rpgtools")
    if not ours or issubclass(thing, Exception):
        return []
    fields = getattr(thing, "__dataclass_fields__", ())
    return [member for member in dir(thing) if not member.startswith("_") and member not in fields]


def public_api():
    """Every public name, and every public member of a public class, with its parameters."""
    api = {}
    for module in exporting_packages():
        for name in module.__all__:
            thing = getattr(module, name)
            api[f"{module.__name__}.{name}"] = parameters(thing)
            for member in own_members(thing):
                api[f"{module.__name__}.{name}.{member}"] = parameters(getattr(thing, member))
    return api


def keep_secrets(campaign):
    """What no evening leaves: a picture, fog, a hidden enemy, a secret roll and a request."""
    picture = BytesIO()
    Image.linear_gradient("L").save(picture, "PNG")
    run(campaign, galaxy.ImportMap("Dunes", picture.getvalue(), "dunes.png"))
    ambush = campaign.named(Encounter, "Ambush at the dock")
    run(campaign, galaxy.SetFog(ref(ambush), "sight"))
    enemy = next(one.key for one in ambush.combatants if one.npc)
    run(campaign, galaxy.SetSecrecy(ref(ambush, latest=True), (enemy,), "hidden"))
    oru = ref(campaign.named(Character, "Oru Kesh"))
    run(campaign, galaxy.RollSkill(oru, "Luck"), dice=[3], secret=True)
    run(campaign, SetTableRules("wait"))
    act(campaign, campaign.named(Seat, "Robin"), galaxy.RollSkill(oru, "Tech"), [9])
    run(campaign, AddNote("The dock lights fail."))


def freeze_saves(folder):
    folder.mkdir()
    for game, evening in EVENINGS.items():
        with Campaign(folder / f"{game}.sqlite") as campaign:
            evening(campaign)
            if game == "galaxy":
                keep_secrets(campaign)
            campaign.undo()
            campaign.redo()
            (folder / f"{game}.json").write_text(export_campaign(campaign), encoding="utf-8")


def main():
    folder, api = SAVES / f"format-{FORMAT}", SAVES / f"api-{version('rpgtools')}.json"
    if folder.exists() and api.exists():
        sys.exit("This format and this version are frozen already.")
    if not folder.exists():
        freeze_saves(folder)
    if not api.exists():
        api.write_text(json.dumps(public_api(), indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
