"""The galaxy rules."""
