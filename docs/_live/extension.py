"""A Markdown extension that replaces a line in double braces with something from the package.

    {{ d6.skill_cost }}                       what that function in this folder's d6.py returns
    {{ house d6.maximum }}                    a house rule, from its declaration
    {{ play upgrade_calculator Quick price }} a link to a workbook, and to one of its tabs
    {{ formula Price = [D(skill) / 2] }}      a formula; [top / bottom] is set as a fraction

Nothing is caught here, so an example that fails stops the build. A docstring's bare `>>>` lines are
set as code. Each example is followed by “Try it”: see trials.py.
"""

import re
from importlib import import_module

from markdown import Markdown
from markdown.extensions import Extension
from markdown.preprocessors import Preprocessor

from . import pieces
from .trials import PANELS, Panel, try_it

_LINE = re.compile(r"\{\{ (\S+) ?(.*?) \}\}")
_HEADING = re.compile(r"##+ .*?(?:\{#(.+)\})?")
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
        self._played: Panel | None = None  # by the last `play` line
        self._rule = ""  # by the last heading
        expanded = []
        for line in lines:
            if heading := _HEADING.fullmatch(line):
                self._rule = heading[1] or ""
            found = _LINE.fullmatch(line)
            expanded.append(self._expand(*found.groups()) if found else line)
        return expanded

    def _expand(self, name: str, words: str) -> str:
        if name == "play":
            workbook, _, tab = words.partition(" ")
            self._played = Panel(workbook, tab)
            return pieces.play(workbook, tab)
        module, _, function = name.rpartition(".")
        made = getattr(import_module(f"{__package__}.{module or 'pieces'}"), function)(
            *filter(None, [words])
        )
        panel = PANELS.get(self._rule, self._played)
        if panel and pieces.is_example(made):
            made = [made, try_it(panel)]
        return f"\n{self.md.htmlStash.store(str(pieces.on_site(made)))}\n"


class _LiveExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(_Doctests(md), "doctests", _BEFORE_CODE_FENCES)
        md.preprocessors.register(_Live(md), "live", _AFTER_CODE_FENCES)


def makeExtension() -> Extension:
    """The name that Python-Markdown looks for."""
    return _LiveExtension()
