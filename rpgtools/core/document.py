"""What a campaign can save."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

KINDS: dict[str, type["Document"]] = {}
CHARACTER_KINDS: set[str] = set()


@dataclass(frozen=True)
class Document:
    """A frozen dataclass that a campaign saves as JSON: `class Clock(Document, kind="my.clock")`.

    The campaign fills in `id` and `revision`, and `dataclasses.replace` carries them along. The id
    lasts for life, so documents refer to each other by it. The revision is how a save from an
    out-of-date copy is caught. Add `character=True` beside the kind for a person: the journal then
    notes which entries concern them.

    Args:
        id: Filled in by the campaign when the document is first saved.
        revision: Filled in at each save: the number of that journal entry.

    Raises:
        TypeError: A subclass names no `kind`.

    Examples:
        >>> from rpgtools.campaign import Campaign, Settings
        >>> settings = Campaign().one(Settings)
        >>> isinstance(settings, Document), settings.kind, settings.revision
        (True, 'campaign.settings', 1)
    """

    kind: ClassVar[str]
    __pydantic_config__: ClassVar[dict[str, Any]] = {"extra": "forbid", "strict": True}

    id: str = field(default="", kw_only=True, compare=False, repr=False)
    revision: int = field(default=0, kw_only=True, compare=False, repr=False)

    def __init_subclass__(cls, kind: str, character: bool = False) -> None:
        cls.kind = kind
        KINDS[kind] = cls
        if character:
            CHARACTER_KINDS.add(kind)
