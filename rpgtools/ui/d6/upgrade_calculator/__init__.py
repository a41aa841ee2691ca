"""The upgrade calculator: what a pip costs, its odds, and the sheets that it is bought for."""

from .page import draw

__all__ = ["draw"]
