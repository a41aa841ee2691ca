"""JSON as people really paste it."""

import json
import re
from typing import Any

from ..core.errors import BadInput

_BETWEEN_VALUES = re.compile(r"(?>[\s,]|```\w*|//[^\n]*)*+")
_TRAILING_COMMA = re.compile(r'("(?>[^"\\]|\\.)*+(?:"|\\?\Z))|,(?=\s*+[}\]])', re.DOTALL)


def read_json(text: str) -> list[Any]:
    """The JSON values in a text: one, or one to a line.

    Code fences, comments between the values and trailing commas are passed over.
    """
    text = _TRAILING_COMMA.sub(lambda found: found[1] or " ", text)
    decoder, values, at = json.JSONDecoder(strict=False), [], 0
    try:
        while (between := _BETWEEN_VALUES.match(text, at)) and between.end() < len(text):
            value, at = decoder.raw_decode(text, between.end())
            values.append(value)
    except json.JSONDecodeError as error:
        raise BadInput(
            f"This JSON is broken at line {error.lineno}, column {error.colno}: {error.msg}."
        ) from error
    except (RecursionError, ValueError) as error:
        raise BadInput(
            "This JSON is nested too deeply, or holds a number too long to read."
        ) from error
    return values
