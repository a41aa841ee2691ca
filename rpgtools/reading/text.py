"""Text as people really save it."""

import codecs
import re
import unicodedata
from pathlib import Path
from typing import Literal

from ..core.errors import BadInput, TooLarge

MOST_BYTES = 8_000_000
APOSTROPHES = "’‘ʼ´"
QUOTATION_MARKS = "“”„"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m"
    r"|[\x00-\x08\x0e-\x1f\x7f\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\ud800-\udfff]"
)
_KEYBOARD = b"\t\n" + bytes(range(32, 127))
_UNUSUAL = re.compile("[^\xa1-\u017f\u2010-\u2027]")  # most text has nothing to clean
_LINE_END = re.compile(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]")
_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u3000]")
_APOSTROPHE = re.compile(f"[{APOSTROPHES}]")
_QUOTATION_MARK = re.compile(f"[{QUOTATION_MARKS}]")
# Unicode normalization is quadratic in a run of accents, so it is done a stretch at a time.
_STRETCH = 200
_ACCENTED = re.compile(rf"[\x00-\x7f]?[^\x00-\x7f]{{1,{_STRETCH}}}")
_ASCII_MARKS = bytes(code for code in range(128) if not chr(code).isalnum())


def _refuse_large(size: int, limit: int) -> None:
    if size > limit:
        raise TooLarge(f"That is over {limit // 1_000_000} MB, the most that can be read.")


def read_file(path: Path, limit: int = MOST_BYTES) -> bytes:
    """A file's bytes, or a message that says why not."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    _refuse_large(len(data), limit)
    return data


def _decoded(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-")):
        raise BadInput(
            "That is a spreadsheet, document or archive, not text. "
            "Save it as CSV or plain text, or paste it."
        )
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "")
    if not encoding and data[:200].count(0) > len(data[:200]) // 3:
        encoding = "utf-16-be" if data[:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        return data.decode(encoding or "cp1252", errors="replace")


def unicode_text(data: bytes | str, limit: int = MOST_BYTES) -> str:
    """Text from UTF-8, UTF-16 or Windows-1252, otherwise unchanged."""
    _refuse_large(len(data.encode(errors="replace") if isinstance(data, str) else data), limit)
    text = (data if isinstance(data, str) else _decoded(data)).rstrip("\0\x1a").lstrip("\ufeff")
    if "\0" in text and re.search(r"[\x01-\x08]", text):  # a NUL alone is only padding
        raise BadInput("That is not a text file.")
    return text


def _normalized(form: Literal["NFC", "NFKD"], text: str) -> str:
    if text.isascii() or len(text) <= _STRETCH:
        return unicodedata.normalize(form, text)
    return _ACCENTED.sub(lambda run: unicodedata.normalize(form, run[0]), text)


def beyond_ascii(text: str) -> str:
    """Text without the keyboard's own characters, which leaves far less to search for rare ones."""
    rest = text.encode(errors="surrogatepass").translate(None, _KEYBOARD)
    return rest.decode(errors="surrogatepass")


def clean(text: str) -> str:
    """Text with plain spaces and line ends, composed accents, and no invisible or colour codes."""
    if not _UNUSUAL.search(beyond_ascii(text)):
        return text
    text = _SPACE.sub(" ", _LINE_END.sub("\n", _INVISIBLE.sub("", text)))
    return "\n".join([_normalized("NFC", line) for line in text.split("\n")])


def decode(data: bytes | str) -> str:
    """A user's text, with plain spaces and line ends and no invisible marks."""
    return clean(unicode_text(data))


def folded(name: str) -> str:
    """A name as it is compared with another: in any case, and with ’ the same as '."""
    if not name.isascii():
        name = _QUOTATION_MARK.sub('"', _APOSTROPHE.sub("'", name))
    return name.casefold()


def plain(name: str) -> str:
    """A name without case, accents, spaces or punctuation, for matching."""
    if name.isascii():  # the same, several times as quickly
        return name.lower().encode().translate(None, _ASCII_MARKS).decode()
    return "".join(filter(str.isalnum, _normalized("NFKD", name).casefold()))
