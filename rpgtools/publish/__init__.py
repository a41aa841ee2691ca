"""`rpgtools site`: the rules website and the workbooks, as a folder for any static host."""
