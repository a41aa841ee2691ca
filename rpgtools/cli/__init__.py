"""The `rpgtools` command."""

import io
import os
import sys
from collections.abc import Sequence

from ..core.errors import RpgError
from .parser import build_parser

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and give its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words[:1] in (["roll"], ["odds"]):  # so that -1d4 is dice, not a flag
        words = [
            f" {word}" if word[:1] == "-" and word[1:2] in tuple("0123456789dD(") else word
            for word in words
        ]
    options = build_parser().parse_args(words)
    try:
        options.run(options)
        sys.stdout.flush()
    except RpgError as error:
        print(f"rpgtools: {error}", file=sys.stderr)
        return 1
    except OSError as error:  # the output cannot be written
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            print(f"rpgtools: {error.strerror}.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
