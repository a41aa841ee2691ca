"""What is stored, by whom, and what happens when it cannot be."""

import random
from contextlib import contextmanager
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from rpgtools.campaign import Campaign, add_samples, export_campaign

from ..driver import Driver
from .harness import OTHER_SUB_PATH

_FAILING = """(name) => {
  const { put } = IDBObjectStore.prototype;
  self.mend = () => void (IDBObjectStore.prototype.put = put);
  IDBObjectStore.prototype.put = function (...given) {
    if (this.name === "blocks") throw new DOMException("No.", name);
    return put.apply(this, given);
  };
}"""
_LOSING = """([name, id]) => new Promise((done) => {
  indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
    const losing = database.transaction("blocks", "readwrite");
    losing.objectStore("blocks").delete(id);
    losing.oncomplete = () => done(database.close());
  };
})"""
# Chromium goes by what it last knew of a quota for up to half a minute.
_UNTIL_FULL = """() => new Promise((done, fail) => {
  const opening = indexedDB.open("a probe");
  const write = () => {
    const writing = opening.result.transaction("bytes", "readwrite");
    writing.objectStore("bytes").put(crypto.getRandomValues(new Uint8Array(10_000)), 1);
    writing.oncomplete = () => setTimeout(write, 500);
    writing.onabort = () => done(opening.result.close());
  };
  opening.onupgradeneeded = () => opening.result.createObjectStore("bytes");
  opening.onsuccess = write;
  opening.onerror = () => done();
  setTimeout(() => fail(new Error("The quota never came into force")), 90_000);
})"""
_TAP_AT = """(button, moment) => {
  window.tapped = new Promise((done) => setTimeout(done, moment - Date.now()));
  window.tapped = window.tapped.then(() => button.click());
}"""


def noise(side):
    """A picture that nothing can compress."""
    file = BytesIO()
    Image.frombytes("RGB", (side, side), random.Random(side).randbytes(3 * side**2)).save(
        file, "PNG"
    )
    return file.getvalue()


def with_a_map(name, picture):
    campaign = Campaign(name=name)
    add_samples(campaign, "galaxy")
    gm = Driver("encounter", campaign, tab="Maps").tap("From a file")
    gm.upload("File", picture, "Cave.png").tap("Add the map")
    return campaign


def trouble(tab):
    return tab.page.get_by_role("alertdialog")


def rolls_in(campaign):
    return [entry.summary for entry in campaign.journal(workbook="dice", limit=-1)]


@contextmanager
def no_room(tab):
    """Give the site a real quota, which it is already over."""
    tools = tab.page.context.new_cdp_session(tab.page)
    origin = {"origin": tab.server.url}
    used = tools.send("Storage.getUsageAndQuota", origin)["usage"]
    tools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": used // 2})
    try:
        tab.page.evaluate(_UNTIL_FULL)
        yield
    finally:
        tools.send("Storage.overrideQuotaForOrigin", origin)


def test_an_installed_campaign_comes_in_whole_and_a_tap_stores_only_what_changed(gm):
    picture = noise(1000)
    installed = with_a_map("With a map", picture)
    before = gm.stored()[1]
    gm.bring_in(export_campaign(installed).encode())
    files, imported = gm.stored()
    assert len([name for name in files if name.startswith("campaign-imported.sqlite.b")]) == 1
    blocks_of_picture = len(picture) / 16384
    assert len(imported - before) < 1.3 * blocks_of_picture, "its backup shares its blocks"
    assert gm.export().decode() == export_campaign(installed)

    gm.open("dice").tap("Roll")
    files, after = gm.stored()
    assert 0 < len(after - imported) <= 10
    assert after == {block for blocks in files.values() for block in blocks}


def test_two_tabs_follow_each_other_and_lose_nothing(gm, new_tab):
    other = new_tab().open("dice")
    gm.open("dice").fill("Dice", "1d4").tap("Roll")
    expect(other.page.locator(".result")).to_contain_text("Rolled 1d4")

    other.fill("Dice", "1d8")
    for _ in range(3):
        moment = gm.page.evaluate("Date.now()") + 600
        for tab in (gm, other):
            tab.button("Roll").evaluate(_TAP_AT, moment)
        for tab in (gm, other):
            tab.page.evaluate("window.tapped")
            assert not tab.settle().notice
    assert sorted(rolls_in(gm.exported())) == ["Rolled 1d4"] * 4 + ["Rolled 1d8"] * 3
    assert other.export() == gm.export()

    gm.new_campaign("Begun in the first tab")
    other.shows("Another tab has switched to the campaign “Begun in the first tab”")
    other.page.wait_for_timeout(800)  # a quicker tap is taken as meant for the campaign before
    assert rolls_in(other.tap("Roll").exported()) == ["Rolled 2d6+3"]


def test_a_tab_that_was_overtaken_stores_nothing(gm):
    outcome = gm.worker.evaluate(
        """async () => {
          const { Storage, Overtaken } = await import(new URL("storage.js", location.href));
          const storage = new Storage("a test", () => {});
          const file = (version) =>
            new Map([["a", { name: "a", version, size: 1, blocks: Float64Array.of(version) }]]);
          const write = (id) =>
            storage.write(new Map(), file(id), new Map([[id, Uint8Array.of(id)]]));
          await write(1);
          const refused = await write(2).catch((error) => error instanceof Overtaken);
          const kept = await storage.read((_, fetchBlocks) => fetchBlocks([2]));
          return [refused, await storage.read((files) => files.get("a").version), [...kept.keys()]];
        }"""
    )
    assert outcome == [True, 1, []]


@pytest.mark.parametrize(
    ("error", "words"), [("QuotaExceededError", "is full"), ("UnknownError", "refused to store")]
)
def test_a_roll_that_is_not_stored_is_not_shown(gm, error, words):
    gm.open("dice").fill("Dice", "1d4").tap("Roll").fill("Dice", "2d8")
    stored = gm.stored()
    gm.worker.evaluate(_FAILING, error)
    try:
        gm.tap("Roll")
        expect(trouble(gm)).to_contain_text(words)
        assert "2d8" not in gm.result
        assert gm.stored() == stored
        saved = gm.download(trouble(gm).get_by_role("button", name="Export the campaign"))
        assert b"1d4" in saved and b"2d8" not in saved
    finally:
        gm.worker.evaluate("mend()")
    assert rolls_in(gm.tap("Roll").exported()) == ["Rolled 2d8", "Rolled 1d4"]


def test_an_import_with_no_room_changes_nothing_and_deleting_still_works(gm):
    export = export_campaign(with_a_map("Too large", noise(1500))).encode()
    gm.new_campaign("Old one").new_campaign("Present one")
    stored = gm.stored()
    with no_room(gm):
        gm.bring_in(export)
        expect(trouble(gm)).to_contain_text("storage is full")
        trouble(gm).get_by_role("button", name="OK").click()
        assert gm.stored() == stored
        gm.tap("Close")
        assert "Too large" not in gm.text
        assert gm.page.locator(".brand b").inner_text() == "Present one"
        gm.tap("Delete Old one").tap("Delete it for good")
        assert "Old one" not in gm.text
    assert not [name for name in gm.stored()[0] if "old-one" in name]
    assert gm.bring_in(export).export() == export


def test_a_backup_is_restored(gm):
    gm.new_campaign("Backed up").open("dice").tap("Roll").open("journal", tab="Campaigns")
    gm.tap("Backups: Backed up").tap("Restore it")
    assert rolls_in(gm.exported()) == []
    gm.tap("Take it back").tap("Restore it")
    assert rolls_in(gm.exported()) == ["Rolled 2d6+3"]


def test_a_new_day_brings_a_backup_which_mends_what_the_browser_loses(gm):
    gm.new_campaign("Unlucky").python(
        "from datetime import timedelta",
        "from rpgtools.campaign import store",
        "from rpgtools.campaign.journal import now",
        "from rpgtools.commands import RollDice, run",
        "store.now = lambda: now() - timedelta(days=7)",  # until the reload
        "run(campaign, RollDice('1d4'), workbook='dice')",
    )
    gm.open("dice").reload().tap("Roll")
    first_block = gm.stored()[0]["campaign-unlucky.sqlite"][0]
    gm.page.evaluate(_LOSING, [f"rpgtools {gm.path}", first_block])
    assert "The campaign in play is damaged" in gm.reload().text
    gm.tap("Restore: Unlucky").tap("Restore it")
    assert rolls_in(gm.exported()) == ["Rolled 1d4"]


def test_another_copy_of_the_site_has_campaigns_of_its_own(gm, new_tab):
    stored = gm.stored()
    other = new_tab(OTHER_SUB_PATH).open("dice").tap("Roll")
    assert other.exported().name == "My campaign"
    assert gm.stored() == stored
