"""What a GM can do in Astronomicon."""
