"""The d6 workbooks."""
