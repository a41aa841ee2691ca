"""The astronomicon workbooks."""
