"""Rolls as a chat's dice bot prints them, among names, modifiers and totals.

A message is cut into dice (`4D`), lists of numbers, modifiers and totals. It is read only if the
lists match the dice one for one, face for face.
"""

import re
from dataclasses import dataclass

from ..core.errors import BadInput

HOW_TO_TYPE = "Type only the faces, with spaces or commas between: 6 3 2."

_NUMBER = r"\d{1,7}(?!\w|\.\d)"
_LONE_NUMBER = rf"{_NUMBER}(?! ?[,+ ] ?\d)"
_DICE = r"(?P<count>\d{1,5})?d(?P<sides>\d{1,7}|%)?(?<!\bd)"
_OPTIONS = r"(?: ?k[hl]?\d{0,5}|(?:[dp][hl]|r[or]?|m[ia]|[ew])[<>]?\d{0,5}){0,4}"
_TOKEN = re.compile(
    "|".join(
        [
            r"(?P<clock>\d{1,2}:\d\d(?::\d\d)?(?:[ap]m)?\b|\d{1,4}/\d\d?/\d{1,4})",
            r"(?P<mention><@[!&]?\d{1,25}>)",
            rf"(?P<target>(?:\b(?:vs\.?|against|dc|ac|tn|difficulty)|#):? ?{_LONE_NUMBER})",
            rf"(?P<dice>(?P<added>[-−+] ?)?{_DICE}{_OPTIONS}(?!\w))",
            rf"(?P<total>(?:=|→|->|\b(?:total|result|sum)\b) ?:?\s?[-−]?{_LONE_NUMBER}"
            rf"|{_NUMBER} ?(?:⟵|←|<-))",
            r"(?P<modifier>[-−+*/×÷]\s?(?:[(\[][-−+*/×÷\d ]{1,99}[)\]]|\d[\d.]*+(?!d))"
            r"|[(\[] ?[-−+] ?\d{1,7} ?[)\]]"
            r"|(?:\+ ?|[-−])@?[^\W\d_]\w*+"  # +STR
            rf"|(?<=\d) ?(?:[<>]=?|[≤≥]) ?{_LONE_NUMBER})",  # >15 makes the total count successes
            rf"(?P<bracket>[(\[{{]\s*+{_NUMBER}(?>[\s,;+]++{_NUMBER})*+\s*+[)\]}}])",
            rf"(?P<bare>{_NUMBER}(?>[ ,;+]++{_NUMBER})*+)",
            r"(?P<name>[^\W\d_]\w*+(?>[-#']\w++)*+)",
            r"(?P<unclear>\d[\w.]*+)",
        ]
    ),
    re.IGNORECASE,
)
_COPIED_DICE = re.compile(r": (\d{1,5})d(\d{1,7}) \[([\d, ]++)\] ?$", re.MULTILINE)
_DICE_WITH_FACES = re.compile(r"d\d++ ?[(\[]", re.IGNORECASE)


@dataclass(frozen=True)
class Throw:
    """Like dice that were rolled together. `sides` is 0 where the message does not name them."""

    sides: int
    faces: list[int]


def _numbers(text: str) -> list[int]:
    return [int(number[:9]) for number in re.findall(r"\d+", text)]


def _ask(question: str) -> BadInput:
    return BadInput(f"{question} {HOW_TO_TYPE}")


def _face_or_total(number: int, added: str) -> BadInput:
    return _ask(f"Is {number} what the die showed, or the total with {added[:20]}?")


def _quoted(token: re.Match[str]) -> str:
    return f"“{token[0].strip()[:40]}”"


def _is_list(token: re.Match[str]) -> bool:
    return token.lastgroup in ("bracket", "bare")


def _die(dice: re.Match[str]) -> tuple[int, int]:
    """How many dice a token names, and their sides."""
    sides = 100 if dice["sides"] == "%" else int(dice["sides"] or 6)
    return int(dice["count"] or 1), sides


def read_throws(text: str) -> list[Throw]:
    """The dice in a message, in order. Raises `BadInput` with a question if they are unclear."""
    if copied := _copied_throws(text):
        return copied
    chatter = ("clock", "mention", "name", "target")
    tokens = [token for token in _TOKEN.finditer(text) if token.lastgroup not in chatter]
    for token in tokens:
        if token.lastgroup == "unclear":
            raise BadInput(f"{_quoted(token)} is not a die's face. {HOW_TO_TYPE}")
    named = any(token.lastgroup == "dice" for token in tokens)
    throws = _named_throws(tokens) if named else _unnamed_throws(tokens)
    lists = [token for token in tokens if _is_list(token)]
    if len(lists) == 1 and [len(throw.faces) for throw in throws] == [1]:
        _check_lone_number(lists[0], tokens)
    return throws


def _check_lone_number(listed: re.Match[str], tokens: list[re.Match[str]]) -> None:
    """Ask about a single die's number if the rest of the message suggests that it is no face."""
    at = tokens.index(listed)
    numbers = _numbers(listed[0])
    follows_dice = at > 0 and tokens[at - 1].lastgroup == "dice"
    if len(numbers) > 1 or (follows_dice and listed.lastgroup == "bracket"):
        return
    modifiers = [token for token in tokens if token.lastgroup == "modifier"]
    totals = [_numbers(token[0]) for token in tokens if token.lastgroup == "total"]
    has_other_total = any(total != numbers for total in totals)
    if not modifiers and totals and numbers not in totals:
        raise _ask(f"Did the die show {numbers[0]} or {totals[0][0]}?")
    if modifiers and modifiers[-1].start() < listed.start() and not has_other_total:
        raise _face_or_total(numbers[0], modifiers[-1][0])


def _copied_throws(text: str) -> list[Throw]:
    """The dice lines of "Copy for chat". The steps below them hold totals, not faces."""
    lines = list(_COPIED_DICE.finditer(text))
    if not lines or _DICE_WITH_FACES.search(text, 0, lines[0].start()):
        return []
    throws = [Throw(int(line[2]), _numbers(line[3])) for line in lines]
    if any(len(throw.faces) != int(line[1]) for throw, line in zip(throws, lines, strict=True)):
        return []
    return throws


def _unnamed_throws(tokens: list[re.Match[str]]) -> list[Throw]:
    """Faces in brackets, with no word of what dice they are."""
    parts = [token for token in tokens if token.lastgroup != "total"]
    if parts and all(re.fullmatch(r"(\+ ?)?[(\[]\d+[)\]]", part[0]) for part in parts):
        return [Throw(0, _numbers(part[0])) for part in parts]
    lists = [part for part in parts if _is_list(part)]
    if not lists:
        raise _ask("What did the dice show?")
    for part in parts:
        added_bracket = part.lastgroup == "modifier" and re.match(r".\s?[(\[]", part[0])
        beside_others = part.lastgroup == "bare" and (len(lists) > 1 or "+" in part[0])
        if added_bracket or beside_others:
            raise _ask(f"Is {_quoted(part)} part of what the dice showed?")
    return [Throw(0, _numbers(part[0])) for part in lists]


def _named_throws(tokens: list[re.Match[str]]) -> list[Throw]:
    dice = [token for token in tokens if token.lastgroup == "dice"]
    lists = [token for token in tokens if _is_list(token)]
    if not lists:
        if [token.lastgroup for token in tokens] == ["dice", "total"] and _die(dice[0])[0] == 1:
            return [Throw(_die(dice[0])[1], _numbers(tokens[1][0]))]
        raise _ask(f"What did each die of {_quoted(dice[0])} show?")
    dice = _without_request(dice, len(lists))
    if len(lists) < len(dice):
        raise _ask(f"Which numbers are the faces of {_quoted(dice[0])}, and which of the others?")
    if len(lists) > len(dice):
        raise _ask(f"Are the faces {_quoted(lists[0])} or {_quoted(lists[-1])}?")
    place = {token.start(): number for number, token in enumerate(tokens)}
    throws = []
    for named, listed in zip(dice, lists, strict=True):
        start, end = place[named.start()], place[listed.start()]
        if end < start and _die(named)[0] == 1:
            # Before its die, one number may be a total, a modifier or part of a name.
            follows_total = end > 0 and tokens[end - 1].lastgroup == "total"
            if not (follows_total and listed.lastgroup == "bracket"):
                raise _ask(f"Is {_quoted(listed)} what the die of {_quoted(named)} showed?")
        throws.append(_throw(named, listed, tokens[start + 1 : end], tokens[end + 1 : end + 2]))
    return throws


def _without_request(dice: list[re.Match[str]], lists: int) -> list[re.Match[str]]:
    """The dice once, where a bot repeats what it was asked before it gives the result."""
    asked, rolled = dice[:lists], dice[lists:]
    if list(map(_die, asked)) == list(map(_die, rolled)) and not rolled[0]["added"]:
        return rolled
    return dice


def _throw(
    dice: re.Match[str],
    listed: re.Match[str],
    between: list[re.Match[str]],
    after: list[re.Match[str]],
) -> Throw:
    """One list as the faces of its dice, given the tokens between the two and the one after."""
    count, sides = _die(dice)
    faces = _numbers(listed[0])
    modifiers = [token for token in between if token.lastgroup == "modifier"]
    if modifiers and not any(token.lastgroup == "modifier" for token in after):
        # The formula's modifier is not added after this list, so it may be inside it.
        added = "".join("".join(token[0].split()) for token in modifiers)
        if "".join(listed[0].split()).rstrip(")]}").endswith(added):
            faces = faces[: -len(modifiers)]
        elif count == 1 and len(faces) == 1:
            totals = [_numbers(token[0]) for token in after if token.lastgroup == "total"]
            if not totals or totals == [faces]:
                raise _face_or_total(faces[0], added)
    if len(faces) != count:
        raise _ask(
            f"What did each die of {_quoted(dice)} show? "
            f"{_quoted(listed)} is not one number for each."
        )
    return Throw(sides, faces)
