"""What a GM can do in the galaxy game."""
