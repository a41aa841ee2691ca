"""Sheets in and out, as text and files."""
