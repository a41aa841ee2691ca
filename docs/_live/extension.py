"""A Markdown extension that replaces a line in double braces with something from the package.

    {{ d6.skill_cost }}                       what that function in this folder's d6.py returns
    {{ house d6.maximum }}                    a house rule, from its declaration
    {{ play upgrade_calculator Quick price }} a link to a workbook, and to one of its tabs
    {{ formula Price = [D(skill) / 2] }}      a formula; [top / bottom] is set as a fraction

Nothing is caught here, so an example that fails stops the build. A docstring's bare `>>>` lines are
set as code.
"""

import re
from importlib import import_module

from markdown import Markdown
from markdown.extensions import Extension
from markdown.preprocessors import Preprocessor

from . import pieces

_LINE = re.compile(r"\{\{ (\S+) ?(.*?) \}\}")
_FENCE_OR_DOCTEST = re.compile(r"^ *```.*?^ *```|(^>>> .*?)(?=\n\n|\Z)", re.MULTILINE | re.DOTALL)
_BEFORE_CODE_FENCES, _AFTER_CODE_FENCES = 26, 24


class _Doctests(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines)
        return _FENCE_OR_DOCTEST.sub(
            lambda m: f"```pycon\n{m[1]}\n```" if m[1] else m[0], text
        ).split("\n")


class _Live(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return [
            self._expand(*found.groups()) if (found := _LINE.fullmatch(line)) else line
            for line in lines
        ]

    def _expand(self, name: str, words: str) -> str:
        if name == "play":
            return pieces.play(*words.split(" ", 1))
        module, _, function = name.rpartition(".")
        made = getattr(import_module(f"{__package__}.{module or 'pieces'}"), function)(
            *filter(None, [words])
        )
        return f"\n{self.md.htmlStash.store(str(pieces.on_site(made)))}\n"


class _LiveExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(_Doctests(md), "doctests", _BEFORE_CODE_FENCES)
        md.preprocessors.register(_Live(md), "live", _AFTER_CODE_FENCES)


def makeExtension() -> Extension:
    """The name that Python-Markdown looks for."""
    return _LiveExtension()
