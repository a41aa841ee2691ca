"""The static site, built and played in a real browser. These need the runtime."""
