import struct
import sys
import zlib
from base64 import b64encode, encodebytes
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from rpgtools import BadInput, RpgError, TooLarge
from rpgtools.campaign import Campaign
from rpgtools.games.galaxy import maps
from rpgtools.games.galaxy.maps import Door, Map, Picture, Wall
from rpgtools.games.galaxy.maps.pictures import line_up
from rpgtools.games.galaxy.maps.universal_vtt import read_universal_vtt

from .files import picture, points, universal_vtt

KINDS = ["PNG", "JPEG", "WEBP"]


def test_a_universal_vtt_file_is_read_relative_to_its_picture():
    reading = read_universal_vtt(universal_vtt(), "Bunker")
    assert reading.found == (
        Map(
            "Bunker",
            8,
            6,
            (Wall(4, 0, 4, 2), Wall(4, 3, 4, 5), Wall(4, 5, 4, 8.5), Wall(1.1, 1.1, 1.9, 1.1)),
            (Door(4, 2, 4, 3), Door(8, 2, 8, 3, open=True)),
            picture=Picture(sha256(picture()).hexdigest(), 400, 300, 50),
        ),
    )
    assert reading.picture == picture()
    assert reading.used == set(range(1, universal_vtt().count(b"\n") + 2))
    assert "lights are left out" in reading.remarks[0]


def test_a_map_is_saved_whole():
    campaign, board = Campaign(), maps.read_map(universal_vtt())
    board = replace(board, cover=((1, 2),), stations=(maps.Station((0, 0), "pilot"),))
    with campaign.action("Add a map") as action:
        action.save(board)
        action.report("Added")
    assert list(campaign.all(Map)) == [board]


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + universal_vtt().replace(b"\n", b"\r\n"),
        universal_vtt().decode().encode("utf-16"),
        universal_vtt(image=encodebytes(picture()).decode()),
        universal_vtt(image="data:image/png;base64," + b64encode(picture()).decode()),
    ],
    ids=["windows", "utf-16", "wrapped image", "data address"],
)
def test_a_file_saved_another_way_reads_the_same(saved):
    assert maps.read_map(saved) == maps.read_map(universal_vtt())


def test_only_the_size_is_needed():
    reading = read_universal_vtt(b'{"resolution": {"map_size": {"x": 7.5, "y": 3}}}')
    assert reading.map == Map("Imported map", 8, 3)
    assert reading.remarks == ("The file has no walls.", "The file has no picture.")


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "empty"),
        (b"name,x\nwall,3", "not a Universal VTT file"),
        (b'{"name": "Oru"}', "not a Universal VTT file"),
        (picture(), "is a picture"),
        (universal_vtt()[:-500], "broken at line"),
        (universal_vtt() * 2, "more than one map"),
        (universal_vtt(resolution={}), "map_size should be a point"),
        (universal_vtt(resolution={"map_size": {"x": 0, "y": 3}}), "at least one column"),
        (universal_vtt(line_of_sight=[points((1, "2"))]), "wall 1 in line_of_sight has no number"),
        (universal_vtt(line_of_sight=[points((float("nan"), 2))]), "beyond 100,000"),
        (universal_vtt(line_of_sight=7), "line_of_sight should be a list"),
        (universal_vtt(portals=[{"bounds": []}]), "door 1 should have two ends"),
        (universal_vtt(portals=[{"bounds": points((0, 0), (1, 0)), "closed": "no"}]), "true or"),
        (universal_vtt(image="not base64!"), "not in base64"),
        (universal_vtt(image=b64encode(picture()[:-40]).decode()), "picture is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused_with_the_cause(file, cause):
    with pytest.raises(BadInput, match=cause):
        maps.read_map(file)


def test_a_file_past_a_limit_is_refused():
    with pytest.raises(TooLarge, match="over 30 MB"):
        maps.read_map(b" " * 30_000_001)
    with pytest.raises(TooLarge, match="300 × 6 squares"):
        maps.read_map(universal_vtt(resolution={"map_size": {"x": 300, "y": 6}}))
    with pytest.raises(TooLarge, match="over 20,000 walls"):
        maps.read_map(universal_vtt(line_of_sight=[points((0, 0), (0, 1)) * 10_001]))


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_gives_its_size_unless_it_is_cut_short(kind):
    data = picture(kind)
    found = maps.read_picture(data)
    assert (found.width, found.height) == (400, 300)
    for length in (13, len(data) // 2, len(data) - 20):
        with pytest.raises(BadInput, match="damaged or cut short"):
            maps.read_picture(data[:length])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(KINDS), st.integers(0, 200), st.binary(min_size=1, max_size=4))
def test_garbling_a_picture_is_never_a_crash(kind, place, garbage):
    data = picture(kind, (40, 30))
    with suppress(RpgError):
        assert maps.read_picture(data[:place] + garbage + data[place + len(garbage) :]).width > 0


def test_a_photograph_taken_sideways_is_measured_as_it_is_shown():
    exif = Image.Exif()
    exif[0x0112] = 6
    found = maps.read_picture(picture("JPEG", exif=exif))
    assert (found.width, found.height) == (300, 400)


@pytest.mark.parametrize("size", [(16_001, 10), (9_000, 9_000), (100_000, 100_000)])
def test_too_many_pixels_are_refused_before_unpacking(size):
    data = picture()
    header = b"IHDR" + struct.pack(">II", *size) + data[24:29]
    with pytest.raises(TooLarge, match="64 million pixels"):
        maps.read_picture(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_other_pictures_are_refused():
    with pytest.raises(TooLarge, match="over 20 MB"):
        maps.read_picture(picture() + bytes(20_000_000))
    with pytest.raises(BadInput, match="not a PNG, JPEG or WebP"):
        maps.read_picture(picture("GIF"))


def test_lining_up_the_grid_sets_the_size():
    found = Picture("", 1000, 702, 70, left=20)
    lined_up = line_up(Map("Yard", 30, 20, cover=((13, 9), (14, 9))), found)
    assert (lined_up.width, lined_up.height, lined_up.cover) == (14, 10, ((13, 9),))
    with pytest.raises(TooLarge, match="The most is 200"):
        line_up(lined_up, replace(found, square=2))
    with pytest.raises(BadInput, match="start on the picture"):
        line_up(lined_up, replace(found, top=702))


def read_without_pillow(data):
    """As in a browser."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "PIL", None)
        return maps.read_picture(data)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("PNG", {}),
        ("JPEG", {}),
        ("JPEG", {"progressive": True}),
        ("WEBP", {}),
        ("WEBP", {"lossless": True}),
        ("WEBP", {"xmp": b"notes"}),
    ],
)
def test_a_picture_is_measured_and_checked_without_pillow(kind, options):
    data = picture(kind, **options)
    found = read_without_pillow(data)
    assert (found.width, found.height) == (400, 300)
    for length in (13, len(data) // 2, len(data) - 20):
        with pytest.raises(BadInput, match="damaged or cut short"):
            read_without_pillow(data[:length])
    for place in range(60):
        with suppress(RpgError):
            assert read_without_pillow(data[:place] + b"\xff\0" + data[place + 2 :]).width > 0


def test_turning_and_limits_hold_without_pillow():
    exif = Image.Exif()
    exif[0x0112] = 6
    found = read_without_pillow(picture("JPEG", exif=exif))
    assert (found.width, found.height) == (300, 400)
    with pytest.raises(TooLarge, match="16,001 × 1 pixels"):
        read_without_pillow(picture("PNG", (16_001, 1)))
