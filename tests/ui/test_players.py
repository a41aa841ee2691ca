"""The Players workbook."""

from rpgtools.campaign import Seat, add_samples, open_campaign
from rpgtools.campaign.seats import TableRules
from rpgtools.core.running import recorded
from rpgtools.seats.addresses import path_to
from tests.driver import Driver, sample_campaign

HOME, OFFICE = "http://192.168.1.20:9000", "http://10.0.0.5:9000"


def address_shown(gm):
    assert gm.front.select_one(".qr-code svg path")
    return gm.button("Copy the address")["data-copy"]


def test_one_tap_seats_the_party_and_each_code_follows_the_last(tmp_path):
    with open_campaign() as campaign, recorded(HOME, None, tmp_path, [HOME, OFFICE]):
        add_samples(campaign, "d6")
        gm = Driver("players", campaign).tap("Give each a seat: Star Wars D6")
        tace, ilune, _ = campaign.all(Seat)
        assert address_shown(gm) == HOME + path_to(campaign, tace) and "--share" not in gm.text
        gm.fill("This computer’s address", "10.0.0.5:9000").tap("Next: Ilune Sarr")
        assert address_shown(gm) == OFFICE + path_to(campaign, ilune)
        assert "No seat yet" not in gm.tap("Close").text
        assert address_shown(gm.tab("Table screen")) == OFFICE + path_to(campaign, None)
        assert gm.soup.find("a", string="Open in a new window")["href"] == path_to(campaign, None)


def test_a_seat_is_given_changed_renewed_and_taken_away():
    gm = Driver("players", sample_campaign("d6", "galaxy"))
    assert "rpgtools --share" in gm.text
    gm.tap("Give a seat").fill("Player’s name", "Robin").fill("Old Brumm · Star Wars D6", True)
    first = address_shown(gm.tap("Give the seat"))
    gm.tap("Close").tap("Edit Robin").fill("Oru Kesh · Galaxy RPG", True).tap("Save")
    assert "Plays Old Brumm, Oru Kesh" in gm.text
    assert address_shown(gm.tap("QR code for Robin")) == first
    assert address_shown(gm.tap("Close").tap("Edit Robin").tap("New address")) != first
    gm.tap("Close").tap("Edit Robin").tap("Take the seat away")
    assert not gm.campaign.all(Seat)


def test_the_tables_rules_are_a_tap_each():
    gm = Driver("players", sample_campaign("d6"), tab="Table rules")
    gm.tap("Waits for the GM").tap("Not at all")
    assert gm.campaign.one(TableRules) == TableRules("wait", "nothing")
    assert gm.button("Not at all")["aria-pressed"] == "true"
