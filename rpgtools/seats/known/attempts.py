"""A D6 sheet's log holds both totals of each upgrade, so a secret one must be left out of it."""

import json
from collections.abc import Iterator
from dataclasses import replace

from ...campaign.contents import Contents
from ...campaign.earlier import Earlier
from ...campaign.past import Past
from ...games.d6.sheet import Attempt, Session, Sheet


def without_secret_attempts(campaign: Contents, sheet: Sheet) -> Sheet:
    """A sheet whose logs have no line from an entry that the GM has hidden."""
    secret = set(_secret_attempts(Past(campaign), sheet))
    if not secret:
        return sheet

    def known(session: Session | None) -> Session | None:
        if not session:
            return None
        return replace(session, log=tuple(one for one in session.log if one not in secret))

    return replace(sheet, session=known(sheet.session), last_session=known(sheet.last_session))


def _logged(sheet: Sheet | None) -> set[Attempt]:
    sessions = (sheet.session, sheet.last_session) if sheet else ()
    return {attempt for session in sessions if session for attempt in session.log}


def _secret_attempts(past: Past, sheet: Sheet) -> Iterator[Attempt]:
    if not past.annotations.hidden:
        return
    sql = """SELECT entry FROM changes WHERE id = ? AND entry IN (SELECT value FROM json_each(?))
        ORDER BY entry DESC"""
    for (number,) in past.database.rows(sql, sheet.id, json.dumps(list(past.annotations.hidden))):
        before, after = (
            _logged(Earlier(past.campaign, entry).get(Sheet, sheet.id))
            for entry in (number - 1, number)
        )
        made = after - before
        if made and not made & _logged(sheet) and number not in past.void:
            return  # it is from a session that the sheet no longer holds, as all before it are
        yield from made
