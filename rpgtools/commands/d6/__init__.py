"""What a GM can do in Star Wars D6."""

from . import characters as characters
