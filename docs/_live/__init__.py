"""What the website works out from the package as it is built.

Nothing in this folder is published.
"""
