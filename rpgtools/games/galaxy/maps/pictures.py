"""A map's picture: checking the file, and lining the grid up on it."""

import re
import warnings
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from math import ceil
from typing import TYPE_CHECKING

from ....core.errors import BadInput, TooLarge
from .drawing import resize
from .map import MOST_SQUARES, Map, Picture
from .picture_headers import EXIF_ORIENTATION, QUARTER_TURNS, size_by_headers

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PICTURE_BYTES = 20_000_000
MOST_PIXELS = 64_000_000
MOST_PIXELS_A_SIDE = 16_000
USUAL_SQUARES = 30  # along a picture's longer side, until the GM lines the grid up

_SIGNATURES = {b"\x89PNG": "PNG", b"\xff\xd8\xff": "JPEG", b"RIFF": "WEBP"}
_SLIVER = 0.1  # of a square: less than this at a picture's edge does not get a column or row
_SMALLEST_GUESS = 10  # pixels to a square
_PIXEL_LIMIT = (
    f"The most is {MOST_PIXELS // 1_000_000} million pixels, and {MOST_PIXELS_A_SIDE:,} each way."
)


def picture_format(data: bytes) -> str:
    """`PNG`, `JPEG` or `WEBP` by how a file starts, or nothing."""
    for signature, name in _SIGNATURES.items():
        if data.startswith(signature) and (name != "WEBP" or data[8:12] == b"WEBP"):
            return name
    return ""


def _check_size(width: int, height: int) -> None:
    if width * height > MOST_PIXELS or max(width, height) > MOST_PIXELS_A_SIDE:
        raise TooLarge(f"That picture is {width:,} × {height:,} pixels. {_PIXEL_LIMIT}")


def _size_when_whole(image: "Image", kind: str) -> tuple[int, int]:
    """A picture's size as a browser shows it. Pillow raises if the file is damaged."""
    width, height = image.size
    _check_size(width, height)
    if kind == "PNG":
        image.verify()  # its checksums, which takes far less time than unpacking it
        return width, height
    image.draft(None, (1, 1))  # a JPEG is then unpacked at an eighth of its size
    image.load()
    if kind == "JPEG" and image.getexif().get(EXIF_ORIENTATION) in QUARTER_TURNS:
        return height, width
    return width, height


def _size(data: bytes, kind: str) -> tuple[int, int]:
    try:
        from PIL import Image  # slow to import, and most evenings need no picture read
    except ImportError:  # the static site has none
        width, height = size_by_headers(data, kind)
        _check_size(width, height)
        return width, height
    try:
        with warnings.catch_warnings(action="ignore"):
            return _size_when_whole(Image.open(BytesIO(data), formats=[kind]), kind)
    except Image.DecompressionBombError as error:
        raise TooLarge(f"That picture has too many pixels. {_PIXEL_LIMIT}") from error


def read_picture(data: bytes) -> Picture:
    """A PNG, JPEG or WebP file's size and hash, with a first guess at its grid.

    Raises:
        BadInput: It is not one of those, or is damaged.
        TooLarge: It is over 20 MB, 64 million pixels, or 16,000 pixels either way.
    """
    if len(data) > MOST_PICTURE_BYTES:
        raise TooLarge(
            f"That picture is over {MOST_PICTURE_BYTES // 1_000_000} MB, the most that a map can "
            "have. Save it smaller, or as a JPEG or WebP."
        )
    kind = picture_format(data)
    if not kind:
        raise BadInput("That is not a PNG, JPEG or WebP picture.")
    try:
        width, height = _size(data, kind)
    except (OSError, SyntaxError, ValueError, EOFError, IndexError) as error:
        raise BadInput(
            "That picture is damaged or cut short. Export or download it again."
        ) from error
    return Picture(sha256(data).hexdigest(), width, height, max(width, height) / USUAL_SQUARES)


def line_up(map: Map, picture: Picture) -> Map:
    """A map with this picture under it, and as many columns and rows as cover the picture.

    Raises:
        BadInput: The squares have no size, or the grid starts outside the picture.
        TooLarge: That makes too many squares.
    """
    if not picture.square >= 0.01:
        raise BadInput("A square must be wider than that.")
    if not (abs(picture.left) < picture.width and abs(picture.top) < picture.height):
        raise BadInput("The grid must start on the picture.")
    columns = ceil((picture.width - picture.left) / picture.square - _SLIVER)
    rows = ceil((picture.height - picture.top) / picture.square - _SLIVER)
    return resize(replace(map, picture=picture), max(columns, 1), max(rows, 1))


def grid_from_name(picture: Picture, file_name: str) -> Picture:
    """A picture with the grid that its file's name gives, as map makers write it, if that fits.

    >>> grid_from_name(Picture("", 2100, 1400, 70), "Cantina [21x14].jpg").square
    100.0
    """
    for columns, rows in re.findall(r"(?<!\d)(\d{1,3}) ?[x×] ?(\d{1,3})(?!\d)", file_name.lower()):
        if 0 < int(columns) <= MOST_SQUARES:
            square = picture.width / int(columns)
            if square >= _SMALLEST_GUESS and abs(picture.height / square - int(rows)) < _SLIVER:
                return replace(picture, square=square)
    return picture


def grid_from_box(
    picture: Picture, corner: tuple[float, float], opposite: tuple[float, float], squares: int
) -> Picture:
    """A picture with the grid that a box drawn round `squares` × `squares` of its own gives.

    The box's corners are in squares of the present grid.

    >>> grid_from_box(Picture("", 900, 600, 30), (1, 2), (6, 7), 3)
    Picture(hash='', width=900, height=600, square=50.0, left=-20.0, top=-40.0)
    """
    across, down = abs(opposite[0] - corner[0]), abs(opposite[1] - corner[1])
    if not (across and down) or squares < 1:
        raise BadInput("Drag from one corner of the picture's squares to the opposite corner.")
    square = (across + down) / 2 * picture.square / squares

    def start(offset: float, drawn: float) -> float:
        """Where the grid begins, so that it covers the picture from its edge."""
        first_line = (offset + drawn * picture.square) % square
        return first_line if first_line <= _SLIVER * square else first_line - square

    left = start(picture.left, min(corner[0], opposite[0]))
    top = start(picture.top, min(corner[1], opposite[1]))
    return replace(picture, square=round(square, 3), left=round(left, 1), top=round(top, 1))
