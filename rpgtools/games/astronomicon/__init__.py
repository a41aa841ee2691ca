"""The astronomicon rules."""
