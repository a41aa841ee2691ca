"""The home page follows the campaign, and a damaged one is restored in the browser."""

from playwright.sync_api import expect

from rpgtools.campaign import Campaign
from rpgtools.campaign.backups import back_up
from rpgtools.commands import RenameCampaign, run
from tests.campaign.spoiling import scribble

from .audit import audit


def test_a_damaged_campaign_is_restored_and_an_open_home_page_follows(launch, new_tab, tmp_path):
    path = tmp_path / "campaign.sqlite"
    Campaign(path, name="Core").close()
    back_up(path)
    scribble(path)
    server = launch()
    home, tab = new_tab(server), new_tab(server, 390)
    home.page.goto(server.url)
    expect(home.page.locator("h1")).to_have_text("No campaign")
    tab.page.goto(server.url)
    tab.page.get_by_text("Restore or open a campaign").click()
    tab.shows("in play is damaged")
    assert audit(tab.page) == []
    tab.tap("Restore: Core").shows("goes back to")
    assert audit(tab.page) == []
    tab.tap("Restore it").shows("The campaign begins")
    with Campaign(path) as campaign:
        run(campaign, RenameCampaign("Outer Rim"))
    home.page.bring_to_front()
    expect(home.page.locator("h1")).to_have_text("Outer Rim", timeout=20_000)
    expect(home.page).to_have_title("Outer Rim · rpgtools")
