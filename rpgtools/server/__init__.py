"""Serves the workbooks through Voilà, with a home page and the rules website.

Start it with `rpgtools`.
"""
