"""The dashboards."""

from .widget import dashboard

__all__ = ["dashboard"]
