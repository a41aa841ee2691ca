"""Hyperspace and space combat."""
