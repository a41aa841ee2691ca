"""A map from whichever kind of file the GM has."""

from dataclasses import replace
from pathlib import PurePath

from ....core.errors import BadInput
from .map import Map
from .pictures import grid_from_name, line_up, picture_format, read_picture
from .universal_vtt import MapReading, read_universal_vtt

_UNIVERSAL_VTT = (".dd2vtt", ".df2vtt", ".uvtt")
_BEFORE_JSON = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"  # spaces and byte order marks, in UTF-16 too


def read_map_file(data: bytes, file_name: str = "") -> MapReading:
    """The map in a picture or a Universal VTT file, named after the file.

    Raises:
        BadInput: It is neither, or is damaged.
        TooLarge: It is past a limit of `read_picture` or `read_map`.
    """
    path = PurePath(file_name)
    name = " ".join(path.stem.replace("_", " ").split()) or "Imported map"
    name = name[0].upper() + name[1:]
    if picture_format(data):
        picture = read_picture(data)
        named = grid_from_name(picture, file_name)
        reading = MapReading(line_up(Map(name, 1, 1), named), data)
        if named is picture:
            return replace(reading, remarks=("The grid is a guess. You can line it up next.",))
        return reading
    looks_like_json = data[:200].lstrip(_BEFORE_JSON).startswith(b"{")
    if data and not looks_like_json and path.suffix.lower() not in _UNIVERSAL_VTT:
        raise BadInput("That is not a PNG, JPEG or WebP picture, nor a Universal VTT file.")
    return read_universal_vtt(data, name)
