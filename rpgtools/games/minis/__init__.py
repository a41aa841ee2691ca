"""The minis rules."""
