"""A picture's size from its file's structure alone, for a browser, where there is no Pillow.

A file that is cut short is noticed, and so is any damage to a PNG. Damage within the pixels of a
JPEG or a WebP is not.
"""

import struct
import zlib

EXIF_ORIENTATION = 0x0112
QUARTER_TURNS = (5, 6, 7, 8)

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_EXIF = 0xE1
_JPEG_SCAN = 0xDA
_JPEG_END = b"\xff\xd9"
_FOURTEEN_BITS = 0x3FFF


def _png_size(data: bytes) -> tuple[int, int]:
    if not data.startswith(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"):
        raise ValueError("It has no header.")
    at, name = 8, b""
    while name != b"IEND":
        length, name = struct.unpack_from(">I4s", data, at)
        end = at + 8 + length
        (checksum,) = struct.unpack_from(">I", data, end)
        if zlib.crc32(data[at + 4 : end]) != checksum:
            raise ValueError("A checksum is wrong.")
        at = end + 4
    width, height = struct.unpack_from(">II", data, 16)
    return width, height


def _lies_on_its_side(tiff: bytes) -> bool:
    """Whether a JPEG's Exif data says to show it turned by a quarter."""
    order = "<" if tiff.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(f"{order}I", tiff, 4)
        (count,) = struct.unpack_from(f"{order}H", tiff, start)
        for place in range(count):
            tag, _, _, value = struct.unpack_from(f"{order}HHIH", tiff, start + 2 + 12 * place)
            if tag == EXIF_ORIENTATION:
                return value in QUARTER_TURNS
    except struct.error:
        pass  # a browser shows such a picture upright
    return False


def _jpeg_size(data: bytes) -> tuple[int, int]:
    at, marker = 2, 0
    width = height = 0
    turned = False
    while marker != _JPEG_SCAN:
        at = data.index(b"\xff", at)
        marker, length = struct.unpack_from(">BH", data, at + 1)
        if marker in (0x00, 0xFF):  # padding
            at += 1
            continue
        body = data[at + 4 : at + 2 + length]
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", body, 1)
        elif marker == _JPEG_EXIF and body.startswith(b"Exif\0\0"):
            turned = _lies_on_its_side(body.removeprefix(b"Exif\0\0"))
        at += 2 + length
    if data.find(_JPEG_END, at) < 0:
        raise ValueError("It is cut short.")
    return (height, width) if turned else (width, height)


def _webp_size(data: bytes) -> tuple[int, int]:
    length, _, kind = struct.unpack_from("<I4s4s", data, 4)
    if len(data) < 8 + length:
        raise ValueError("It is cut short.")
    if kind == b"VP8X":
        across, down = struct.unpack_from("3s3s", data, 24)
        return int.from_bytes(across, "little") + 1, int.from_bytes(down, "little") + 1
    if kind == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & _FOURTEEN_BITS) + 1, (bits >> 14 & _FOURTEEN_BITS) + 1
    if kind == b"VP8 ":
        width, height = struct.unpack_from("<HH", data, 26)
        return width & _FOURTEEN_BITS, height & _FOURTEEN_BITS
    raise ValueError("It holds no picture.")


_READERS = {"PNG": _png_size, "JPEG": _jpeg_size, "WEBP": _webp_size}


def size_by_headers(data: bytes, kind: str) -> tuple[int, int]:
    """A `PNG`, `JPEG` or `WEBP` picture's width and height, as a browser shows it.

    Raises:
        ValueError: The file is damaged or cut short.
    """
    try:
        width, height = _READERS[kind](data)
    except struct.error as error:
        raise ValueError("It is cut short.") from error
    if not (width and height):
        raise ValueError("It has no size.")
    return width, height
