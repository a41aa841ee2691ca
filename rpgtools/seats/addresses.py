"""Where a player's phone finds its seat."""

from dataclasses import dataclass
from pathlib import Path

from ..campaign import Campaign
from ..campaign.folder import POINTER_FILE, CampaignFolder
from ..campaign.seats import Seat
from ..core.running import DEFAULT_PORT, LOOPBACK, Server, data_folder, network_addresses, records
from .keys import Keys

NOT_SHARED = (
    "rpgtools was started without --share, so seats open only on this computer. "
    "To let phones in, stop it with Ctrl+C and start it again as `rpgtools --share`."
)
NOT_RUNNING = (
    "No rpgtools is running with this campaign in play. "
    "Seats open once you start it as `rpgtools --share`."
)


@dataclass(frozen=True)
class Serving:
    """How a campaign's seats can be reached now.

    Attributes:
        origins: The server's addresses for other devices, the likeliest first. Where it has none,
            these are the ones that it would have.
        trouble: Why phones cannot get in, and what to do about it. Blank if they can.
    """

    origins: tuple[str, ...]
    trouble: str = ""


def _plays(server: Server, campaign: Path) -> bool:
    folder = Path(server.scratch) if server.campaign else data_folder()
    in_play = CampaignFolder(folder / POINTER_FILE).in_play()
    return in_play is not None and in_play.resolve() == campaign.resolve()


def _once_shared(port: int | str) -> tuple[str, ...]:
    return tuple(f"http://{address}:{port}" for address in network_addresses() or [LOOPBACK])


def serving(campaign: Campaign) -> Serving:
    """Find the server that has a campaign in play. One that is sharing comes first."""
    path = campaign.path
    servers = [one for one in records().values() if path and _plays(one, path) and one.running]
    if not servers:
        return Serving(_once_shared(DEFAULT_PORT), NOT_RUNNING)
    server = max(servers, key=lambda one: (bool(one.shared), one.started))
    if server.shared:
        return Serving(tuple(server.shared))
    return Serving(_once_shared(server.address.rpartition(":")[2]), NOT_SHARED)


def path_to(campaign: Campaign, seat: Seat | None) -> str:
    """The part of a seat's address that follows the server's. None is the table screen."""
    return f"/seat/{Keys.of_this_machine().token(campaign, seat)}"
