"""A reader's first visit, later ones with no network, and new versions."""

import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from rpgtools.publish import site
from rpgtools.publish.page import page_files

from .harness import OTHER_SUB_PATH, SUB_PATH, FileServer, SiteTab

REGISTRATIONS = "async () => (await navigator.serviceWorker.getRegistrations()).length"
# Gives what became of the service worker that the host has now.
LOOK_FOR_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  return new Promise((go) => (installing.onstatechange = () => go(installing.state)));
}"""


def try_it(page, rule):
    page.locator(f"#{rule} ~ .live .try").first.click()
    return page.frame_locator(".trial iframe")


def parts_in(sent):
    return sorted(path.split("/")[-1].split("-")[0] for path, _ in sent if "/parts/" in path)


@pytest.fixture(scope="module")
def host(built, tmp_path_factory):
    """A copy of the site that these tests may change, on an origin of its own."""
    folder = shutil.copytree(built, tmp_path_factory.mktemp("host") / "site")
    server = FileServer(folder)
    server.folder, server.top = folder, server.url + SUB_PATH
    yield server
    server.stop()


@pytest.fixture(scope="module")
def visit(browser, host):
    """A reader reads a rule, tries it, and goes on to the workbooks. It notes what each took."""
    with browser.new_context() as context:
        tab = SiteTab(context.new_page(), host)
        page, seen = tab.page, SimpleNamespace(tab=tab, context=context)
        host.sent.clear()
        page.goto(f"{host.top}rules/d6/", wait_until="networkidle")
        seen.read = list(host.sent)

        panel = try_it(page, "d6-skill-cost")
        panel.get_by_role("progressbar").wait_for()
        panel.locator(".rpg.app[aria-busy=false] main").wait_for(timeout=180_000)
        seen.panel = " ".join(panel.locator("main").inner_text().split())
        seen.workers = page.evaluate(REGISTRATIONS)

        page.goto(host.top)
        page.locator("article").get_by_role("link", name="the workbooks").click()
        tab.settle().shows("My campaign")
        page.wait_for_selector("html[data-offline]")
        seen.played = host.sent[len(seen.read) :]
        yield seen
        assert not tab.problems


def test_a_reader_who_taps_nothing_fetches_nothing_of_the_workbooks(visit):
    assert visit.read
    assert [path for path, _ in visit.read if "/play/" in path or "sw.js" in path] == []


def test_try_it_shows_the_example_itself_and_installs_nothing(visit):
    assert "Price 5½ CP" in visit.panel
    assert visit.workers == 0


def test_a_first_visit_fetches_each_part_once_and_under_10_mb(visit):
    parts = parts_in(visit.played)
    assert "interpreter" in parts
    assert len(parts) == len(set(parts))
    assert sum(size for _, size in visit.played) < 10_000_000


def test_the_rules_and_their_panels_work_with_no_network(visit, host):
    page = visit.context.new_page()
    host.stop()
    try:
        page.set_viewport_size({"width": 390, "height": 844})
        page.goto(f"{host.top}rules/galaxy")
        try_it(page, "galaxy-sabacc")
        panel = try_it(page, "galaxy-karma-roll")
        expect(page.locator("iframe")).to_have_count(1)
        panel.get_by_role("button", name="Roll Rage").click(timeout=120_000)
        expect(panel.locator(".result")).to_contain_text("used Rage")

        page.goto(f"{host.top}api/")
        expect(page.get_by_text("This page needs the network")).to_be_visible()
    finally:
        page.close()
        host.start()


def test_it_can_be_added_to_a_home_screen(visit, host):
    page = visit.tab.page
    found = visit.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert (found["manifest"]["startUrl"], found["manifest"]["scope"]) == (visit.tab.play, host.top)
    icons = [icon["url"] for icon in found["manifest"]["icons"]]
    icons.append(page.locator("link[rel=apple-touch-icon]").evaluate("link => link.href"))
    width = "async (url) => (await createImageBitmap(await (await fetch(url)).blob())).width"
    assert [page.evaluate(width, icon) for icon in icons] == [192, 512, 180]


def test_a_new_version_arrives_whole_and_leaves_another_copy_alone(visit, host, monkeypatch):
    def publish(number):
        files = page_files()
        files["app.js"] += f"window.edition = {number};".encode()
        monkeypatch.setattr(site, "page_files", lambda: files)
        site.write_site(host.folder, say=print)
        host.sent.clear()

    def caches_of(path):
        return [name for name in page.evaluate("caches.keys()") if f" {path}" in name]

    tab, page = visit.tab.open("dice").tap("Roll"), visit.tab.page
    other = SiteTab(visit.context.new_page(), host, OTHER_SUB_PATH).open()
    other.page.wait_for_selector("html[data-offline]")
    other.page.close()
    others = caches_of(OTHER_SUB_PATH)

    publish(2)
    (bundle,) = host.folder.glob("play/parts/pages-*")
    bundle.write_bytes(bundle.read_bytes()[:1000])  # as while it is being uploaded
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    assert tab.reload().page.evaluate("window.edition") is None
    bundle.unlink()

    for number, running in ((3, None), (4, 3)):
        publish(number)
        page.evaluate("async () => void (await navigator.serviceWorker.ready).update()")
        expect(page.locator(".site-news")).to_contain_text("A new version is ready")
        assert tab.tap("Roll").page.evaluate("window.edition") == running
        with page.expect_navigation():
            page.get_by_role("button", name="Reload").click()
        assert tab.settle().page.evaluate("window.edition") == number
        assert set(parts_in(host.sent)) == {"pages"}

    assert len(list(tab.exported().journal())) >= 3
    assert len(caches_of(SUB_PATH)) == 3  # Python's, this version's and the one before
    assert len(others) == 2
    assert caches_of(OTHER_SUB_PATH) == others


def test_a_download_that_is_cut_short_is_reported_and_not_kept(browser, files):
    with browser.new_context() as context:
        context.route("**/parts/package-*", lambda route: route.fulfill(body=b"\x1f\x8b\x08"))
        page = context.new_page()
        page.goto(f"{files.url}{SUB_PATH}play/")
        expect(page.get_by_role("alertdialog")).to_contain_text("did not download whole")
        assert page.evaluate("caches.keys()") == []
