"""Forecasts, and the best way to spend CP."""
