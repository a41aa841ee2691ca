"""The d6 rules."""
