"""A look at a few of a campaign's documents, without the cost of reading all the others."""

from collections.abc import Collection

from ..core.document import CHARACTER_KINDS, Document
from ..games import GAMES
from .contents import Contents
from .documents import D, Settings
from .snapshot import parse


def _ids(campaign: Contents, kind: str, having: str, equal_to: str) -> list[tuple[str, int]]:
    sql = "SELECT id, revision FROM documents WHERE kind = ? AND body IS NOT NULL"
    values = [kind]
    if equal_to:
        sql += " AND json_extract(body, ?) = ?"
        values += [f"$.{having}", equal_to]
    elif having:
        sql += " AND json_type(body, ?) NOT IN ('null', 'false')"
        values.append(f"$.{having}")
    return sorted(campaign._journal.database.rows(sql, *values))


def count(campaign: Contents, kind: type[Document], *, having: str = "", equal_to: str = "") -> int:
    """How many documents of a kind there are.

    With `having`, only those count in which that field is `equal_to` some text, or else is neither
    null nor false.
    """
    return len(_ids(campaign, kind.kind, having, equal_to))


def first_few(campaign: Contents, kind: type[D], most: int, *, having: str = "") -> list[D]:
    """The oldest of the documents that `count` counts."""
    journal = campaign._journal
    with journal.database.transaction(write=False):
        return [
            parse(journal.database.path, kind, id_, revision, journal.history.present(id_) or "")
            for id_, revision in _ids(campaign, kind.kind, having, "")[:most]
        ]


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
