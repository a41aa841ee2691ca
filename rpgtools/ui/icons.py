"""Line icons on a 24-unit square. They take the colour and size of the text around them."""

from functools import cache

from markupsafe import Markup

from ..core.markup import tag


def _circle(x: float, y: float, radius: float) -> str:
    half = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{half} {2 * radius} 0{half} {-2 * radius} 0"


_PATHS = {
    "book": "M12 6C10 4.5 7 4 3 4.5v14C7 18 10 18.5 12 20c2-1.5 5-2 9-1.5v-14C17 4 14 4.5 12 6v14",
    "export": "M12 3v12M7 10l5 5 5-5M4 16v5h16v-5",
    "home": "M3 11l9-8 9 8M5 9.5V21h5v-6h4v6h5V9.5",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "note": "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
    "redo": "M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H13",
    "search": _circle(10.5, 10.5, 6.5) + "M15.5 15.5L21 21",
    "sliders": "M3 7h10m4 0h4M3 17h4m4 0h10" + _circle(15, 7, 2) + _circle(9, 17, 2),
    "theme": "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
    "undo": "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
    # One for each workbook, by its name.
    "contests": "M4 7l9-3 4 13-9 3zM16 6l5 1.5-3 10",
    "damage": "M20 4L9 15M20 4h-3L7.5 13.5M20 4v3l-9.5 9.5M5.5 12.5l6 6M8 16l-4 4",
    "dice": "M12 2l9 5v10l-9 5-9-5V7zM12 7l5.5 9h-11zM12 2v5M3 17l3.5-1M21 17l-3.5-1",
    "encounter": _circle(12, 12, 7) + "M12 2v5m0 10v5M2 12h5m10 0h5M12 12h.01",
    "hyperspace": "M12 8V2m0 14v6M8 12H2m14 0h6M8 8L5 5m11 3l3-3M8 16l-3 3m11-3l3 3M12 12h.01",
    "journal": "M6 3h13v18H6a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM8 3v18M12 8h4m-4 4h4",
    "karma_tracker": _circle(12, 12, 9) + "M12 3a4.5 4.5 0 0 1 0 9 4.5 4.5 0 0 0 0 9",
    "ladders": "M7 2v20M17 2v20M7 6h10M7 12h10M7 18h10",
    "party": _circle(9, 8, 3.5) + "M2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 7M22 20q0-4-3-5",
    "players": "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM11 18h2",
    "space_combat": "M12 2l3 10 6 7-6-1-3 3-3-3-6 1 6-7zM12 11v4",
    "squad_builder": "M12 2l8 3v7c0 5-3.5 8-8 10-4.5-2-8-5-8-10V5zM8.5 13L12 10l3.5 3",
    "upgrade_calculator": "M5 12l7-7 7 7M5 19l7-7 7 7",
    "upgrade_points": "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z",
}


@cache
def icon(name: str) -> Markup:
    """An icon that a screen reader passes over. A GM's own workbook gets the pencil."""
    path = tag("path", d=_PATHS.get(name, _PATHS["note"]))
    return tag("svg.glyph", path, viewBox="0 0 24 24", aria_hidden="true")
