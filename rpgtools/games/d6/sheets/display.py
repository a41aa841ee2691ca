"""How a reading looks in a notebook."""

from ....core.markup import Content, html, tag
from ....core.shown import display
from .found import Reading


@display.register(Reading)
def _reading(reading: Reading) -> Content:
    parts: list[Content] = []
    for found in reading.characters:
        parts.append(display(found.sheet))
        for question in found.questions:
            parts.append(tag("p", question.text, " ", tag("b", question.answer)))
        if found.unread:
            parts.append(tag("p", "Not read: ", html(" · ").join(found.unread)))
    return [*parts, *map(display, reading.species)]
