"""A recap's plain text as HTML, for the journal and the home page alike."""

import re
from itertools import groupby

from markupsafe import Markup

from ...core.markup import tag

_BULLET = re.compile(r"\s*[•*-] +")


def _block(text: str) -> Markup:
    """Lines with a bullet are a list, and a single line above a list is its heading."""
    runs = [
        (listed, list(lines))
        for listed, lines in groupby(text.splitlines(), lambda line: bool(_BULLET.match(line)))
    ]
    parts = []
    for place, (listed, lines) in enumerate(runs, start=1):
        if listed:
            parts.append(tag("ul", (tag("li", _BULLET.sub("", line, count=1)) for line in lines)))
        elif len(lines) == 1 and place < len(runs):
            parts.append(tag("h3", lines))
        else:
            parts.append(tag("p", "\n".join(lines)))
    return tag("div", parts)


def recap_html(text: str) -> Markup:
    """A recap, whose blocks have blank lines between them."""
    return tag("div.recap", (_block(block) for block in re.split(r"\n\s*\n", text.strip())))
