"""The table screen, for a TV or a second window. It is drawn from a `View` alone."""
