"""Every route of the application, against each kind of token."""

import re
from queue import Queue
from types import SimpleNamespace

import pytest

from rpgtools.campaign import Campaign, Seat
from rpgtools.commands import OfferSeat, RenewSeat, TakeSeatAway, ref, run
from rpgtools.seats.addresses import path_to
from rpgtools.server.seats.limits import MOST_BODY

from .served import GM_TOKEN, address

KERNEL = "00000000-0000-0000-0000-000000000000"
FOR_THE_GM = [
    "/",
    "/search",
    "/docs",
    "/static/connection.js",
    "/voila/render/journal.ipynb",
    "/voila/render/own/mine.ipynb",
    "/voila/static/voila.js",
    "/voila/labextensions/anywidget/package.json",
    "/voila/api/themes/light/index.css",
    f"/alive/{KERNEL}",
    f"/api/kernels/{KERNEL}",
    f"/api/kernels/{KERNEL}/channels",
]
FOR_SEATS_TOO = ["/docs/rules/d6/", "/static/fonts/inter.woff2", "/static/icon.svg"]
BY_TOKEN = ["/seat/{}", "/seat/{}/standing", "/seat/{}/socket"]
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec_WebSocket_Version": "13",
    "Sec_WebSocket_Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}
OPEN = ["seat", "other seat", "table screen"]
OF_THE_CAMPAIGN = re.compile("Outer Rim|Robin|Tace|Brumm")


def routes(router):
    for rule in router.rules:
        if hasattr(rule.target, "rules"):
            yield from routes(rule.target)
        else:
            yield rule


def route_of(app, path):
    request = SimpleNamespace(path=path, host_name="127.0.0.1")
    matching = (one for one in routes(app.default_router) if one.matcher.match(request) is not None)
    return next(matching)


@pytest.fixture
def tokens(in_play):
    def token(path):
        return path.rpartition("/")[2]

    found = {"none": "", "GM": GM_TOKEN, "table screen": token(path_to(in_play, None))}
    for kind, change in (("taken away", TakeSeatAway), ("renewed", RenewSeat)):
        seat = run(in_play, OfferSeat(name=kind)).one(Seat)
        found[kind] = token(path_to(in_play, seat))
        run(in_play, change(ref(seat)))
    found["seat"], found["other seat"] = (token(address(in_play, one)) for one in ("Robin", "Sam"))
    found["wrong"] = found["seat"][:10] + found["other seat"][10:]
    found["another campaign's"] = token(path_to(Campaign(), None))
    return found


def test_no_route_is_left_out_of_these_tests(server):
    tried = [route_of(server.app, path) for path in (*FOR_THE_GM, *FOR_SEATS_TOO, *BY_TOKEN)]
    missed = [one for one in routes(server.app.default_router) if one not in tried]
    assert [one.matcher.regex.pattern for one in missed] == []


def test_only_the_gms_token_opens_a_route_and_a_seats_only_the_website(server, tokens):
    handlers = Queue()
    server.app.settings["log_function"] = lambda handler: handlers.put(type(handler))
    server.ask(f"/seat/{tokens['seat']}")
    handlers.get(timeout=30)

    def answered_by(path, token, method, **headers):
        """The token is offered in every place where one is looked for."""
        cookies = f"{server.access.cookie}={token}; {server.access.seat_cookie}={token}"
        query = "" if token == GM_TOKEN else f"?token={token}"
        response = server.ask(path + query, method, Cookie=cookies, **headers)
        return handlers.get(timeout=30), response

    for path in FOR_THE_GM + FOR_SEATS_TOO:
        own = route_of(server.app, path).target
        # PATCH reaches a route's handler, and starts no kernel.
        assert answered_by(path, GM_TOKEN, "PATCH")[0] is own, path
        for kind in tokens.keys() - {"GM"}:
            for method, headers in (("GET", {}), ("GET", UPGRADE), ("POST", {})):
                handler, response = answered_by(path, tokens[kind], method, **headers)
                if kind in OPEN and path in FOR_SEATS_TOO and method == "GET":
                    assert handler is own, (path, kind)
                    assert not response.getheader("X-Served-By")
                else:
                    assert handler is not own and response.status == 403, (path, kind, method)
                    assert not OF_THE_CAMPAIGN.search(response.text)
                    assert not response.getheader("Set-Cookie")


def test_a_seats_routes_go_by_the_token_in_the_address_alone(server, tokens):
    others = f"{server.access.cookie}={GM_TOKEN}; {server.access.seat_cookie}={tokens['seat']}"
    for kind, token in tokens.items():
        for route in BY_TOKEN:
            is_socket = route.endswith("socket")
            response = server.ask(
                route.format(token), Cookie=others, **(UPGRADE if is_socket else {})
            )
            if kind in OPEN:
                assert response.status == (101 if is_socket else 200), (route, kind)
            else:
                assert response.status == (409 if kind == "another campaign's" else 403), kind
                assert not response.getheader("Set-Cookie")
            assert not OF_THE_CAMPAIGN.search(response.text)
            assert response.getheader("Cache-Control") == "no-store"
            assert response.getheader("Referrer-Policy") == "no-referrer"
            assert server.ask(route.format(token), "POST").status == 405 or kind not in OPEN


def test_each_token_opens_its_own_seat_and_no_other(server, tokens):
    pages = {kind: server.phone(f"/seat/{tokens[kind]}").frame["html"] for kind in OPEN}
    assert "Tace Morrow" in pages["seat"] and "Old Brumm" not in pages["seat"]
    assert "Old Brumm" in pages["other seat"] and "Tace Morrow" not in pages["other seat"]
    assert "data-tap" not in pages["table screen"]
    assert not [token for token in tokens.values() if token and token in "".join(pages.values())]


def test_a_seats_routes_answer_no_other_site(server, tokens):
    for route in BY_TOKEN:
        path = route.format(tokens["seat"])
        assert server.ask(path, Origin="http://elsewhere.example", **UPGRADE).status == 403
        assert server.ask(path, Host="elsewhere.example").status == 403


def test_no_path_leads_from_a_seats_routes_to_the_gms(server, tokens):
    seat = f"/seat/{tokens['seat']}"
    cookie = server.ask(seat).getheader("Set-Cookie")
    assert "HttpOnly" in cookie
    for path in (f"{seat}/../../", "/seat/../search", "/docs/../search", "/docs/../pyproject.toml"):
        response = server.ask(path, Cookie=cookie.partition(";")[0])
        assert response.status in (403, 404), path


def test_a_seats_page_may_run_only_its_own_script(server, in_play):
    policy = server.ask(address(in_play, "Robin")).getheader("Content-Security-Policy")
    assert re.search(r"script-src 'sha256-[^ ;]+';", policy)
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy


def test_a_long_request_is_refused_before_it_is_read_unless_it_is_the_gms(server, in_play):
    for path in ("/", address(in_play, "Robin")):  # the body never comes
        assert server.ask(path, "POST", Content_Length=str(MOST_BODY + 1)).status == 400
    cookie = f"{server.access.cookie}={GM_TOKEN}"
    assert server.ask("/search", "POST", b"x" * (MOST_BODY + 1), Cookie=cookie).status == 405
