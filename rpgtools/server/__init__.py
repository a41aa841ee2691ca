"""Serves the workbooks through Voilà, with a home page and the rules website.

Start it with `rpgtools`.
"""

import sys

# Jupyter's schema checker imports this if it can. That takes seconds, to compile a grammar for a
# kind of address that nothing here checks. None in `sys.modules` makes the import fail at once.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
