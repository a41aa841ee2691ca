"""Who gets in, and what becomes of kernels. All on loopback."""

import http.client
import re
import time

import psutil

from rpgtools.campaign.backups import backups
from rpgtools.server.kernels import WARM
from rpgtools.ui.catalog import WORKBOOKS

from .harness import watches_processes

KERNEL = "00000000-0000-0000-0000-000000000000"
ROUTES = [
    "/",
    "/docs/",
    "/search",
    "/static/icon.svg",
    "/voila/render/journal.ipynb",
    "/voila/static/voila.js",
    "/voila/files/journal.ipynb",
    f"/alive/{KERNEL}",
    f"/api/kernels/{KERNEL}",
    f"/api/kernels/{KERNEL}/channels",
    "/nowhere",
]


def ask(server, path, method="GET", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request(
        method, path, headers={name.replace("_", "-"): value for name, value in headers.items()}
    )
    response = connection.getresponse()
    response.text = response.read().decode(errors="replace")
    connection.close()
    return response


def kernels(server):
    return [
        child
        for child in psutil.Process(server.process.pid).children()
        if child.status() != psutil.STATUS_ZOMBIE
    ]


def eventually(condition):
    for _ in range(240):
        if condition():
            return True
        time.sleep(0.25)
    return False


def test_without_share_only_loopback_and_our_own_pages_are_served(launch):
    server = launch()
    listening = [
        c.laddr.ip
        for c in psutil.Process(server.process.pid).net_connections()
        if c.status == "LISTEN"
    ]
    assert listening == ["127.0.0.1"]
    assert len(backups(server.campaign)) == 1
    assert ask(server, "/", Host=f"localhost:{server.port}").status == 200
    for route in ROUTES:
        assert ask(server, route, Host="elsewhere.example").status == 403
        assert ask(server, route, Origin="http://elsewhere.example").status == 403
        assert ask(server, route, Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="image").status == 403
    for route in (
        "/voila/files/journal.ipynb",
        "/voila/tree",
        "/voila/render/other.ipynb",
        "/api/kernels",
    ):
        assert ask(server, route).status == 404
    for route in (
        f"/api/kernels/{KERNEL}",
        f"/api/kernels/{KERNEL}/channels",
        "/voila/labextensions/none.js",
    ):
        assert ask(server, route).status == 404  # and with no traceback, which `launch` checks


def test_sharing_needs_the_token_on_every_route(launch, new_tab):
    server = launch("--share", "--host", "127.0.0.1")
    assert "█" in server.banner
    for route in ROUTES:
        for refusal in (
            ask(server, route),
            ask(server, route + "?token=guess"),
            ask(server, route, "POST"),
            ask(server, route, Cookie=f"rpgtools-{server.port}=guess"),
        ):
            assert refusal.status == 403
            assert "My campaign" not in refusal.text
    cookie = (
        ask(server, server.entrance.removeprefix(server.url))
        .getheader("Set-Cookie")
        .partition(";")[0]
    )
    assert ask(server, "/", Cookie=cookie).status == 200
    packed = ask(server, "/", Cookie=cookie, Accept_Encoding="gzip")
    assert packed.getheader("Content-Encoding") == "gzip"
    assert ask(server, "/", Cookie=cookie, Host="elsewhere.example").status == 403
    assert ask(server, "/", Cookie=cookie, Origin="http://elsewhere.example").status == 403

    phone = new_tab(server, 390)
    phone.page.goto(server.entrance)
    assert phone.page.url == server.url + "/"
    assert phone.page.get_by_alt_text("QR code").is_visible()
    assert "Rolled" in phone.open("dice").tap("Roll").result
    server.restart()
    phone.page.get_by_text("Scan its new QR code").wait_for()


@watches_processes
def test_no_kernel_outlives_its_tab_or_the_server(launch, new_tab, monkeypatch):
    monkeypatch.delenv("RPGTOOLS_WARM_KERNELS")
    server = launch(forked=False)
    closed, vanished = [new_tab(server).open("dice") for _ in range(2)]
    assert eventually(lambda: len(kernels(server)) == WARM + 2)
    closed.page.close(run_before_unload=True)
    vanished.page.close(run_before_unload=False)
    assert eventually(lambda: len(kernels(server)) == WARM)
    warm = kernels(server)
    server.stop()
    assert not psutil.wait_procs(warm, timeout=20)[1]


def test_the_home_page_leads_to_every_workbook_and_the_rules(launch, new_tab):
    tab = new_tab(launch("--demo", forked=False))
    tab.page.goto(tab.server.url)
    links = tab.page.locator("main a").evaluate_all("links => links.map(link => link.pathname)")
    assert set(links) == {"/docs/", *(workbook.url() for workbook in WORKBOOKS.values())}
    tab.page.locator("main").get_by_role("link", name=re.compile("^Dice")).click()
    assert "Exact odds" in tab.settle().text
    assert "From Python" not in tab.page.content()  # the notebook's lesson
    assert 'id="d6-skill-cost"' in ask(tab.server, "/docs/rules/d6/").text
    assert "Tatooine" in tab.open("hyperspace").text
