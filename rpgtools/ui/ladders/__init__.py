"""The ladders workbooks."""
