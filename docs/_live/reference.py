"""Tells mkdocstrings what to list."""

from typing import Any

import griffe


class ListModuleValues(griffe.Extension):
    """Lists a module's constants and type aliases even with no docstring.

    Without one they would be hidden, as a dataclass's fields are, which its signature already
    shows.
    """

    def on_attribute_instance(self, *, attr: griffe.Attribute, **_: Any) -> None:
        if attr.parent and attr.parent.is_module and not attr.docstring:
            attr.docstring = griffe.Docstring("", parent=attr)
