"""Loading and saving a fight, and keeping fights sound when their sheets change elsewhere."""

from collections.abc import Collection, Iterable

from ....campaign import Action
from ....campaign.contents import Contents
from ....campaign.refs import Ref
from ....games.galaxy.character import Character
from ....games.galaxy.combat import Encounter, Fight, leave
from ....games.galaxy.combat.fog import explored
from ....games.galaxy.combat.positions import seat_everyone
from ....games.galaxy.combat.prepared import PreparedEncounter, check_unplayed
from ....games.galaxy.combat.secrecy import with_names_kept
from ....games.galaxy.combat.settling import settle_fight, with_sheet
from ....games.galaxy.combat.wording import sentences
from ....games.galaxy.maps import Map


def _sheets(campaign: Contents, encounter: Encounter) -> list[Character]:
    found = [campaign.get(Character, one.sheet) for one in encounter.combatants if one.sheet]
    return [sheet for sheet in found if sheet]


def fight_of(campaign: Contents, encounter: Encounter) -> Fight:
    """A saved encounter with its characters and its map, as they stand in a campaign.

    If its map has been deleted, it goes on without one.
    """
    map = campaign.get(Map, encounter.map) if encounter.map else None
    return seat_everyone(Fight.resume(encounter, _sheets(campaign, encounter), map=map))


def last_played(campaign: Contents) -> Encounter | None:
    """Of the fights that have begun, the one that was changed last."""
    begun = [encounter for encounter in reversed(campaign.all(Encounter)) if encounter.round]
    return max(begun, key=lambda encounter: encounter.revision, default=None)


def load_fight(action: Action, encounter: Ref[Encounter]) -> Fight:
    """The fight that a command is about."""
    return fight_of(action.campaign, action.load(encounter))


def name_in(campaign: Contents, encounter: Ref[Encounter], key: str) -> str:
    """A combatant's name for the dice tray's title, or their key if they have gone since."""
    saved = campaign.get(Encounter, encounter.id)
    fight = fight_of(campaign, saved) if saved else None
    return fight.name(key) if fight and key in fight.order else key


def save_fight(action: Action, before: Fight, after: Fight, *concerned: str) -> None:
    """Draw the consequences of a rule, save what changed, and report it.

    `concerned` are the keys of any combatants whom the journal should name, changed or not.
    """
    action.concerns(*(before.character(key) for key in concerned))
    if isinstance(after.encounter, PreparedEncounter):
        check_unplayed(before, after)
        action.save(after.encounter)
        action.report(after.summary)
        return
    after = settle_fight(after, house=action.house, table=action.table)
    after = with_names_kept(explored(before, after, house=action.house))
    action.save(after.encounter)
    elsewhere = save_sheets(action, after)
    action.report(sentences(after.summary, elsewhere), after.headline)


def save_sheets(action: Action, fight: Fight) -> str:
    """Save the sheets that a fight has changed, and say what follows in any other fight."""
    changed = _save_changed(action, fight.sheets.values())
    return _settle(action, changed, but=fight.encounter.id)


def _save_changed(action: Action, sheets: Iterable[Character]) -> list[str]:
    """Save those sheets that still exist and have changed, and give their ids."""
    changed = [sheet for sheet in sheets if action.latest(sheet) not in (None, sheet)]
    return [action.save(sheet).id for sheet in changed]


def settle_fights(action: Action, *characters: Character) -> str:
    """Keep every fight sound once this action has saved or deleted some characters' sheets.

    At 0 Health they fall, with Health again they get up, and if deleted they leave. A turn that
    they can no longer take passes on.

    Returns:
        What followed, as a sentence for the journal. Blank if nothing did.
    """
    return _settle(action, [character.id for character in characters])


def _settle(action: Action, changed: Collection[str], but: str = "") -> str:
    news = []
    for stored in action.campaign.all(Encounter):
        encounter = action.latest(stored)
        if not encounter or encounter.id == but:
            continue
        if any(combatant.sheet in changed for combatant in encounter.combatants):
            news.append(_settle_one(action, encounter, changed))
    return sentences(*news)


def _settle_one(action: Action, encounter: Encounter, changed: Collection[str]) -> str:
    house, table = action.house, action.table
    # The fight is taken up with the sheets that it last knew, and then learns of each change.
    known = _sheets(action.campaign, encounter)
    fight = Fight.resume(encounter, known)
    keys = {fight[key].sheet: key for key in fight.order}
    deleted = []
    for old in known:
        new = action.latest(old)
        if not new:
            deleted.append(keys[old.id])
        elif old.id in changed:
            fight = with_sheet(fight, keys[old.id], new, table=table)
        else:
            fight = fight.changed(keys[old.id], new)
    news = []
    for key in deleted:
        fight = leave(fight, key, house=house, table=table)
        news.append(fight.summary)
    fight = settle_fight(fight.after(sentences(*news)), house=house, table=table)
    if fight.encounter != encounter:
        action.save(fight.encounter)
    _save_changed(action, fight.sheets.values())
    return fight.summary
