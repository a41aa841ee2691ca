"""A fight played by a GM, two seats and the table screen, with the GM's secrets planted in it."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from rpgtools.campaign import Campaign, Seat, add_samples
from rpgtools.commands import (
    AddNote,
    OfferSeat,
    Rename,
    RollDice,
    SetTableRules,
    TakeSeatAway,
    galaxy,
    ref,
    run,
)
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.combat import Encounter, quick_npc
from rpgtools.seats.addresses import path_to

from .audit import audit
from .harness import Tab

SECRET = "Zqxv"

# A phone's parts that a test cannot otherwise reach.
WATCH = """
window.WebSocket = class extends WebSocket {
  constructor(...options) { super(...options); window.socket = this; }
};
window.buzzes = 0;
navigator.vibrate = () => (window.buzzes += 1);
"""


def prepare(campaign):
    """The sample fight at Ilsa's turn, under fog. Robin plays Dax, who is next, and Sam has Oru."""
    add_samples(campaign, "galaxy")
    for player, name in (("Robin", "Dax Morrow"), ("Sam", "Oru Kesh")):
        with campaign.action() as action:
            sheet = action.save(replace(campaign.named(Character, name), notes=f"{SECRET} debt"))
        run(campaign, OfferSeat((ref(sheet),), player))
    fight = ref(campaign.all(Encounter)[0], latest=True)
    for command in (
        Rename(fight, f"{SECRET} trap"),
        AddNote(f"{SECRET} is the traitor"),
        galaxy.NoteCombatant(fight, "Dock guard 1", f"{SECRET} has the key"),
        galaxy.AddNpcs(fight, quick_npc(f"{SECRET} sniper", {}), secrecy="hidden"),
        galaxy.PlaceCombatant(fight, f"{SECRET} sniper", (7, 8)),
        galaxy.AddNpcs(fight, quick_npc(f"{SECRET} clerk", {})),
        galaxy.PlaceCombatant(fight, f"{SECRET} clerk", (1, 1)),  # behind the office's door
        galaxy.SetFog(fight, "sight"),
        galaxy.NextTurn(fight),
    ):
        run(campaign, command)


class Device(Tab):
    """A browser of its own, which keeps every byte that it receives."""

    def __init__(self, browser, server, address, width):
        super().__init__(browser.new_page(viewport={"width": width, "height": 844}), server)
        self.address, self._frames, self._responses = address, [], []
        self.page.add_init_script(WATCH)
        self.page.on("response", lambda response: self._responses.append(response))
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._keep))
        self.page.on("console", self._note_violation)
        self.page.goto(server.url + address)
        self.settle()

    def _keep(self, frame):
        self._frames.append(frame if isinstance(frame, bytes) else frame.encode())

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.problems.append(message.text)

    def received(self):
        headers = [str(one.all_headers()).encode() for one in self._responses]
        return b"\n".join([*self._frames, *headers, *(one.body() for one in self._responses)])


@pytest.fixture
def campaign(tmp_path):
    with Campaign(tmp_path / "campaign.sqlite") as opened:
        prepare(opened)
        yield opened


@pytest.fixture
def devices(browser, campaign, launch):
    """Robin's phone, Sam's, and the table screen, on a server that is sharing on loopback."""
    server = launch("--share", "--host", "127.0.0.1")
    opened = [
        Device(browser, server, path_to(campaign, seat), 390 if seat else 1280)
        for seat in (*campaign.all(Seat), None)
    ]
    yield opened
    for device in opened:
        device.page.context.close()
    assert not [problem for device in opened for problem in device.problems]


def test_a_gm_two_seats_and_the_table_screen_play_a_fight(campaign, devices, new_tab):
    robin, sam, screen = devices
    server = robin.server
    gm = new_tab(server)
    gm.page.goto(server.entrance)
    assert f"{SECRET} sniper" in gm.open("encounter").tokens
    assert not screen.page.locator("button, input, select, a").count()

    robin.tab("Rolls")
    gm.tap("End the turn")
    expect(robin.page).to_have_title("▶ Your turn · Robin")
    assert (robin.page.evaluate("buzzes"), sam.page.evaluate("buzzes")) == (1, 0)
    robin.tap("To the fight").fill("Real dice", True).tap("Roll the move", dice="3 4")
    assert audit(robin.page) == []
    robin.tap_square(6, 7).fill("Real dice", False)
    for page in (gm, sam, screen):
        token = page.page.locator('.map-token[data-name="Dax Morrow"][data-at^="6 7"]')
        expect(token).to_be_attached()
    assert [(one.actor, one.dice) for one in campaign.journal(limit=2)] == [
        ("Robin", ""),
        ("Robin", "typed"),
    ]

    # The phone sleeps between a tap and its answer.
    robin.button("Roll the attack").evaluate("button => { button.click(); socket.close(); }")
    for page in (gm, robin, sam, screen):
        page.shows("Dax Morrow attacks")
    assert len(campaign.journal("Dax Morrow attacks")) == 1
    expect(robin.button("Roll the attack")).to_be_disabled()

    robin.settle().tap("End the turn")
    expect(sam.page).to_have_title("▶ Your turn · Sam")
    run(campaign, SetTableRules(approval="wait"))
    sam.tap("Roll the move").shows("Waiting for the GM")
    gm.page.get_by_role("button", name="Approve").click()
    expect(sam.page.locator(".map-lit")).to_be_attached()

    run(campaign, RollDice(f"1d20 for {SECRET}"), secret=True)
    run(campaign, TakeSeatAway(ref(campaign.named(Seat, "Sam"))))
    expect(sam.page.locator("body")).to_contain_text("no longer opens a seat")
    assert not sam.page.locator(".map-token").count()

    gm.page.close()
    server.stop()
    expect(robin.page.get_by_role("alertdialog")).to_contain_text("connection is lost")
    run(campaign, AddNote("The alarm sounds", shared=True))
    server.start()
    robin.shows("The alarm sounds")

    for device in devices:
        received = device.received().lower()
        assert b"dock guard 1" in received and SECRET.lower().encode() not in received
        others = [one.address.rpartition("/")[2] for one in devices if one is not device]
        assert not [token for token in others if token.encode() in received]
