"""A map from whichever kind of file the GM has."""

from dataclasses import replace
from pathlib import PurePath

from ....core.errors import BadInput
from .map import Map
from .pictures import grid_from_name, line_up, picture_format, read_picture
from .universal_vtt import MapReading, read_universal_vtt

_UNIVERSAL_VTT = (".dd2vtt", ".df2vtt", ".uvtt")


def read_map_file(data: bytes, file_name: str = "") -> MapReading:
    """The map in a picture or a Universal VTT file, named after the file.

    Raises:
        BadInput: It is neither, or is damaged.
        TooLarge: It is past a limit of `read_picture` or `read_map`.
    """
    path = PurePath(file_name)
    name = " ".join(path.stem.replace("_", " ").split()) or "Imported map"
    if picture_format(data):
        picture = read_picture(data)
        named = grid_from_name(picture, file_name)
        reading = MapReading(line_up(Map(name, 1, 1), named), data)
        if named is picture:
            return replace(reading, remarks=("The grid is a guess. You can line it up next.",))
        return reading
    if data and b"{" not in data[:16] and path.suffix.lower() not in _UNIVERSAL_VTT:
        raise BadInput("That is not a PNG, JPEG or WebP picture, nor a Universal VTT file.")
    return read_universal_vtt(data, name)
