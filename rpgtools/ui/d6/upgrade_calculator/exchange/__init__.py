"""The Import and Export tabs."""
