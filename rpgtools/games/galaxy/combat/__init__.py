"""Attacks, defence, movement and whole fights."""
