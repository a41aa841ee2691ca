"""When the campaign is set, and whose side the party is on."""

from dataclasses import dataclass
from typing import Literal

from ...core.document import Document
from .names import Side

Era = Literal["earlier", "high-republic", "clone-wars", "order-66", "0-bby"]

ERAS: dict[Era, str] = {
    "earlier": "Before the High Republic",
    "high-republic": "The High Republic, up to the Clone Wars",
    "clone-wars": "The Clone Wars",
    "order-66": "After Order 66",
    "0-bby": "0 BBY or later",
}
"""Each era in words, earliest first. They divide wherever a rule changes."""


@dataclass(frozen=True)
class Story(Document, kind="galaxy.story"):
    """The era, and the faction that the party is aligned with, if any.

    A campaign has one: `campaign.one(Story)`.
    """

    era: Era = "order-66"
    faction: str = ""
    faction_side: Side = "light"

    @property
    def eras_ahead(self) -> list[Era]:
        """The present era, and those after it."""
        eras = list(ERAS)
        return eras[eras.index(self.era) :]

    @property
    def after_order_66(self) -> bool:
        """Whether the Clone Wars are over and the Jedi hunted."""
        return self.era in ("order-66", "0-bby")

    @property
    def from_0_bby(self) -> bool:
        """Whether it is 0 BBY or later."""
        return self.era == "0-bby"
