"""The patterns that a line is scanned with. Each looks only a bounded way ahead, or else consumes all that it sees."""

import re

from .details import NUMBER
from .literals import LITERAL
from .names import Name, parse_name
from .words import ALL_STATS, ASIDES, ATTRIBUTE, CODE, DICE, FIELDS, LISTS, SECTIONS, pattern

_SHORTENED = (
    r"\b(?:prog|comp|ops?|rep|cap|mk|no|st|dr|lt|mr|sgt|capt|cmdr|col|gen|adv|spec|veh|jr)\."
)
_SIGN = rf"""(?>{LITERAL}|{_SHORTENED}|\((?:(?!{CODE})[^()]){{0,60}}\)|
    \[[^\[\]]{{0,40}}\]|\.(?! )|[^,;·•|\t()\[\].])"""
ENTRY = pattern(
    rf"""(?P<name>{_SIGN}{{1,90}}?)(?<![+−/])(?P<gap>(?:[\s:=.|,;"…·–—]|-(?![\d])|(?<! )-){{0,120}}+)
    (?:[(\[](?P<held>{DICE})[)\]]|(?<![^\W_])(?<!\d\.)(?P<dice>{DICE})|(?P<tight>\+{CODE}))"""
)
DICE_FIRST = pattern(
    rf"(?P<dice>{DICE})[ \t:–—-]{{1,20}}(?P<name>(?:(?!{CODE}){_SIGN}){{1,60}}+)(?=$|[,;·•|.])"
)
HAS_DICE = pattern(r"\d ?D|[+−-] ?\d")
BETWEEN = re.compile(r"(?:[\s,;·•|/:.\"…–—>→-]|and |& )*+")
STRAY = re.compile(
    rf"(?:{_SHORTENED}|\([^()]{{0,400}}\)|\d,\d|\.(?! )|[^,;·•|\t.])*+", re.IGNORECASE
)
ASIDE = re.compile(r" {0,3}[(\[]([^()\[\]]{0,200})[)\]]")
MAXIMUM = pattern(rf"max(?:imum|\.)?:? ?({CODE})")
ENDED = re.compile(r"[ \t]*+(?:$|[,;·•|/:.\"()\[\]–—]|- |and |& )")
ALL = pattern(ALL_STATS)

_ANY_LABEL = f"(?:character )?(?:{'|'.join([*FIELDS.values(), ASIDES, SECTIONS])})"
FIELD = pattern(
    f"(?:character )??(?:{'|'.join(f'(?P<{key}>{label})' for key, label in FIELDS.items())})(?!\\w)"
)
LEAD = re.compile(r"[ \t\"]*+(?P<mark>[:=|,;–—-]|\.{2,})?[ \t\"|]*+")
AMOUNT = re.compile(rf"({NUMBER})(?: ?/ ?(\d{{1,6}}))?(?![^\W_]| ?[dD]\b|[.,]\d)")
TEXT = pattern(
    rf"""(?>{LITERAL}|{_SHORTENED}|.){{1,200}}?
    (?=\.?$|[·•|\t;]|\. \S{{1,20}}[ :]|,? {_ANY_LABEL}:|,? {ATTRIBUTE}:? {CODE})"""
)
PAIRED = pattern(
    r"(?P<labels>(?:cp|fp|dsp)s?(?: ?/ ?(?:cp|fp|dsp)s?){1,2}):? ?(?P<values>\d{1,6}(?: ?/ ?\d{1,6}){1,2})"
)
CP_LAST = pattern(rf"({NUMBER}) ?(?:cps?|character points?)(?=$|[,;.)]| [·•|])")
OTHER = pattern(
    rf"""(?:character )?(?:{ASIDES}|initiative|health)(?: ?[:=?]|[ \t|,]++(?=[\d+(]))[ \t]*+
    (?:\d[\d,/]{{0,20}}(?<=\d)(?= ++(?:{_ANY_LABEL})\b))?"""
)
NEXT_LABEL = pattern(rf"(?<= ){_ANY_LABEL}:|(?<= ){ATTRIBUTE}:? {CODE}")
SECTION = pattern(rf"(?:character )?(?:{SECTIONS})(?: \([^()]{{0,40}}\))?(?: ?:|$| [–—-] )")
LIST = pattern(
    f"(?:{'|'.join(f'(?P<{key}>{words})' for key, words in LISTS.items())})(?: ?:|$| [–—-] |(?<=except) )"
)
UNDER = pattern(rf"(?P<name>{ATTRIBUTE})(?: skills| powers)?(?: ?[:|\t,;]| [–—(-]|$)")
COLUMNS = pattern(
    r"""(?:[ |\t,;"]*+(?:attributes?|skills?|speciali[sz]ations?|dice|die code|code|name|value|rating|stat)\b){2,9}
    [ |\t,;"]*"""
)
TITLE = pattern(
    rf"""(?P<title>(?>{LITERAL}|{_SHORTENED}|\.(?! )|[^:;·•|.]){{1,80}}?)(?P<mark>[:.,;]| [–—·•|-]|[–—])?\s{{1,20}}
    (?=(?:(?:attributes|stats): )?(?P<start>{ATTRIBUTE}[:.]? \(?{CODE}|all (?:stats|attributes)))"""
)
STATS = pattern(rf"\b{ATTRIBUTE}[:.]? \(?{CODE}")
SENTENCE = re.compile(r"\. | [·•|] |\t|; ")
LOG = pattern(r"upgrade session for .* CP$|.* has had no upgrade session\.$")

_PROSE_END = pattern(
    r"""(?:^|\s)(?:is|are|was|to|of|at|by|an?|the|for|with|and|or|has|have|gets?|does|deals?|gains?|adds?|rolls?|as|
    from|than|about|takes?|grants?|gives?|only|extra|bonus|penalty|damage|dmg|stun|max|maximum|total|str|armou?r)$"""
)
PROSE_START = pattern(
    r"(?:to|when|if|in|on|for|with|while|vs|against|from|per|due|he|she|it|they|his|her|this|was|now|reduced|bonus) "
)
EFFECT = pattern(
    r"[ (\[]{0,4}(?:damage|dmg|dam\b|stun|physical|energy|armou?r(?! rep)|protection)(?! ?(?:weapons?|blasters?))"
)

ALSO_GEAR = pattern(
    "(?:blaster|grenade|lightsaber|bow|flamethrower|firearm|sensor|shield|comm|computer)"
)
NEVER_NESTED = pattern(rf"(?:initiative|move|{ATTRIBUTE})[:|\t,;]|(?:\S+ ){{6}}|[^a-z]*\d[dD]")
DAMAGE = pattern(r"\b(?:damage|dmg|str|strength|is|to|at|of|by)\b|^armou?r\W*$")
CHANGE = pattern(rf" {{0,3}}(?:-{{1,2}}>|=>|→) ?{CODE}")
LOG_LINES = ("Up one pip", "Spent", "Stipend")
OPENING = re.compile(r"[ :]{0,3}[(\[]")


def could_be_a_skill(name: Name, found: re.Match[str]) -> bool:
    """Whether an entry whose name is no usual one reads like a skill, rather than like prose, damage or a model."""
    groups = found.groupdict()
    return not (
        len(name.own.split()) > 6
        or len(name.skill.split()) > 5
        or not any(mark.isalpha() for mark in name.whole)
        or _PROSE_END.search(name.own)
        or PROSE_START.match(name.whole)
        or groups.get("tight")
        or groups.get("gap") == "-"
        or groups["name"].endswith("-")
    )


def opens_a_list(text: str, at: int) -> bool:
    """Whether a bracket that opens just before `at` holds skills or specializations, rather than a remark."""
    found = ENTRY.match(text, at)
    if not found or not ENDED.match(text, found.end()):
        return False
    name = parse_name(found["name"])
    return bool(name.usual or name.marks or (name.own and could_be_a_skill(name, found)))
