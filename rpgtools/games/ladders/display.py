"""How the game's values look in a notebook."""

from dataclasses import replace

from ...core.markup import Content, grid, tag
from ...core.shown import display
from .pool import Pool


@display.register(Pool)
def _pool(pool: Pool) -> Content:
    rows = [(event.by, event.what) for event in pool.trail]
    return [tag("h3", str(replace(pool, trail=()))), grid(["Who", "What"], rows) if rows else None]
