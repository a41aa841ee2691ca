"""A fight with as many combatants as there can be, for measuring what a turn costs."""

from rpgtools.campaign import export_campaign
from rpgtools.games.galaxy import combat


def start(campaign):
    trooper = combat.quick_npc("Trooper", {"Accuracy": 24, "Armor": 40, "Strength": 6})
    fight = combat.add_npcs(combat.start_fight("The landing"), trooper, 60)
    with campaign.action(fight.summary) as action:
        action.save(fight.encounter)


def take_turn(campaign):
    with campaign.action(workbook="encounter") as action:
        (encounter,) = campaign.all(combat.Encounter)
        fight = combat.next_turn(combat.Fight(encounter), table=action.table)
        action.save(fight.encounter)
        action.report(fight.summary, fight.headline)


def bytes_a_turn(campaign, turns):
    """How much the file and the export grow for each of so many turns."""
    file, export = campaign.path.stat().st_size, len(export_campaign(campaign))
    for _ in range(turns):
        take_turn(campaign)
    return (
        (campaign.path.stat().st_size - file) / turns,
        (len(export_campaign(campaign)) - export) / turns,
    )
