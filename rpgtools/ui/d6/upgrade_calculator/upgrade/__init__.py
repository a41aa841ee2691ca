"""The Upgrade tab: everything that a character can raise or learn."""
