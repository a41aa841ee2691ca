"""The Wishes tab: what a player wants, in order, and one button that runs it."""
