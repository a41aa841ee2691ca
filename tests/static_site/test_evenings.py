"""Every game's evening, played in the site, kept through a reload offline, and carried out."""

from rpgtools.campaign import import_campaign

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
    """What an evening takes for its campaign. It is read through an export."""

    def __init__(self, tab):
        self._tab = tab

    def __getattr__(self, name):
        return getattr(self._tab.exported(), name)


def told(campaign):
    """All that happened in a campaign since it began, with dice and working."""
    return [repr(entry) for entry in campaign.journal(limit=-1)]


def test_five_evenings_are_played_kept_offline_and_opened_when_installed(
    gm, files, monkeypatch, tmp_path
):
    expected = told(played_campaign())
    stand_ins = {
        "Driver": lambda workbook, _, **state: Player(gm.open(workbook, **state)),
        "add_samples": lambda _, game: gm.python(f"add_samples(campaign, {game!r})"),
        "run": lambda _, command: gm.run(command),
    }
    for name, stand_in in stand_ins.items():
        monkeypatch.setattr(evenings, name, stand_in)
    for evening in evenings.EVENINGS.values():
        evening(InTheTab(gm))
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
