"""A look at a few of a campaign's documents, without the cost of reading all the others."""

from collections.abc import Collection

from ..core.document import CHARACTER_KINDS
from ..games import GAMES
from .contents import Contents
from .documents import D, Settings
from .snapshot import parse


def first_few(
    campaign: Contents, kind: type[D], most: int, *, having: str = ""
) -> tuple[list[D], int]:
    """The oldest documents of a kind, and how many there are in all.

    With `having`, only those count in which that field is neither null nor false.
    """
    database = campaign._journal.database
    sql = """SELECT id, revision FROM documents WHERE kind = ? AND body IS NOT NULL
        AND (? = '' OR json_type(body, '$.' || ?) NOT IN ('null', 'false')) ORDER BY id"""
    with database.transaction(write=False):
        rows = database.rows(sql, kind.kind, having, having)
        found = [
            parse(database.path, kind, id_, revision, campaign._journal.history.present(id_) or "")
            for id_, revision in rows[:most]
        ]
    return found, len(rows)


def names(campaign: Contents, kinds: Collection[str] = CHARACTER_KINDS) -> dict[str, str]:
    """By id, the name of every character of any game, or of every document of these kinds."""
    marks = ", ".join("?" for _ in kinds)
    sql = f"""SELECT id, coalesce(json_extract(body, '$.name'), 'No name') FROM documents
        WHERE kind IN ({marks}) AND body IS NOT NULL ORDER BY id"""
    return dict(campaign._journal.database.rows(sql, *kinds))


def games_played(campaign: Contents) -> list[str]:
    """The games that the GM has chosen for a campaign, or that it holds anything of."""
    sql = "SELECT DISTINCT kind FROM documents WHERE body IS NOT NULL"
    held = {kind.partition(".")[0] for (kind,) in campaign._journal.database.rows(sql)}
    chosen = campaign.one(Settings).game
    return [game for game in GAMES if game in held or game == chosen]
