"""Fog as SVG."""

from functools import lru_cache

from markupsafe import Markup

from ..markup import tag
from .description import Fog, Run

_FOG = "#141827"


def _filled(runs: tuple[Run, ...], opacity: float) -> Markup:
    outline = "".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in runs)
    return tag("path", d=outline, fill=_FOG, opacity=opacity, shape_rendering="crispEdges")


@lru_cache(maxsize=4)
def draw_fog(fog: Fog) -> Markup:
    """The layer that lies over the floor and the picture, and under everything else."""
    if fog.tint:
        return tag("g.map-fog", _filled(fog.unknown, 0.5), _filled(fog.unwatched, 0.18))
    return tag("g.map-fog.solid", _filled(fog.unknown, 1), _filled(fog.unwatched, 0.42))
