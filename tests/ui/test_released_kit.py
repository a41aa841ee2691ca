"""Pages written with release 1.0's kit, whose buttons hold functions."""

from dataclasses import replace

import pytest

from rpgtools import BadInput, Refused
from rpgtools.campaign import Settings
from rpgtools.campaign.folder import CampaignFolder
from rpgtools.games.d6 import Sheet
from rpgtools.games.ladders import Character, Pool
from rpgtools.ui import Player, kit
from rpgtools.ui.catalog import WORKBOOKS
from tests.driver import sample_campaign


def test_a_function_rolls_real_dice_and_saves_as_one_entry():
    def page(ui):
        name, reason = ui.paste("Name"), kit.reason_field(ui)

        def rename(action):
            sector = f"{name} {action.table.roll(1, 6, 'the sector')}"
            action.save(replace(ui.campaign.one(Settings), name=sector))
            action.report(f"Went to {sector}{reason}")

        ui.action("Go", rename)

    campaign = sample_campaign("ladders")
    Player(page, campaign).fill("Name", "Sector").fill("Reason", "lost").tap("Go", dice="4")
    assert campaign.name == "Sector 4"
    assert campaign.undoable.summary == "Went to Sector 4. Reason: lost"


def test_a_spot_is_overridden():
    campaign = sample_campaign("d6")

    def page(ui):
        kit.override(
            ui, ui.campaign.named(Sheet, "Old Brumm"), {"CP": kit.Spot(("cp",), whole=False)}
        )

    gm = Player(page, campaign).tap("Override a number")
    gm.fill("New value", 7).fill("Reason", "a slip").tap("Override")
    assert campaign.named(Sheet, "Old Brumm").cp == 7
    assert campaign.undoable.summary == "Old Brumm: CP changed from 52 to 7. Reason: a slip"


def test_a_list_editor_hands_over_the_whole_list():
    items, saved = (Character("Rook"), Character("Wren")), []

    def page(ui):
        kit.list_editor(
            ui,
            "extra",
            items,
            describe=lambda one: "An extra",
            form=lambda old: Character(ui.text("Name", old.name if old else "")),
            save=lambda action, whole, old, new: saved.append([one.name for one in whole]),
        )

    gm = Player(page, sample_campaign("ladders"))
    gm.tap("Add extra").fill("Name", "Kite").tap("Save").tap("Edit Rook").tap("Delete")
    assert saved == [["Rook", "Wren", "Kite"], ["Wren"]]
    with pytest.raises(Refused, match="already one called"):
        gm.tap("Edit Wren").fill("Name", "rook").tap("Save")


def test_what_is_named_in_also_is_deleted_too():
    campaign = sample_campaign("ladders")
    first, pools = campaign.all(Character)[0], campaign.all(Pool)
    assert pools
    gm = Player(lambda ui: kit.rename_or_delete(ui, first, also=pools), campaign)
    gm.tap("Rename or delete").tap("Delete")
    assert (campaign.get(Character, first.id), campaign.all(Pool)) == (None, [])


def test_a_name_may_be_its_owners():
    rook = Character("Rook")
    kit.check_unused("rook", [rook], own=rook)
    with pytest.raises(BadInput, match="already one called"):
        kit.check_unused("rook", [rook])


def test_a_page_takes_and_gives_its_shelf():
    folder, campaign = CampaignFolder(), sample_campaign("ladders")
    page = kit.Page(WORKBOOKS["dice"], campaign, shelf=folder, state={}, files={}, remembered={})
    assert page.shelf is folder
