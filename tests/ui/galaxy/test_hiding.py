"""The GM's controls for what the players see, and the table screen."""

from dataclasses import replace

from rpgtools.campaign import Campaign, add_samples
from rpgtools.commands import galaxy, ref, run
from rpgtools.core.board import Board, Token
from rpgtools.core.board.description import Fog
from rpgtools.core.dice import seeded
from rpgtools.games.galaxy.combat import Encounter
from rpgtools.games.galaxy.space import Trip
from rpgtools.ui.screen.camera import window_on
from tests.driver import Driver, SeatDriver
from tests.seats.fights import NEAR_ROOM, TROOPER, Cells


def screen_in(page):
    return page.css(".screen")[0].html


def test_a_fight_is_set_up_unseen_and_the_preview_is_the_table_screen():
    cells = Cells()
    gm, screen = Driver("encounter", cells.campaign), SeatDriver(cells.campaign, None)
    gm.tap("Fog").tap("Lifted by sight").tap("Close")
    gm.tap("Add NPCs").fill("Name", "Sniper").fill("To the players", "Hidden").tap("Add")
    gm.tap("Hide or reveal").tap("Trooper 3: hidden until attacking").tap("Close")
    assert len(gm.css(".gx-chip.veiled")) == 4 and gm.css(".map-fog")
    assert "Trooper 3, 80 of 80, not seen by the players" in gm.html
    foretold = screen_in(gm.tap("What players see"))
    assert "until it begins" in gm.text and "Ila" not in screen.look().text
    gm.tap("Close").tap("Begin the fight").tap("What players see")
    assert screen_in(gm) == screen_in(screen.look()) == foretold
    assert "Ila's turn" in screen.text and screen.tokens == {"Ila": (0, 0)}
    assert not screen.css("button, a, input, select, [tabindex], [data-tap]")
    gm.tap("Close").tap("End the turn")
    assert "The GM's turn" in screen.look().text


def test_fog_is_lifted_by_dragging_or_by_numbers():
    cells = Cells("hand").begin()
    gm = Driver("encounter", cells.campaign)
    gm.tap("Lift a room").draw((1.5, 1.5), (1.5, 1.5))
    gm.tap("Cover").draw((3.5, 2.5), (3.5, 0.5))
    gm.tap("Lift").draw((3.5, 0.5), (3.5, 1.5))
    assert cells.clear == NEAR_ROOM - {(3, 2)}
    gm.tap("Fog").fill("From column", 4).fill("From row", 3).tap("Lift these squares")
    assert cells.clear == NEAR_ROOM
    assert "their Tro" in gm.text


def test_the_encounter_page_opens_on_the_fight_last_played():
    cells = Cells().begin()
    other = run(cells.campaign, galaxy.StartEncounter("Newer")).one(Encounter)
    other = run(cells.campaign, galaxy.AddNpcs(ref(other), TROOPER)).one(Encounter)
    run(cells.campaign, galaxy.NextTurn(ref(other)))
    cells.do(galaxy.GiveTurn, "Ila")
    gm = Driver("encounter", cells.campaign)
    assert "Ila's turn" in gm.text
    assert "played last" in gm.fill("Fight", "Newer").tap("What players see").text


def test_vessels_start_hidden_and_are_revealed_from_the_page():
    campaign = Campaign()
    add_samples(campaign, "galaxy")
    gm, screen = Driver("space_combat", campaign), SeatDriver(campaign, None)
    gm.fill("To the players", "Hidden").tap("Start on a map")
    assert "Fighter" not in screen.look().html
    gm.tap("Reveal Fighter").tap("What players see")
    assert screen_in(gm) == screen_in(screen.look()) and "Fighter" in screen.tokens


def test_between_fights_the_screen_shows_the_trip_and_its_last_roll():
    campaign = Campaign(name="Outer Rim")
    screen = SeatDriver(campaign, None)
    assert "Outer Rim" in screen.css(".screen-title")[0].text()
    add_samples(campaign, "galaxy")
    trip = run(campaign, galaxy.SetCourse("Coruscant", "Tatooine")).one(Trip)
    entry = run(campaign, galaxy.Fly(ref(trip)), dice=seeded(3)).entry
    assert screen.look().css(".screen-stage .known-atlas") and "6 squares to go" in screen.text
    assert screen.css(".screen-roll .known-headline")[0].text() == entry.headline
    assert screen_in(Driver("players", campaign).tap("What players see")) == screen_in(screen)


def test_a_long_order_starts_from_whoever_has_the_turn():
    cells = Cells()
    cells.do(galaxy.AddNpcs, TROOPER, 20)
    cells.do(galaxy.GiveTurn, "Trooper 22")
    lines = [line.text() for line in SeatDriver(cells.campaign, None).css(".known-order li")]
    assert "Trooper 22" in lines[0] and "Ila" in lines[2] and lines[10:] == ["and 14 more"]


def middle_and_size(board):
    x, y, width, height = window_on(board)
    return [round(length) for length in (x + width / 2, y + height / 2, width - 1.6, height - 1.6)]


def test_the_screen_shows_all_that_is_known_or_else_follows_the_action():
    ila, jo = Token("Ila", "Ila", (50, 50)), Token("Jo", "Jo", (99, 2))
    board = Board("Yard", 100, 100, tokens=[ila, jo])
    assert middle_and_size(replace(board, width=30, height=20, tokens=[])) == [15, 10, 30, 20]
    assert middle_and_size(board) == [50, 52, 36, 24]
    step = replace(board, tokens=[replace(ila, square=(51, 51)), jo])
    assert window_on(step) == window_on(board)
    assert middle_and_size(replace(board, tokens=[ila, replace(jo, current=True)]))[:2] == [82, 12]
    runs = [(0, y, 100) for y in range(100) if y != 51] + [(0, 51, 40), (60, 51, 40)]
    assert middle_and_size(replace(board, tokens=[ila], fog=Fog(tuple(runs)))) == [50, 51, 20, 10]
