"""Only the revealed part of a map's picture leaves the server."""

import random
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from rpgtools.campaign import Campaign
from rpgtools.commands import galaxy
from rpgtools.games.galaxy.maps.pictures import read_picture
from rpgtools.seats.known import pictures, tiles
from rpgtools.seats.known.viewing import view_of

from .fights import CELLS, Cells

SIZE, SQUARE, LEFT, TOP = (1101, 431), 130.7, 21.5, 13  # the grid is on no whole pixel
LIFTED = (1, 0), (3, 1)
SHOWN = (153, 13, 544, 274)  # the pixels that are wholly on those squares
GREEN, MAGENTA = (0, 200, 0), (255, 0, 255)


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def green_on(secret):
    secret.paste(GREEN, SHOWN)
    return secret


def pictured(data, fog="hand"):
    campaign = Campaign()
    with campaign.action() as action:
        action.store_picture(data)
    picture = replace(read_picture(data), square=SQUARE, left=LEFT, top=TOP)
    cells = Cells(fog, replace(CELLS, picture=picture), campaign).begin()
    if fog == "hand":
        cells.do(galaxy.LiftFog, LIFTED)
    return cells


def sent(cells):
    view = view_of(cells.campaign, None)
    return [view.picture(tile.hash) for tile in view.fight.board.tiles]


def colour_at(cells, x, y):
    """What a player sees at a point of the map."""
    for place, data in zip(cells.known.board.tiles, sent(cells), strict=True):
        across, down = (x - place.x) / place.width, (y - place.y) / place.height
        if 0 <= across < 1 and 0 <= down < 1:
            image = Image.open(BytesIO(data))
            return image.getpixel((int(across * image.width), int(down * image.height)))
    return None


@pytest.fixture(params=[1, 2, 4])
def reduced(request, monkeypatch):
    """Each of the sizes that a picture is kept at."""
    monkeypatch.setattr(tiles, "MOST_KEPT_PIXELS", 500_000 // request.param**2)
    monkeypatch.setattr(pictures, "_store", pictures._Store())


def test_what_is_under_fog_has_no_bearing_on_any_byte(reduced):
    noise = Image.frombytes("RGB", SIZE, random.Random(1).randbytes(SIZE[0] * SIZE[1] * 3))
    secrets = [noise, Image.new("RGB", SIZE, MAGENTA)]
    first, second = (pictured(saved(green_on(one), compress_level=0)) for one in secrets)
    assert sent(first) == sent(second) != []
    assert colour_at(first, 3.7, 1.7) == pytest.approx(GREEN, abs=12)


@pytest.mark.parametrize(("kind", "turn"), [("JPEG", 1), ("JPEG", 6), ("WEBP", 1)])
def test_no_pixel_or_note_of_a_lossy_picture_gets_through(reduced, kind, turn):
    image, notes = green_on(Image.new("RGB", SIZE, MAGENTA)), Image.Exif()
    notes.update({0x0112: turn, 0x010E: "The vault is in the east"})
    if turn == 6:
        image = image.transpose(Image.Transpose.ROTATE_90)
    cells = pictured(saved(image, kind, exif=notes, comment="The vault", quality=95))
    for data in sent(cells):
        red, green, _ = Image.open(BytesIO(data)).split()
        assert not any(r > g + 80 for r, g in zip(red.tobytes(), green.tobytes(), strict=True))
        assert b"vault" not in data and b"Exif" not in data
    assert colour_at(cells, 1.3, 0.3) == pytest.approx(GREEN, abs=12)


@pytest.mark.parametrize(
    ("image", "colour"),
    [
        (Image.new("RGBA", SIZE, (*MAGENTA, 0)), (246, 244, 238)),
        (Image.new("RGB", SIZE, GREEN).convert("P", palette=Image.Palette.ADAPTIVE), GREEN),
        (Image.new("I;16", SIZE, 32768), (128, 128, 128)),
    ],
)
def test_with_no_fog_any_kind_of_png_shows_as_a_browser_shows_it(image, colour):
    assert colour_at(pictured(saved(image), "off"), 7.5, 2.5) == pytest.approx(colour, abs=3)


def test_a_view_gives_only_the_tiles_that_it_names_and_a_change_renames_few():
    cells = pictured(saved(Image.new("RGB", SIZE, GREEN)))
    cells.do(galaxy.LiftFog)
    whole = [tile.hash for tile in cells.known.board.tiles]
    assert all(sent(cells)) and len(whole) == 3
    cells.do(galaxy.CoverWithFog, ((0, 0), (0, 0)))
    view, original = view_of(cells.campaign, None), cells.map.picture.hash
    assert [tile.hash in whole for tile in view.fight.board.tiles] == [False, True, True]
    assert view.picture(whole[0]) is None and view.picture(original) is None
    assert original not in repr(view)


def test_the_tiles_that_are_kept_stay_within_their_bound(monkeypatch):
    monkeypatch.setattr(pictures, "MOST_CODED_BYTES", 12_000)
    cells = pictured(saved(Image.new("RGB", SIZE, GREEN)))
    for column in range(8):
        cells.do(galaxy.LiftFog, ((column, 2), (column, 2)))
        assert all(sent(cells))
    assert 0 < sum(map(len, pictures._store._coded.values())) <= 12_000
