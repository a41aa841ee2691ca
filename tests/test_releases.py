"""The two promises: what a release saved still opens, and what was written for it still runs."""

import json
import shutil

import pytest

from rpgtools.campaign import Campaign, export_campaign, import_campaign
from rpgtools.campaign.database import FORMAT
from rpgtools.core.document import KINDS
from rpgtools.ui.catalog import WORKBOOKS

from .driver import Driver
from .evenings import EVENINGS
from .freeze import SAVES, public_api
from .wander import documents

FROZEN = [
    SAVES / f"format-{version}" / game for version in range(1, FORMAT + 1) for game in EVENINGS
]


def holds(now, then):
    """Whether all that was saved is still there. Later releases may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("suffix", [".sqlite", ".json"])
@pytest.mark.parametrize("save", FROZEN, ids=lambda save: f"{save.parent.name}-{save.name}")
def test_a_frozen_save_opens_whole_and_plays(save, suffix, tmp_path):
    export = save.with_suffix(".json").read_bytes()
    campaign = (
        import_campaign(export)
        if suffix == ".json"
        else Campaign(shutil.copyfile(save.with_suffix(suffix), tmp_path / "c"))
    )
    assert holds(json.loads(export_campaign(campaign)), json.loads(export) | {"format": FORMAT})
    present, undone = documents(campaign), 0
    for name in (name for name, workbook in WORKBOOKS.items() if workbook.game == save.name):
        assert "No one here yet" not in Driver(name, campaign).text
    while campaign.undoable:
        undone += bool(campaign.undo())
        assert sum(len(campaign.all(kind)) for kind in KINDS.values()) == len(documents(campaign))
    assert list(documents(campaign)) == ["campaign.settings"]
    for _ in range(undone):
        campaign.redo()
    assert documents(campaign) == present


def accepts(now, then):
    """Whether every call that fitted the parameters `then` fits those `now`."""
    now, then = now.split(), then.split()
    positional = [[name.rstrip("=") for name in names if name[0] != "*"] for names in (now, then)]
    required = [{name.lstrip("*") for name in names if name[-1] != "="} for names in (now, then)]
    named = [{name.strip("*=") for name in names} for names in (now, then)]
    return (
        positional[0][: len(positional[1])] == positional[1]
        and required[0] <= required[1]
        and named[0] >= named[1]
    )


def test_every_released_name_still_takes_its_arguments():
    api, releases = (
        public_api(),
        [json.loads(path.read_text("utf-8")) for path in SAVES.glob("api-*.json")],
    )
    assert releases
    for released in releases:
        assert [
            name
            for name, then in released.items()
            if name not in api or not accepts(api[name], then)
        ] == []
