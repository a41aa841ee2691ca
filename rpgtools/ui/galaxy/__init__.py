"""The galaxy workbooks."""
