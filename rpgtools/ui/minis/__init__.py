"""The minis workbooks."""
