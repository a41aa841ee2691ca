"""The tokens that open seats. None is ever stored: each is worked out from one secret.

The secret is in the data folder, and in no campaign. So a token lasts from one evening to the next,
is in no export or backup, and dies with its seat.

A token has three parts. The first stands for its campaign, so that a seat can be told that another
is in play. The second is the key to the seat. The third seals those two, so that the server can
refuse a made-up token without opening a campaign.
"""

import hmac
import os
import secrets
from base64 import b32encode
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from ..campaign import Campaign, CampaignError, schema
from ..campaign.database import explained
from ..campaign.seats import Seat, TableRules
from ..core.running import data_folder

SECRET_FILE = "seats.key"

# In letters and digits, of five bits each. A chat takes none of them for markup.
_CAMPAIGN_PART, _SEAT_PART, _SEAL = 6, 20, 6
_SECRET_LENGTH = 64


@dataclass(frozen=True)
class Keys:
    """Makes and checks tokens."""

    secret: bytes = field(repr=False)

    @classmethod
    def of_this_machine(cls) -> Self:
        """The keys for the data folder's secret, which is made when it is first needed.

        Raises:
            CampaignError: The secret cannot be made, or is damaged.
        """
        file = data_folder() / SECRET_FILE
        with explained(file):
            if not file.exists():
                file.parent.mkdir(parents=True, exist_ok=True)
                with suppress(FileExistsError), open(file, "xb", opener=_for_owner) as new:
                    new.write(secrets.token_hex(_SECRET_LENGTH // 2).encode())
                    new.flush()
                    os.fsync(new.fileno())
            secret = file.read_bytes().strip()
        if len(secret) != _SECRET_LENGTH:
            raise CampaignError(
                f"{file}, which the seats’ addresses come from, is damaged. "
                "Delete it, and give each player their new address."
            )
        return cls(secret)

    def _signature(self, length: int, *parts: str) -> str:
        digest = hmac.digest(self.secret, "\0".join(parts).encode(errors="replace"), "sha256")
        return b32encode(digest).decode().lower()[:length]

    def _campaign_part(self, campaign: Campaign) -> str:
        return self._signature(_CAMPAIGN_PART, "campaign", schema.identity(campaign._database))

    def token(self, campaign: Campaign, seat: Seat | None) -> str:
        """The token of a seat, or with None of the table screen."""
        identity = schema.identity(campaign._database)
        if seat is None:
            key = ("screen", identity, campaign.one(TableRules).screen_salt)
        else:
            key = ("seat", identity, f"{seat.id} {seat.salt}")
        unsealed = self._campaign_part(campaign) + self._signature(_SEAT_PART, *key)
        return unsealed + self._signature(_SEAL, "seal", unsealed)

    def every_token(self, campaign: Campaign) -> dict[str, str | None]:
        """Each token that opens something in a campaign, with its seat's id. None is the screen."""
        seats = {self.token(campaign, seat): seat.id for seat in campaign.all(Seat)}
        return {**seats, self.token(campaign, None): None}

    def made(self, token: str) -> bool:
        """Whether these keys made a token, whatever has become of its seat since."""
        unsealed, seal = token[:-_SEAL], token[-_SEAL:]
        wanted = self._signature(_SEAL, "seal", unsealed)
        return hmac.compare_digest(seal.encode(errors="replace"), wanted.encode())


def same_campaign(token: str, other: str) -> bool:
    """Whether two tokens were made for one campaign."""
    return token[:_CAMPAIGN_PART] == other[:_CAMPAIGN_PART]


def _for_owner(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
