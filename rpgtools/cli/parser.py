"""The commands and their flags.

A command's module is imported only when it runs, so `roll` answers at once.
"""

import argparse
from importlib import import_module
from pathlib import Path

from ..core.running import DEFAULT_PORT


def _path(text: str) -> Path:
    return Path(text).expanduser().absolute()


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print("rpgtools", import_module("importlib.metadata").version("rpgtools"))
        parser.exit()


def build_parser() -> argparse.ArgumentParser:
    """The parser. What it returns has `run`, to call with itself."""
    parser = argparse.ArgumentParser(
        prog="rpgtools",
        description="The game master's workbook. With no command, it opens the dashboards.",
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def runs(
        command: argparse.ArgumentParser, module: str, function: str
    ) -> argparse.ArgumentParser:
        command.set_defaults(
            run=lambda options: getattr(import_module(f"{__package__}.{module}"), function)(options)
        )
        return command

    def add(name: str, module: str, purpose: str) -> argparse.ArgumentParser:
        return runs(
            commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False),
            module,
            f"run_{name}",
        )

    runs(parser, "campaigns", "run_server")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version")
    parser.add_argument(
        "--campaign", type=_path, metavar="FILE", help="the campaign's file, created if need be"
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="default %(default)s; 0 takes any free port",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--demo", action="store_true", help="add a sample party to each game that has no one"
    )
    parser.add_argument(
        "--workbooks", type=_path, metavar="FOLDER", help="also serve the notebooks in this folder"
    )
    parser.add_argument(
        "--share", action="store_true", help="serve the local network, behind a token"
    )
    parser.add_argument(
        "--host",
        default="",
        metavar="ADDRESS",
        help="with --share: listen on this one of the machine's addresses",
    )

    roll = add("roll", "dice", "roll an expression")
    odds = add("odds", "dice", "give an expression's exact odds")
    for command in (roll, odds):
        command.add_argument("expression", nargs="+", metavar="EXPR", help="such as 4D+2")
    roll.add_argument("--dice", metavar="FACES", help="faces from real dice, such as 6,3,2")
    quote = add("quote", "quote", "price every upgrade on the D6 sheets in a file")
    quote.add_argument(
        "file", type=_path, metavar="FILE", help="text, Markdown, BBCode, CSV or a Foundry actor"
    )
    for command in (roll, odds, quote):
        command.add_argument("--json", action="store_true", help="print JSON")

    export = add("export", "campaigns", "write a campaign as JSON")
    export.add_argument(
        "file",
        type=_path,
        nargs="?",
        metavar="FILE",
        help="where to write; by default, standard output",
    )
    export.add_argument("--replace", action="store_true", help="overwrite FILE if it exists")
    import_ = add("import", "campaigns", "make a campaign from an export")
    import_.add_argument("file", type=_path, metavar="FILE", help="the export")
    import_.add_argument(
        "--replace", action="store_true", help="overwrite the campaign, keeping a copy of it"
    )
    restore = add("restore", "campaigns", "bring back a campaign's backup")
    restore.add_argument(
        "file", type=_path, nargs="?", metavar="BACKUP", help="by default, the newest that differs"
    )
    restore.add_argument(
        "--list", action="store_true", help="only list the backups and the replaced files"
    )
    restore.add_argument("--yes", action="store_true", help="do not ask first, on a terminal")
    seat = add("seat", "seats", "print the address of a player's seat, making it if need be")
    seat.add_argument("character", nargs="*", metavar="CHARACTER", help="or the player's name")
    seat.add_argument("--game", help="such as d6 or galaxy, where two games have that name")
    seat.add_argument("--list", action="store_true", help="list every seat with its address")
    seat.add_argument("--screen", action="store_true", help="the table screen's address")
    change = seat.add_mutually_exclusive_group()
    change.add_argument("--renew", action="store_true", help="give it a new address")
    change.add_argument("--take-away", action="store_true", help="end the seat")
    for command in (export, import_, restore, seat):
        command.add_argument(
            "--campaign",
            type=_path,
            metavar="FILE",
            default=argparse.SUPPRESS,
            help="by default, the one in play",
        )

    site = add("site", "site", "write the rules and the workbooks as a static website")
    site.add_argument("folder", type=_path, metavar="FOLDER", help="new, empty, or written before")
    return parser
