"""The small grammar of a copy: labels, quoted names, numbers, and lists of them."""

import json
import re

from ....core.errors import BadInput
from ....core.numbers import parse_number, plain_signs, show
from ....reading.text import clean, plain

NOTHING = "none"
LARGEST = 10**15
TOTALS = ("total", "totals", "sum", "average")

_RESERVED = {NOTHING, "na", "basic", "name", *TOTALS}
_QUOTED = r'"(?>[^"\\]|\\.)*+'
_TOKEN = re.compile(rf'(?<![\w\']){_QUOTED}"?|[();|]|(?<!\d),|,(?!\d{{3}}\b)')
_LEADING_QUOTE = re.compile(_QUOTED + '"')
_NEEDS_QUOTES = re.compile(r'[,;:=|()"/\t\n\\`×]|\*\*|__|\s[-–—]\s|^[\W_]|\s$')
_COUNT_AFTER = re.compile(r"(.*\S) +[x×] ?(\d{1,9})", re.IGNORECASE)
_COUNT_BEFORE = re.compile(r"(\d{1,9}) ?[x×]? +(\S.*)", re.IGNORECASE)
_DETAILS_START = re.compile(r"[:\t(]|\s[-–—]\s")
_LABELLED = re.compile(r'([^:=\t"(]{1,60}(?:\([^()]{1,20}\))? ?)[:=\t](.*)', re.DOTALL)
_NUMBER = r"[+-]? ?\d[\d,.]{0,30}(?: ?/ ?\d[\d,]{0,30})?"
_NUMBER_LAST = re.compile(rf"(?:[\s:=(]{{1,3}}|(?=[+-]))({_NUMBER})\)?$")
_NUMBER_FIRST = re.compile(rf"({_NUMBER}) +(?:to )?(?=\D)")
_UNIT = re.compile(r"(?<=\d) ?(?:credits?|cr|turns?|squares?|xp|points?|pts?)\.?$", re.IGNORECASE)


def key(label: str) -> str:
    """A label as it is looked up: plain, and less a unit in brackets. A quoted text is no label."""
    if '"' in label or len(label) > 80:
        return ""
    return plain(re.sub(r"\([^()]*\)\W*$", "", label))


def quoted(text: str) -> str:
    """A text as it is written, in quotation marks if it could be taken for anything else."""
    if not text:
        return NOTHING
    if clean(text) != text:
        return json.dumps(text)
    is_counted = _COUNT_AFTER.fullmatch(text) or _COUNT_BEFORE.fullmatch(text)
    if _NEEDS_QUOTES.search(text) or plain(text) in _RESERVED or is_counted:
        return json.dumps(text, ensure_ascii=False)
    return text


def is_nothing(text: str) -> bool:
    """Whether a value says that there is none."""
    return plain_signs(text[:9]).strip().casefold() in (NOTHING, "n/a", "-", "")


def unquoted(text: str) -> str:
    """What `quoted` was given."""
    text = text.strip()
    if not _LEADING_QUOTE.fullmatch(text):
        return text
    try:
        inner: str = json.loads(text, strict=False)
    except ValueError:
        return text[1:-1]
    return inner.encode(errors="replace").decode()


def split(text: str) -> list[str]:
    """A list's parts. Quotation marks, brackets and a number's own commas hold a part together."""
    parts, start, depth = [], 0, 0
    for token in _TOKEN.finditer(text):
        if token[0] == "(":
            depth += 1
        elif token[0] == ")":
            depth = max(depth - 1, 0)
        elif not depth and not token[0].startswith('"'):
            parts.append(text[start : token.start()].strip())
            start = token.end()
    parts.append(text[start:].strip())
    return [part for part in parts if not is_nothing(part)]


def labelled(text: str) -> tuple[str, str] | None:
    """The two sides of `Level: 3`."""
    found = _LABELLED.fullmatch(text)
    return (found[1].strip(), found[2].strip()) if found else None


def name_and_details(text: str) -> tuple[str, str]:
    """The two parts of `Vest (Armor +10)`, `Vest: Armor +10` or `Vest - Armor +10`."""
    in_quotes = _LEADING_QUOTE.match(text)
    found = _DETAILS_START.search(text, in_quotes.end() if in_quotes else 0)
    if not found:
        return text, ""
    details = text[found.end() :].strip()
    if found[0] == "(":
        details = details.removesuffix(")")
    return text[: found.start()].strip(), details


def name_and_count(text: str) -> tuple[str, int | None]:
    """The two parts of `Medpac x3` or `3 Medpacs`."""
    if found := _COUNT_AFTER.fullmatch(text):
        return unquoted(found[1]), int(found[2])
    if found := _COUNT_BEFORE.fullmatch(text):
        return unquoted(found[2]), int(found[1])
    return unquoted(text), None


def name_and_number(text: str) -> tuple[str, str] | None:
    """The two parts of `Luck 5`, `Luck: +5` or `+5 Luck`."""
    text = text.removesuffix(".")
    signs = plain_signs(text[:500])
    if len(text) == len(signs):
        if (found := _NUMBER_LAST.search(signs)) and found.start():
            number = found[1]
            if number.startswith("- "):  # a dash that stands apart only leads to the number
                number = number[2:]
            return text[: found.start()].strip(), number
        if found := _NUMBER_FIRST.match(signs):
            return text[found.end() :], found[1]
    return None


def whole(text: str, low: int | None = 0) -> int:
    """A whole number, perhaps with its unit. `low=None` allows negative numbers."""
    text = _UNIT.sub("", text.strip())
    if re.fullmatch(r"\W?[1-9]\d{0,2}\.\d{3}", text):
        raise BadInput(f"“{text}” needs a comma, not a point, between thousands.")
    if re.fullmatch(r"\W?\d{1,3}(?:[ '’]\d{3})+", text):
        text = re.sub("[ '’]", "", text)
    if "/" in text:
        raise BadInput(f"“{text[:40]}” is not one whole number.")
    value = parse_number(text)
    if not isinstance(value, int):
        raise BadInput(f"“{text}” is not a whole number.")
    least = -LARGEST if low is None else low
    if not least <= value <= LARGEST:
        raise BadInput(f"It must be from {show(least)} to {show(LARGEST)}.")
    return value
