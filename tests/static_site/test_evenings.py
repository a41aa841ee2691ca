"""Every game's evening, played in the site, kept through a reload offline, and carried out."""

from functools import partial

from rpgtools.campaign import Campaign, import_campaign

from .. import evenings
from ..browser.harness import Server, Tab
from ..wander import played_campaign


class Player:
    """What an evening takes for a `Driver`. Real dice are on for just the taps that have faces."""

    def __init__(self, tab):
        self._tab = tab

    def __getattr__(self, name):
        def verb(*given, **options):
            if name.startswith(("tap", "drag")):
                self._real_dice(options.get("dice") is not None)
            getattr(self._tab, name)(*given, **options)
            self._tab.page.evaluate("document.querySelector('.shield')?.remove()")
            return self

        return verb

    def _real_dice(self, wanted):
        choice = "yes" if wanted else ""
        self._tab.page.evaluate("on => localStorage.setItem('rpgtools-real-dice', on)", choice)


class InTheTab:
    """What an evening takes for its campaign."""

    def __init__(self, tab):
        self._tab = tab

    def __getattr__(self, name):
        member = getattr(Campaign, name)
        if isinstance(member, property):
            return self._tab.call(getattr, name)
        return partial(self._tab.call, member)

    def running(self, function):
        """What an evening takes for a function that acts on a campaign with no page."""
        return lambda _, *arguments: self._tab.call(function, *arguments)


def told(campaign):
    """All that happened in a campaign since it began, with dice and working."""
    return [repr(entry) for entry in campaign.journal(limit=-1)]


def test_five_evenings_are_played_kept_offline_and_opened_when_installed(
    gm, files, monkeypatch, tmp_path
):
    expected = told(played_campaign())
    campaign = InTheTab(gm)
    monkeypatch.setattr(evenings, "Driver", lambda name, _, **state: Player(gm.open(name, **state)))
    for name in ("add_samples", "run", "act"):
        monkeypatch.setattr(evenings, name, campaign.running(getattr(evenings, name)))
    for evening in evenings.EVENINGS.values():
        evening(campaign)
    export = gm.export()
    assert told(import_campaign(export)) == expected

    gm.page.wait_for_selector("html[data-offline]", state="attached")
    files.stop()
    gm.page.context.set_offline(True)
    try:
        assert "Ambush at the dock" in gm.reload().open("home").text
        assert gm.open("encounter").tokens
        assert gm.export() == export
    finally:
        gm.page.context.set_offline(False)
        files.start()

    server = Server(tmp_path / "installed.sqlite")
    browser = gm.page.context.browser
    try:
        with browser.new_context() as context:
            installed = Tab(context.new_page(), server).open("journal", tab="Campaigns")
            installed.tap("Import").upload("An exported campaign", export).tap("Import and open")
            with installed.page.expect_download() as download:
                installed.tap("Export as JSON")
            assert download.value.path().read_bytes() == export
    finally:
        assert "Traceback" not in server.stop()
