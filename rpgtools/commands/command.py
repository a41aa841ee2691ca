"""What a command is, and the one way to run it."""

import re
import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, TypeVar, get_args, get_origin

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError

from ..campaign import Action, Campaign, Entry
from ..campaign.contents import Contents
from ..campaign.documents import D, adapter, first_fault
from ..campaign.journal import Cause
from ..campaign.refs import Ref
from ..core.dice import Dice
from ..core.document import KINDS, Document
from ..core.errors import BadInput
from ..core.table import Table

C = TypeVar("C", bound="Command")

COMMANDS: dict[str, type["Command"]] = {}
"""Every command, by the name that the journal knows it by."""

LONGEST_ARGUMENTS = 1_000  # past this, the journal keeps a command's name and its changes alone


@dataclass(frozen=True, repr=False)
class Outcome:
    """What a command did. It shows as its journal entry does.

    Attributes:
        entry: The journal entry, with the dice and the working.
        saved: The documents that it saved, as they now stand.

    Examples:
        >>> from rpgtools.campaign import Campaign
        >>> from rpgtools.commands import ladders, run
        >>> from rpgtools.games.ladders import Pool
        >>> campaign = Campaign()
        >>> outcome = run(campaign, ladders.AddPool("Attack", (6, 10)))
        >>> outcome.entry.summary, outcome.one(Pool).dice
        ('Added the pool Attack', (6, 10))
    """

    entry: Entry
    saved: tuple[Document, ...] = ()

    def one(self, kind: type[D]) -> D:
        """The first document of this kind that the command saved.

        Raises:
            BadInput: It saved none.
        """
        for document in self.saved:
            if isinstance(document, kind):
                return document
        raise BadInput(f"That saved no {kind.__name__}.")

    def __repr__(self) -> str:
        return repr(self.entry)

    def _repr_html_(self) -> str:
        return self.entry._repr_html_()


@dataclass(frozen=True)
class Command:
    """Something to do to a campaign. Subclass it as a frozen dataclass, and write `run`.

    Its fields must be plain data, with a `Ref` for each document that it is about. The journal
    records them, except those declared with `repr=False`, such as a pasted text.

    Attributes:
        ticket: Tells this command from an equal one, so that it is carried out at most once.

    Examples:
        >>> @dataclass(frozen=True)
        ... class RollWeather(Command):
        ...     season: int = 0
        ...
        ...     def run(self, action):
        ...         storm = action.table.roll(1, 6, "the weather") + self.season > 5
        ...         action.report("Rolled the weather", "Storm" if storm else "Clear")
        >>> run(Campaign(), RollWeather(season=2), dice=[4])
        Rolled the weather — Storm
        Weather: 1d6 [4]
    """

    __pydantic_config__: ClassVar[dict[str, Any]] = {
        "extra": "forbid",
        "ser_json_bytes": "base64",
        "val_json_bytes": "base64",
    }

    ticket: str = field(
        default_factory=lambda: secrets.token_hex(8), kw_only=True, compare=False, repr=False
    )

    def __init_subclass__(cls) -> None:
        COMMANDS[name_of(cls)] = cls

    def run(self, action: Action) -> None:
        """Load the documents, call the rules with `action.table`, save, and `action.report`.

        With real dice this runs again as each face arrives, so it must change nothing except
        through `action`.
        """
        raise NotImplementedError

    def describe(self, campaign: Contents) -> str:
        """What this is for, as the dice tray's title. By default, its name and whom it is about."""
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", type(self).__name__).capitalize()
        names = ", ".join(reference.name for reference in refs_in(self) if reference.name)
        return f"{words}: {names}" if names else words

    def _carry_out(
        self, campaign: Campaign, dice: Dice | Iterable[int] | None, workbook: str, cause: Cause
    ) -> Outcome:
        return carry_out(campaign, self, dice, workbook, cause)


def cause_of(command: Command, actor: str, *, secret: bool = False) -> Cause:
    """What the journal keeps of a command, and of who gave it."""
    return Cause(name_of(type(command)), _arguments(command), command.ticket, actor, secret)


def run_within(action: Action, command: Command) -> None:
    """Check that a command's documents are as they were seen, and run it as part of an action."""
    for reference in refs_in(command):
        action.load(reference)
    command.run(action)


def carry_out(
    campaign: Campaign,
    command: Command,
    dice: Dice | Iterable[int] | None,
    workbook: str,
    cause: Cause,
) -> Outcome:
    """Run a command as an action of its own, which the journal puts down to `cause`."""
    with campaign.action(dice=dice, workbook=workbook, cause=cause) as action:
        run_within(action, command)
    assert action.entry
    return Outcome(action.entry, tuple(action._saved.values()))


def rehearse(campaign: Contents, command: Command, table: Table) -> Action:
    """Run a command and save nothing, to learn which dice it needs or why it is refused."""
    present = campaign._present()
    action = Action(table, "", present.head + 1, present.revisions, campaign=campaign)
    run_within(action, command)
    return action


def name_of(command: type[Command]) -> str:
    """`galaxy.RollKarma` for a game's command, and the class's name alone for any other."""
    match command.__module__.split("."):
        case ["rpgtools", "commands", game, _, *_]:
            return f"{game}.{command.__name__}"
    return command.__name__


def refs_in(command: Command) -> Iterator[Ref[Any]]:
    """The references among a command's fields, and in its tuples."""
    for one in fields(command):
        yield from _refs(getattr(command, one.name))


def _refs(value: object) -> Iterator[Ref[Any]]:
    if isinstance(value, Ref):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from _refs(part)


def _arguments(command: Command) -> str:
    hidden = {one.name for one in fields(command) if not one.repr}
    text = adapter(type(command)).dump_json(command, exclude=hidden, exclude_defaults=True)
    return text.decode() if len(text) <= LONGEST_ARGUMENTS else ""


def to_json(command: Command) -> str:
    """A command's fields, whole, for `from_json`."""
    try:
        return adapter(type(command)).dump_json(command, warnings=False).decode()
    except PydanticSerializationError as error:
        raise BadInput(f"{type(command).__name__} holds something that cannot be saved.") from error


def from_json(kind: type[C], text: str) -> C:
    """A command from its fields, each checked against its type."""
    try:
        command: C = adapter(kind).validate_json(text, strict=True)
    except ValidationError as error:
        raise BadInput(f"{kind.__name__} cannot take that ({first_fault(error)}).") from error
    return command


def _check_kinds(command: Command) -> None:
    """Refuse a `Ref[Pool]` that is to something else, which pydantic cannot see."""
    for one in fields(command):
        wanted = _referred_to(one.type)
        for reference in _refs(getattr(command, one.name)):
            kind = KINDS.get(reference.kind, Document)
            if wanted and not issubclass(kind, wanted):
                raise BadInput(
                    f"{type(command).__name__}'s {one.name} must be a {wanted[0].__name__}, "
                    f"not a {kind.__name__}."
                )


def _referred_to(annotation: object, *, in_ref: bool = False) -> tuple[type[Document], ...]:
    if in_ref and isinstance(annotation, type) and issubclass(annotation, Document):
        return (annotation,)
    in_ref = in_ref or get_origin(annotation) is Ref
    return tuple(
        kind for part in get_args(annotation) for kind in _referred_to(part, in_ref=in_ref)
    )


def checked(command: C) -> C:
    """A copy of a command, once each of its fields is known to be of its type."""
    copy = from_json(type(command), to_json(command))
    _check_kinds(copy)
    return copy


def run(
    campaign: Campaign,
    command: Command,
    *,
    dice: Dice | Iterable[int] | None = None,
    workbook: str = "",
    actor: str = "",
    secret: bool = False,
) -> Outcome:
    """Carry out a command, as one journal entry that one undo takes back.

    Args:
        campaign: The campaign to change.
        command: What to do. Each one made can be carried out once.
        dice: Faces from real dice, in the order rolled, or `seeded(n)`. By default they are drawn.
        workbook: The workbook whose latest results should show it.
        actor: The player who acted, for the journal. Blank for the GM.
        secret: If it rolls any dice, keep it from the players until `RevealEntry`.

    Raises:
        Refused: The rules do not allow it.
        BadInput: An argument is wrong, or faces are left over.
        NeedDice: There are too few faces.
        Stale: A document has changed since `ref` saw it, or this command has run already.

    Nothing is saved after any of these.

    Examples:
        >>> from rpgtools.commands import RollDice
        >>> run(Campaign(), RollDice("2d6 + 1"), dice=[4, 2]).entry.headline
        '7'
    """
    command = checked(command)
    return command._carry_out(campaign, dice, workbook, cause_of(command, actor, secret=secret))
