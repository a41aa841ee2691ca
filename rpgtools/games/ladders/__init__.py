"""The ladders rules."""
