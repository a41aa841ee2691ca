"""The galaxy workbooks, a folder each. What several of them use is in `shared`."""
