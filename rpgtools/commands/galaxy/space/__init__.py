"""Commands for hyperspace and space combat."""
