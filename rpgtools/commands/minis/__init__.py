"""What a GM can do in Star Wars Miniatures."""
