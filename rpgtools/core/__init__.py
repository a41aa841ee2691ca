"""Dice, exact odds, working and house rules: what the five games share.

`rpgtools` exports the public part.
"""
