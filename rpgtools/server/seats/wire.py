"""A seat's messages as they cross the websocket. Nothing that a phone sends is taken on trust.

A message is JSON. Where it has a file or a picture it is binary: the JSON, a line break, and the
bytes. `static/seat.js` is the other end.
"""

from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints, TypeAdapter, ValidationError
from pydantic_core import to_json

from ...ui.hosts.frames import Frame
from .closings import MALFORMED, Closed

_Short = Annotated[str, StringConstraints(max_length=200)]
_Key = Annotated[str, StringConstraints(max_length=2_000)]
_Place = Annotated[int, Field(ge=-100_000, le=100_000)]
_Point = Annotated[float, Field(ge=-100_000, le=100_000)]


class Event(BaseModel, strict=True, frozen=True):
    """What was typed, and perhaps a tap.

    Attributes:
        too_large: The page left out what was typed, as the server would not have read it.
    """

    view: _Short
    number: Annotated[int, Field(ge=1, le=2**53)]
    values: dict[_Key, str | None]
    tap: _Key = ""
    stamp: _Short = ""
    gesture: Annotated[tuple[_Key | _Place | _Point, ...], Field(max_length=8)] = ()
    file: _Key = ""
    too_large: bool = False


class Wanted(BaseModel, strict=True, frozen=True):
    """A request for large content, such as a piece of a map's picture."""

    content: _Short


_MESSAGE: TypeAdapter[Event | Wanted] = TypeAdapter(Event | Wanted)


def unpack(message: str | bytes) -> tuple[Event | Wanted, bytes | None]:
    """What a phone sent, and the file that came with it.

    Raises:
        Closed: It is nothing that a seat's page sends.
    """
    file = None
    if isinstance(message, bytes):
        message, _, file = message.partition(b"\n")
    try:
        sent = _MESSAGE.validate_json(message)
    except ValidationError as error:
        raise Closed(MALFORMED) from error
    if isinstance(sent, Event):
        unnamed_file = file is not None and not sent.values.get(sent.file)
        if unnamed_file or (sent.tap and not sent.stamp):
            raise Closed(MALFORMED)
    return sent, file


def pack(frame: Frame) -> str | bytes:
    """A frame, ready to send."""
    text = to_json(frame.message)
    return b"\n".join([text, *frame.buffers]) if frame.buffers else text.decode()
