"""Every pattern means the same on every supported Python.

Before 3.11.5, a possessive repeat of a group, `(?:ab)*+`, can stop in the middle of the group.
Before 3.12.8, one that holds a capture can crash. `(?>ab)*+` is right on all of them.
"""

import importlib
import pkgutil
import re
from re import _parser

import pytest

import rpgtools

ONE_CHARACTER = {_parser.LITERAL, _parser.NOT_LITERAL, _parser.IN, _parser.ANY}


def steps(parsed):
    """Each operation of a parsed pattern, at any depth, with its argument."""
    if isinstance(parsed, _parser.SubPattern):
        for operation, argument in parsed:
            yield operation, argument
            yield from steps(argument)
    elif isinstance(parsed, (tuple, list)):
        for part in parsed:
            yield from steps(part)


def is_safe_to_repeat(body):
    captures = any(step is _parser.SUBPATTERN and group[0] for step, group in steps(body))
    return len(body) == 1 and body[0][0] in {*ONE_CHARACTER, _parser.ATOMIC_GROUP} and not captures


def is_portable(pattern):
    return all(
        is_safe_to_repeat(repeat[2])
        for step, repeat in steps(_parser.parse(pattern.pattern, pattern.flags))
        if step is _parser.POSSESSIVE_REPEAT
    )


@pytest.mark.parametrize("source", ["(?:ab)*+", "x|(?=(?:a|bc){2,}+)", "(a)?+", "(?>(a)|b)++"])
def test_a_pattern_that_an_older_python_misreads_is_seen(source):
    assert not is_portable(re.compile(source))


def test_no_pattern_repeats_a_plain_group_possessively():
    patterns = {
        f"{module.name}.{name}": value
        for module in pkgutil.walk_packages(rpgtools.__path__, "rpgtools.")
        if not module.name.endswith("__main__")
        for name, value in vars(importlib.import_module(module.name)).items()
        if isinstance(value, re.Pattern)
    }
    assert len(patterns) > 200
    assert [name for name, pattern in patterns.items() if not is_portable(pattern)] == []
