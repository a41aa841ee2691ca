"""What several galaxy workbooks draw: characters, their editor, and attacks."""
