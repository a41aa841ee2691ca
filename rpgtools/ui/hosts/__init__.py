"""What carries a page to whoever uses it: a widget for a browser, a player for a notebook."""
