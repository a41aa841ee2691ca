"""The Python that the site runs: what is left in it, and what a snapshot must not carry over."""

import json

from rpgtools.publish.pins import LIBRARIES

ASK = "async (code) => (await import(location.href)).pyodide.runPython(code)"
IMPORT_ALL = """
import importlib, json, pkgutil, rpgtools
lacking = set()
for module in pkgutil.walk_packages(rpgtools.__path__, "rpgtools.", onerror=lambda name: None):
    try:
        if module.name != "rpgtools.__main__":
            importlib.import_module(module.name)
    except ModuleNotFoundError as error:
        lacking.add(error.name)
json.dumps(sorted(lacking))
"""
CHANCE = """
import json, random, rpgtools
from rpgtools.commands import RollDice
json.dumps([random.random(), str(rpgtools.roll("30d20")), vars(RollDice("1d6"))], default=str)
"""


def test_only_what_jupyter_and_the_server_need_is_missing(gm):
    lacking = json.loads(gm.worker.evaluate(ASK, IMPORT_ALL))
    assert set(lacking) <= {"anywidget", "segno", "selectolax"}


def test_each_start_has_its_own_chance_and_time_zone(new_tab):
    first, second = new_tab().open("dice"), new_tab()
    zone = {"timezoneId": "Asia/Kathmandu"}
    second.page.context.new_cdp_session(second.page).send("Emulation.setTimezoneOverride", zone)
    second.open("dice")
    drawn = [json.loads(tab.worker.evaluate(ASK, CHANCE)) for tab in (first, second)]
    assert [one == other for one, other in zip(*drawn, strict=True)] == [False] * 3
    offset = "from datetime import datetime; datetime.now().astimezone().isoformat()[-6:]"
    assert second.worker.evaluate(ASK, offset) == "+05:45"


def test_each_licence_is_published(built):
    for name in ("pyodide", "python", *(pin.name for pin in LIBRARIES)):
        assert "copyright" in (built / f"play/licences/{name}.txt").read_text("utf-8").lower()
