"""The sample sheets, and short ways to say what a sheet holds."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[3] / "sheets"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


def rows(sheet):
    return [
        [item.name, item.kind, str(item.code), path[-2] if path[1:] else None]
        for path, item in sheet.walk()
    ]


def outline(sheet):
    """`Dexterity 3D [Blaster 4D [Pistol 5D], (A) Aim 1D]`"""

    def listed(items):
        return ", ".join(
            f"{'(A) ' * (item.kind == 'advanced')}{item.name} {item.code}"
            + (f" [{listed(item.children)}]" if item.children else "")
            for item in items
        )

    return listed(sheet.items)
