"""Small pictures and Universal VTT files, made as they are needed."""

import json
from base64 import b64encode
from io import BytesIO

from PIL import Image


def picture(kind="PNG", size=(400, 300), **options):
    file = BytesIO()
    Image.linear_gradient("L").resize(size).convert("RGB").save(file, kind, **options)
    return file.getvalue()


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def universal_vtt(**changes):
    """Two rooms of 4 × 6 squares with a shut door between, a pillar, and an open window."""
    file = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 2, "y": -1},
            "map_size": {"x": 8, "y": 6},
            "pixels_per_grid": 50,
        },
        "line_of_sight": [points((6, -1), (6, 1), (6, 1)), points((6, 2), (6, 4), (6, 7.5))],
        "objects_line_of_sight": [points((3.1, 0.1), (3.9, 0.1))],
        "portals": [
            {"bounds": points((6, 1), (6, 2)), "closed": True},
            {"bounds": points((10, 1), (10, 2)), "closed": False},
        ],
        "lights": [{"position": {"x": 3, "y": 3}, "range": 5}],
        "image": b64encode(picture()).decode(),
    }
    return json.dumps(file | changes, indent=1).encode()
