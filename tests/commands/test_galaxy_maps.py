import pytest

from rpgtools import BadInput, TooLarge
from rpgtools.campaign import Campaign, Stale, export_campaign, import_campaign
from rpgtools.commands import Delete, Undo, galaxy, ref, run
from rpgtools.games.galaxy.maps import Door, Map, Station, Wall
from tests.games.galaxy.maps.files import picture, universal_vtt


@pytest.fixture
def campaign():
    return Campaign()


def test_a_deck_plan_from_a_blank_grid(campaign):
    deck = run(campaign, galaxy.CreateMap(" Deck ", 8, 4)).one(Map)
    for kind, *arguments in [
        (galaxy.DrawRoom, (0, 0), (4, 4)),
        (galaxy.DrawWall, (4, 2), (8, 2)),
        (galaxy.DrawDoor, (4, 0), (4, 1)),
        (galaxy.SetDoor, 0, True),
        (galaxy.PlaceCover, (1, 1), (2, 1)),
        (galaxy.PlaceStation, (5, 0), "gunner"),
        (galaxy.EraseFromMap, (0, 0), (0, 4)),
        (galaxy.ResizeMap, 9, 4),
    ]:
        deck = run(campaign, kind(ref(deck), *arguments)).one(Map)
    walls = (Wall(0, 0, 4, 0), Wall(4, 1, 4, 4), Wall(0, 4, 4, 4), Wall(4, 2, 8, 2))
    doors, stations = (Door(4, 0, 4, 1, open=True),), (Station((5, 0), "gunner"),)
    assert deck == Map("Deck", 9, 4, walls, doors, ((1, 1), (2, 1)), stations)


def test_drawing_on_a_map_that_has_changed_is_refused(campaign):
    seen = run(campaign, galaxy.CreateMap("Yard", 8, 4)).one(Map)
    run(campaign, galaxy.DrawWall(ref(seen), (0, 0), (1, 0)))
    with pytest.raises(Stale):
        run(campaign, galaxy.DrawWall(ref(seen), (0, 1), (1, 1)))


def test_a_picture_is_kept_once_out_of_the_journal_and_goes_with_an_export(campaign):
    data = picture("PNG", compress_level=0)
    before = len(export_campaign(campaign))
    made = run(campaign, galaxy.ImportMap("Cantina", data, "cantina_8x6.png")).one(Map)
    assert (made.width, made.height, made.picture.square) == (8, 6, 50)
    copy = run(campaign, galaxy.CopyMap(ref(made), "Cantina by night")).one(Map)
    lined_up = run(campaign, galaxy.LineUpGrid(ref(copy), 40, left=-20)).one(Map)
    assert (lined_up.width, lined_up.height) == (11, 8)
    run(campaign, Delete(ref(made)))
    run(campaign, Undo())

    exported = export_campaign(campaign)
    assert len(exported) - before < 1.5 * len(data)
    carried = import_campaign(exported)
    assert [carried.picture(one.picture.hash) for one in carried.all(Map)] == [data, data]


def test_a_universal_vtt_file_brings_its_walls_and_picture(campaign):
    outcome = run(campaign, galaxy.ImportMap("Bunker", universal_vtt()))
    assert outcome.entry.summary == "Added the map Bunker, 8 × 6 squares, with 4 walls and 2 doors"
    assert campaign.picture(outcome.one(Map).picture.hash) == picture()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (galaxy.CreateMap("yard", 5, 5), "already one called"),
        (galaxy.CreateMap("Plain", 5, 500), "The most is 200"),
        (galaxy.ImportMap("Plain", picture("GIF"), "plain.gif"), "not a PNG, JPEG or WebP"),
        (galaxy.ImportMap("Plain", b"%PDF-1.4 {", "plain.pdf"), "not a PNG, JPEG or WebP"),
        (galaxy.ImportMap("Plain", b"", "plain.png"), "empty"),
        (galaxy.ImportMap("Plain", picture("JPEG")[:900], "plain.jpg"), "damaged"),
        (galaxy.ImportMap("Plain", universal_vtt()[:900], "plain.dd2vtt"), "broken at line"),
    ],
)
def test_a_refusal_names_its_cause_and_saves_nothing(campaign, command, cause):
    run(campaign, galaxy.CreateMap("Yard", 8, 4))
    with pytest.raises((BadInput, TooLarge), match=cause):
        run(campaign, command)
    assert [one.name for one in campaign.all(Map)] == ["Yard"]
