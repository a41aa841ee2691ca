"""The home page, which is the campaign's front page. It needs no kernel."""

from .handler import Home

__all__ = ["Home"]
