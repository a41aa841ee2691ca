"""A player's seat: a page for a phone, drawn from a `View` alone."""
