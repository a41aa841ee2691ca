"""The Sheet tab: the GM's own changes to a sheet."""
