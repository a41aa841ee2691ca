"""Serves the seats and the table screen. They have no kernel: one thread draws them all."""
